"""Variables, each as the history of what was written to it on which path."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ballpress.encodings.python.control import UNBOUND, CannotFollow, Control, Guard, PathCondition, Value

Writes = tuple[PathCondition, Value, "Writes | None"]
"""The history of a variable: the path on which it was last written, that value, and the earlier writes."""


class Variables(Control):
    def __init__(self) -> None:
        super().__init__()
        self.forgotten: set[str] = set()  # the names of variables that may be UNBOUND only for the machine

    def write(self, variables: dict[str, Writes], name: str, value: Value) -> None:
        earlier = variables.get(name)
        if earlier is not None and earlier[0] is self.path:
            earlier = earlier[2]
        variables[name] = self.path, value, earlier

    def forget(self, variables: dict[str, Writes], names: Iterable[str]) -> None:
        """Reading one of them cannot be followed, until it is written again."""
        for name in names:
            self.write(variables, name, UNBOUND)
            self.forgotten.add(name)

    def cases_of(self, writes: Writes | None) -> tuple[list[tuple[Guard, Value]], PathCondition]:
        """What a variable holds on the current path, and the outermost path on which that is so."""
        cases, rest, valid = [], True, self.root
        while writes is not None and not writes[0].active and rest is not False:
            path, value, writes = writes
            top = path
            while not top.parent.active:
                top = top.parent
            known, rival = top.parent, top.parent.child
            if rival is not None and top.split is not None and rival.split is top.split:
                known = rival
            else:
                written = self.relative(path, top.parent)
                cases.append((self.both(rest, written), value))
                rest = self.both(rest, self.negate(written))
            valid = known if known.depth > valid.depth else valid
        if rest is not False:
            cases.append((rest, UNBOUND if writes is None else writes[1]))
            valid = writes[0] if writes is not None and writes[0].depth > valid.depth else valid
        return cases, valid

    def read(self, variables: dict[str, Writes], name: str, missing: Callable[[], Value]) -> Value:
        """`missing` gives the value, or raises, where the variable was never written."""
        writes = variables.get(name)
        cases, valid = self.cases_of(writes)
        for _, value in cases:
            if value is UNBOUND:
                return self.split(cases, partial(self._if_bound, name, missing))
        value = self.merge(cases)
        variables[name] = valid, value, writes
        return value

    def _if_bound(self, name: str, missing: Callable[[], Value], value: Value) -> Value:
        if value is UNBOUND and name in self.forgotten:
            raise CannotFollow(f"reads `{name}` as a loop over a set has left it; sorted() gives an order")
        return missing() if value is UNBOUND else value
