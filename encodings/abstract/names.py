"""Names for the variables of one run, which are the author's wherever the source gives them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain, count

from ballpress.encodings.obligations import Pick
from ballpress.schemes.logic.terms import Term, is_vertex

VERTEX_LETTERS, NUMBER_LETTERS = "uvxypqabce", "rst"


class Names:
    """No two variables share a name, and none gets a `reserved` one. An author's name is `spelt` first."""

    def __init__(self, reserved: Iterable[str] = (), spelt: Callable[[str], str] = str) -> None:
        self._spelt = spelt
        self.given: dict[Term, str] = {}
        self._taken = set(reserved)

    def copy(self) -> Names:
        names = Names(self._taken, self._spelt)
        names.given = dict(self.given)
        return names

    def give(self, variable: Term, *wishes: str) -> str:
        """The first of the wishes that is free, or else the first wish with a number after it."""
        wishes = wishes or tuple(VERTEX_LETTERS if is_vertex(variable) else NUMBER_LETTERS)
        numbered = (f"{wishes[0]}{number}" for number in count(2))
        name = next(name for name in chain(wishes, numbered) if name not in self._taken)
        self.given[variable] = name
        self._taken.add(name)
        return name

    def of_pick(self, pick: Pick) -> list[str]:
        if len(pick.names) != len(pick.variables):
            return [self.give(variable) for variable in pick.variables]
        return [self.give(variable, self._spelt(name)) for variable, name in zip(pick.variables, pick.names)]
