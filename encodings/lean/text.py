"""Laying out Lean, and keeping a user's words from becoming Lean."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Container, Iterable, Sequence

WIDTH, CODE_WIDTH = 110, 100

_PHRASE = re.compile(r".+?(?:[∧∨→,] |\) (?=\(\w+'* )|$)")  # a line may be broken after each


def word(name: str) -> str:
    """What is left of a name when only ASCII letters, digits and underscores count."""
    return re.sub(r"[^A-Za-z0-9_]", "", name).strip("_")[:40] or "unnamed"


def identifier(name: str) -> str:
    """Lean never reads a name between guillemets as a keyword, and no keyword is a single letter."""
    if not re.fullmatch(r"\w+", name, re.ASCII):
        raise ValueError(f"{name!r} has not been through `word`")
    return name if re.fullmatch(r"[a-z]\d*", name) else f"«{name}»"


def primed(name: str, taken: Container[str]) -> str:
    while name in taken:
        name += "'"
    return name


def harmless(text: str) -> str:
    """Text for a comment that runs to the end of its line. It cannot end the line, or hide what follows."""
    return "".join(letter if letter.isprintable() else "?" for letter in " ".join(text.split()))


def comment(text: str) -> list[str]:
    return [f"-- {line}" for line in textwrap.wrap(harmless(text), WIDTH - 3)]


def wrapped(code: str, note: str = "") -> list[str]:
    """Lines of code, with a note after the last."""
    lines = [""]
    for phrase in _PHRASE.findall(code):
        if lines[-1].strip() and len(lines[-1] + phrase) > CODE_WIDTH:
            lines[-1:] = lines[-1].rstrip(), "    "
        lines[-1] += phrase
    return [*lines[:-1], f"{lines[-1]}  -- {harmless(note)}"] if note else lines


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def joined(parts: Sequence[list[str]], connective: str) -> list[str]:
    """Formulas of several lines each, with a line between them that closes one and opens the next."""
    return [line for part in parts for line in (f") {connective} (", *indented(part))][1:]


class Texts:
    """The theorems of a file, each after those that it uses. One that is needed again is stated only once."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def name_of(self, stem: str, text: str) -> str:
        return self.names.setdefault(text, f"{stem}_{len(self.names)}")

    def paragraphs(self) -> list[str]:
        return [f"theorem {name} {text}" for text, name in self.names.items()]
