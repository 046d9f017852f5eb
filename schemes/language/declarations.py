"""Refusing a scheme or a lemma whose declarations are missing, misspelt or of the wrong kind."""

from __future__ import annotations

from typing import Any

from ballpress.schemes.errors import SchemeError
from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.language.claims import ANY_ANSWER, ANY_CODE, Lemma, Scheme

FLAGS = ("mid_edge", "multilabel", "proper", "labeled", "ordered", "empty_set")
MISSPELLINGS = dict.fromkeys(("labelled", "unlabeled", "unlabelled"), "labeled")
MISSPELLINGS |= {"improper": "proper", "unordered": "ordered", "multilabeled": "multilabel"}
MOST_SLOTS = 10_000  # an ordered code is padded to its size, so the size must fit in memory


def natural(value: Any, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or int(value) < 0:
        raise SchemeError(f"{what} must be a whole number, 0 or more, not {value!r}")
    return int(value)


def is_computed(declared: object) -> bool:
    """Is the declaration a property, whose value depends on the instance?"""
    return hasattr(declared, "__get__") and not callable(declared)


def check_declarations(claim: Any) -> None:
    if not (isinstance(claim, type) and issubclass(claim, Scheme | Lemma)):
        raise SchemeError(f"{claim!r} is not a subclass of Scheme or Lemma")
    _check_methods(claim)
    _check_spellings(claim)
    _check_values(claim)
    if not issubclass(claim, Lemma):
        _check_scheme(claim)


def _check_methods(claim: type) -> None:
    base = Lemma if issubclass(claim, Lemma) else Scheme
    for method in ("statement",) if base is Lemma else ("compress", "reconstruct"):
        given = getattr(claim, method)
        if not callable(given) or given is getattr(base, method):
            raise SchemeError(f"{claim.__name__} has no method `{method}`{_misspelt(claim, method)}")


def _check_spellings(claim: type) -> None:
    by_letters = {_letters(name): name for name in (*FLAGS, "family", "radius", "slack", "variants")}
    for name in dir(claim):
        meant = MISSPELLINGS.get(name) or by_letters.get(_letters(name), name)
        is_data = isinstance(getattr(claim, name, None), int | str | tuple)
        if meant != name and is_data and not name.startswith("_"):
            raise SchemeError(f"{claim.__name__} declares `{name}`; the declaration is spelt `{meant}`")


def _letters(name: str) -> str:
    return "".join(sorted(name.replace("_", "").lower()))


def _check_values(claim: Any) -> None:
    name = claim.__name__
    for flag in FLAGS:
        if not isinstance(getattr(claim, flag, False), bool):
            raise SchemeError(f"{name}.{flag} must be True or False, not {getattr(claim, flag)!r}")
    if not (isinstance(claim.family, str | None) or callable(claim.family)):
        raise SchemeError(f"{name}.family must be a family's name or a predicate, not {claim.family!r}")
    if not isinstance(claim.variants, tuple | list | range) or not claim.variants:
        raise SchemeError(f"{name}.variants must be a tuple with at least one member")
    if claim.radius not in (None, EACH_RADIUS):
        natural(claim.radius, f"{name}.radius")
    if claim.radius is not None and claim.mid_edge:
        raise SchemeError(f"{name} cannot have both one radius and mid-edge balls")


def _check_scheme(claim: Any) -> None:
    name = claim.__name__
    if not hasattr(claim, "size"):
        raise SchemeError(f"{name} declares no `size`{_misspelt(claim, 'size')}")
    for quantity in ("size", "bits"):
        if not is_computed(getattr(claim, quantity)):
            natural(getattr(claim, quantity), f"{name}.{quantity}")
    if claim.compress is ANY_CODE and claim.reconstruct is ANY_ANSWER:
        raise SchemeError(f"{name} has neither side; `ballpress least` finds whether a scheme exists")


def _misspelt(claim: type, wanted: str) -> str:
    from difflib import get_close_matches

    near = get_close_matches(wanted, [name for name in vars(claim) if name != wanted], 1, 0.8)
    return f"; is `{near[0]}` a misspelling of it?" if near else ""
