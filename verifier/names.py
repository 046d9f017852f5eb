"""Looking things up by name, and putting names into sentences."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from typing import Any


def resolve(target: str) -> Any:
    """The object named "module:attribute" in one of ballpress's own tables."""
    module, _, attribute = target.partition(":")
    return getattr(importlib.import_module(module), attribute)


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped name: the nearest known one, if any is near."""
    import difflib

    nearest = difflib.get_close_matches(name, list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
