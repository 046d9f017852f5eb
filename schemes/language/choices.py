"""Putting the options of a choice in order and into words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def spelling(option: Any) -> str:
    """A text for a plain value, the same in every process. Any other object is called by its class."""
    if isinstance(option, tuple | list | range):
        return f"({', '.join(map(spelling, option))})"
    if isinstance(option, frozenset) and hasattr(option, "centre"):
        return f"B_{option.radius}({option.centre})"  # type: ignore[attr-defined]
    if isinstance(option, set | frozenset):
        return "{" + ", ".join(sorted(map(spelling, option), key=lambda text: (len(text), text))) + "}"
    if isinstance(option, dict):
        return "{" + ", ".join(f"{spelling(key)}: {spelling(value)}" for key, value in option.items()) + "}"
    if hasattr(type(option), "__dataclass_fields__"):
        fields = (f"{name}={spelling(getattr(option, name, None))}" for name in option.__dataclass_fields__)
        return f"{type(option).__name__}({', '.join(fields)})"
    if hasattr(option, "dtype") and hasattr(option, "tolist"):
        return spelling(option.tolist())
    return repr(option) if isinstance(option, int | float | str | None) else f"a {type(option).__name__}"


def place_in_a_set(option: object) -> tuple[int, int, str]:
    return (0, option, "") if type(option) is int else (1, 0, spelling(option))


def in_order(candidates: Iterable[T]) -> list[T]:
    """The options of a choice. Those from a set are sorted, since its own order may differ between runs."""
    if isinstance(candidates, set | frozenset):
        return sorted(candidates, key=place_in_a_set)
    return list(candidates)
