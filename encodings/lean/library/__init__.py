"""The Lean that is written by hand, from which a file takes only what it mentions.

A file of the library is a list of paragraphs with an empty line between them, and the first is its heading.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

DEFINITIONS = ("definitions",)
LEMMAS = ("integers", "metric", "samples", "cycles", "circles", "logic", "sums")
SHIPPED_LEMMAS = ("shipped",)  # these come after the statements that are generated for them
EXAMPLES = ("examples",)

_COMMENT = re.compile(r"/-.*?-/|--[^\n]*", re.DOTALL)
_DECLARED = re.compile(
    r'^(?:noncomputable )?(?:def|abbrev|theorem|structure|inductive|macro) "?([\w.\']+)', re.M
)


@cache
def paragraphs(names: tuple[str, ...]) -> list[str]:
    folder = files(__package__)
    texts = ((folder / f"{name}.lean").read_text(encoding="utf-8") for name in names)
    return [paragraph for text in texts for paragraph in text.strip().split("\n\n")[1:]]


def declared(paragraph: str) -> list[str]:
    return _DECLARED.findall(paragraph)


def words(text: str) -> set[str]:
    return set(re.findall(r"\w[\w']*", _COMMENT.sub("", text)))


def needed(candidates: Sequence[str], users: Iterable[str]) -> list[str]:
    """The paragraphs that the users mention, directly or through later paragraphs."""
    mentioned, kept = {word for text in users for word in words(text)}, []
    for paragraph in reversed(candidates):
        if any(name.rpartition(".")[2] in mentioned for name in declared(paragraph)):
            kept.append(paragraph)
            mentioned |= words(paragraph)
    return kept[::-1]


def proof_of(lemma: str) -> tuple[str, list[str]] | None:
    """The theorem that proves a shipped lemma, and the names of its explicit parameters."""
    name = f"{lemma}_holds"
    for paragraph in paragraphs(SHIPPED_LEMMAS):
        if found := re.search(rf"^theorem {name}((?:\s+\(\w+ : [^:]*?\))+) :", paragraph, re.M):
            return name, re.findall(r"\((\w+) :", found[1])
    return None
