"""Numbers that users give, as exact fractions."""

from fractions import Fraction

from ballpress.schemes.errors import InputError

Number = Fraction | int | float | str

# 1e-999999999 is short to write and takes minutes to expand. Floats stop near 1e308.
EXPONENT_DIGITS = 3


def fraction(number: Number, name: str) -> Fraction:
    """A float is read as it prints, so that 0.1 is 1/10."""
    text = str(number)
    if len(text.lower().partition("e")[2].strip().lstrip("+-")) <= EXPONENT_DIGITS:
        try:
            return Fraction(text)
        except (ValueError, ZeroDivisionError):
            pass
    raise InputError(f"{name} must be a number such as 0.125 or 1/8, not {text!r}")


def probability(number: Number, name: str) -> Fraction:
    value = fraction(number, name)
    if not 0 < value < 1:
        raise InputError(f"{name} must lie strictly between 0 and 1, not {number}")
    return value
