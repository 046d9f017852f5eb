"""A pick, as the choice of a best candidate by some keys.

A pick records only which values are eligible. The keys are read back from that formula, for two purposes: to
prove that a finite set has a best member, and to write `argmin` where the author did. The latter is done only
if a solver confirms that it says the same.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.facts import LARGEST_RADIUS, replaced
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.abstract.theory import passed
from ballpress.encodings.lean import conflicts
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.grounding import Grounding
from ballpress.encodings.lean.readable import AND, Readable, range_of
from ballpress.encodings.obligations import Pick
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import fresh, map_children, substitute
from ballpress.schemes.logic.operators import CONNECTIVES, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import EMPTY, SLOT, TRUE, VERTEX, Term

MOST_VARIABLES = 3  # the library has lemmas for picks of up to so many


class Key(NamedTuple):
    term: Term
    largest: bool


class Round(NamedTuple):
    """One key narrows the candidates down."""

    candidates: Term
    number: Term  # to be minimized
    best: Term


class Choice:
    """`candidates` and `keys` are in terms of `variables`, which are never empty."""

    def __init__(self, pick: Pick, smt: Smt) -> None:
        if len(pick.variables) > MOST_VARIABLES:
            raise NotExportable(f"{pick.place} chooses more than {MOST_VARIABLES} values at once")
        self.pick = pick = passed(pick, _without_bounds)
        self.may_be_empty = pick.variables[0].sort is SLOT
        self.variables = [fresh(VERTEX if self.may_be_empty else v.sort) for v in pick.variables]
        renaming = dict(zip(pick.variables, self.variables))
        self.candidates = substitute(pick.inhabited, renaming)
        ranking = set(t.conjuncts(self.candidates))
        parts = [part for part in t.conjuncts(substitute(pick.eligible, renaming)) if part not in ranking]
        keys: dict[Term, Key] = {}
        for key in _keys(parts, self.variables, t.conjoin(parts).free):
            keys.setdefault(key.term, key)
        self.keys = list(keys.values())
        is_one_vertex = [variable.sort for variable in self.variables] == [VERTEX]
        self.is_set = is_one_vertex and bool(self.keys or self.may_be_empty) and self._set_agrees(smt)

    def _set_agrees(self, smt: Smt) -> bool:
        (variable,) = self.pick.variables
        grounding = Grounding(smt)
        differ = t.negate(f.iff(self._member(variable), self.pick.definition))
        for fact in (differ, *map(self.some_is_best, self.rounds())):
            grounding.add(conflicts.of_truth(fact, ""))
        return grounding.close([variable]) is not None

    def _best(self, vertex: Term, keys: Sequence[Key]) -> Term:
        (variable,) = self.variables
        if not keys:
            return f.all_of(f.is_in_graph(vertex), replaced(self.candidates, {variable: vertex}))
        *earlier, key = keys

        def is_unbeaten(rival: Term) -> Term:
            own, other = (replaced(key.term, {variable: each}) for each in (vertex, rival))
            prefers = f.at_most(other, own) if key.largest else f.at_most(own, other)
            return f.implies(self._best(rival, earlier), prefers)

        return f.all_of(self._best(vertex, earlier), f.for_all(f.MEMBER_OF_SET, is_unbeaten))

    def _member(self, vertex: Term) -> Term:
        """That the vertex is in the set that `text` writes."""
        best = self._best(vertex, self.keys)
        if not self.may_be_empty:
            return best
        none = f.for_all(f.MEMBER_OF_SET, lambda other: t.negate(self._best(other, self.keys)))
        return f.any_of(best, f.all_of(f.equal(vertex, EMPTY), none))

    def text(self, readable: Readable) -> str:
        """The start of a formula, which brings the pick's variables into the rest of it."""
        before = readable.copy()
        readable.names.of_pick(self.pick)
        names = [readable.text(variable) for variable in self.pick.variables]
        if not self.is_set:
            ranges = [f"∃ {name} ∈ {range_of(v.sort)}," for name, v in zip(names, self.pick.variables)]
            return " ".join([*ranges, readable.text(self.pick.definition, AND + 1), "∧"])
        inner, member = before.bind(self.variables[0])
        members = "G.V" if self.candidates is TRUE else f"{{{member} ∈ G.V | {inner.text(self.candidates)}}}"
        for key in self.keys:
            best = "argmax" if key.largest else "argmin"
            members = f"({best} {members} fun {member} => {inner.text(key.term)})"
        return f"∃ {names[0]} ∈ {f'orEmpty {members}' if self.may_be_empty else members[1:-1]},"

    @property
    def condition(self) -> Term:
        """What that text says of the pick's variables."""
        return self._member(self.pick.variables[0]) if self.is_set else self.pick.definition

    @property
    def possible(self) -> Term:
        """That some values meet the condition."""
        if self.is_set:
            return f.for_some(f.MEMBER_OF_SET, self._member)
        return f.some(self.pick.variables, self.pick.definition)

    def some_is_best(self, round_: Round) -> Term:
        """It is true because the candidates are finitely many."""
        return f.implies(f.some(self.variables, round_.candidates), f.some(self.variables, round_.best))

    def round(self, candidates: Term, key: Key) -> Round:
        number = t.node(Op.SUB, t.INT, (t.ZERO, key.term)) if key.largest else key.term
        rivals = {variable: fresh(variable.sort) for variable in self.variables}
        unbeaten = f.implies(replaced(candidates, rivals), f.at_most(number, replaced(number, rivals)))
        return Round(candidates, number, f.all_of(candidates, f.every(list(rivals.values()), unbeaten)))

    def rounds(self) -> Iterator[Round]:
        candidates = self.candidates
        for key in self.keys:
            yield (round_ := self.round(candidates, key))
            candidates = round_.best


def _without_bounds(term: Term) -> Term:
    """That a radius is at most the largest is said by the range of its variable, and need not be repeated."""
    if term.op is Op.LE and term.args[1] is LARGEST_RADIUS and term.args[0].op is Op.VAR:
        return TRUE if term.args[0].sort.extent == "radii" else term
    return map_children(term, _without_bounds) if term.sort is t.BOOL and term.args else term


def _keys(parts: Sequence[Term], variables: Sequence[Term], free: frozenset[Term]) -> Iterator[Key]:
    """The comparisons of a term in the variables with the same term in bound ones, in their order."""
    for part in parts:
        if part.op in CONNECTIVES or part.op in QUANTIFIERS:
            yield from _keys(part.args, variables, free)
        elif (atom := f.atom_of(part)).op is Op.LE:
            small, large = atom.args if atom is part else reversed(atom.args)
            for own, other, largest in ((small, large, False), (large, small, True)):
                if own.free <= free and not other.free <= free and _is_same_but_for(own, other, variables):
                    yield Key(own, largest)


def _is_same_but_for(own: Term, other: Term, variables: Sequence[Term]) -> bool:
    if own is other or (own in variables and other.op is Op.VAR):
        return True
    same_head = own.op is other.op and own.data == other.data and len(own.args) == len(other.args)
    return same_head and all(_is_same_but_for(a, b, variables) for a, b in zip(own.args, other.args))
