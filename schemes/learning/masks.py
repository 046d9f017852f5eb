"""A concept class as bitmasks, where a set of rows or of points is one integer."""

from collections.abc import Sequence

from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def mask_of_flags(flags: Sequence[int]) -> int:
    """Bit i is flags[i], which is 0 or 1."""
    return int(bytes(flags).translate(_DIGITS)[::-1] or b"0", 2)


def rows_by_label(system: SetSystem) -> list[dict[int, int]]:
    """For each point, the labels that occur there in increasing order, each with the rows that give it."""
    return [
        {label: mask_of_flags([entry == label for entry in column]) for label in sorted(set(column))}
        for column in zip(*system.rows)
    ]


def require_binary(system: SetSystem, subject: str) -> None:
    if system.labels > 2:
        raise InputError(f"{subject} needs a binary class, and this one has the label {system.labels - 1}")
