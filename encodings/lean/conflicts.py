"""Conflicts: formulas that cannot all hold, each with its proof in Lean.

Every fact that a refutation uses has this one form. A premise conflicts with its negation, a universal
formula with the negation of an instance, and a disjunction with the negations of all its parts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ballpress.encodings.balls import FIXED_RADIUS
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean.plain import Plain
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, SAMPLE, VERTEX, ZERO, Term, negate
from ballpress.schemes.trial import POSITIVE

Prove = Callable[[Plain, Sequence[str]], str]
"""Writes a proof of `False`, given a speller and a proof of each formula."""


class Conflict(NamedTuple):
    formulas: tuple[Term, ...]
    prove: Prove


def _clash(formula: Term, proof: str, disproof: str) -> str:
    return f"{disproof} {proof}" if f.is_positive(formula) else f"{proof} {disproof}"


def of_truth(formula: Term, proof: str) -> Conflict:
    return Conflict((negate(formula),), lambda plain, h: _clash(formula, proof, h[0]))


def of_instance(universal: Term, term: Term) -> Conflict:
    guards, body = f.within(term, universal.data.sort), f.instance(universal, term)

    def prove(plain: Plain, h: Sequence[str]) -> str:
        membership = f" ⟨{h[1]}, {h[2]}⟩" if guards else ""
        return _clash(body, f"({h[0]} {plain.text(term)}{membership})", h[-1])

    return Conflict((universal, *guards, negate(body)), prove)


def of_witness(existential: Term, variable: Term) -> Conflict:
    formulas = existential, f.instance(negate(existential), variable)
    return Conflict(formulas, lambda plain, h: f"{h[0]} ({plain.text(variable)}_is {h[1]})")


def of_congruence(one: Term, other: Term) -> Conflict:
    """Two entries of one table, or two questions to one set, agree if their arguments do."""
    pairs = [(a, b) for a, b in zip(one.args, other.args) if a is not b]
    differ = (one, negate(other)) if one.sort is BOOL else (negate(f.equal(one, other)),)

    def prove(plain: Plain, h: Sequence[str]) -> str:
        proofs, same = iter(h), f"(Eq.refl {plain.function(one)})"
        for a, b in zip(one.args, other.args):
            same = f"(congrFun {same} {plain.text(a)})" if a is b else f"(congr {same} {next(proofs)})"
        same = f"({same} :)"  # guided by the expected type, Lean would unfold a table that has a definition
        return f"{h[-1]} (Eq.mp {same} {h[-2]})" if one.sort is BOOL else f"{h[-1]} {same}"

    return Conflict((*(f.equal(a, b) for a, b in pairs), *differ), prove)


def of_connective(formula: Term) -> Iterator[Conflict]:
    """What follows from a disjunction, a conjunction or a `≠` that holds. It comes first in each conflict."""
    cases = f.cases_of(f.atom_of(formula))
    if formula.op is Op.NOT and formula.args[0].op is Op.EQ:
        a, b = formula.args[0].args
        formulas = formula, f.at_most(a, b), f.at_most(b, a)
        yield Conflict(formulas, lambda plain, h: f"{h[0]} (Int.le_antisymm {h[1]} {h[2]})")
    elif cases is not None and f.is_positive(formula):
        yield Conflict((formula, *map(negate, cases)), lambda plain, h: " ".join(h))
    elif cases is not None:
        yield from (_of_part(formula, cases, position) for position in range(len(cases)))


def _of_part(conjunction: Term, cases: Sequence[Term], position: int) -> Conflict:
    parameters = " ".join("it" if i == position else "_" for i in range(len(cases)))
    case = cases[position]
    return Conflict(
        (conjunction, case), lambda plain, h: f"{h[0]} fun {parameters} => {_clash(case, h[1], 'it')}"
    )


def of_leaf(leaf: Term) -> Iterator[Conflict]:
    """What the language guarantees of a variable, a table, a conditional or a question to the sample."""
    if leaf.op is Op.VAR or (leaf.op is Op.TABLE and leaf.sort is VERTEX):
        yield from (_of_range(leaf, *bound) for bound in enumerate(f.within(leaf, leaf.sort), 1))
    elif leaf is FIXED_RADIUS:
        yield of_truth(f.at_most(ZERO, leaf), "nonnegative")
    elif leaf.op is Op.ITE:
        yield from (_of_conditional(leaf, taken) for taken in (True, False))
    elif leaf.op in (Op.MIN, Op.MAX):
        yield from _of_extreme(leaf)
    elif leaf.op is Op.HAS and leaf.data[0] == SAMPLE:
        yield Conflict(f.signs(leaf.args[0]), lambda plain, h: f"signs.apart {h[0]} {h[1]}")
        yield from (_of_member(leaf, side) for side in (0, 1))


def _of_range(leaf: Term, side: int, bound: Term) -> Conflict:
    return Conflict((negate(bound),), lambda plain, h: _clash(bound, f"{plain.in_range(leaf)}.{side}", h[0]))


def _of_member(question: Term, side: int) -> Conflict:
    field = "pos" if question.data[1] == POSITIVE else "neg"
    outside = negate(f.within(question.args[0], VERTEX)[side])
    return Conflict((question, outside), lambda plain, h: f"{h[1]} (signs.{field} {h[0]}).{side + 1}")


def _of_extreme(extreme: Term) -> Iterator[Conflict]:
    """The least of two numbers is at most both and at least one, and the greatest the other way round."""
    pairs = [(extreme, part) if extreme.op is Op.MIN else (part, extreme) for part in extreme.args]
    for side, pair in zip(("left", "right"), pairs):
        yield of_truth(f.at_most(*pair), f"(Int.{'min_le' if extreme.op is Op.MIN else 'le_max'}_{side} _ _)")
    neither = tuple(negate(f.at_most(*reversed(pair))) for pair in pairs)
    yield Conflict(neither, lambda plain, h: f"{extreme.op}_attained {h[0]} {h[1]}")


def _of_conditional(conditional: Term, taken: bool) -> Conflict:
    condition, then, otherwise = conditional.args
    case = condition if taken else negate(condition)
    rule = "either_then" if taken else "either_else" if f.is_positive(condition) else "either_else_of_not"
    unequal = negate(f.equal(conditional, then if taken else otherwise))
    return Conflict((case, unequal), lambda plain, h: f"{h[1]} ({rule} {h[0]})")


SOME_VERTEX = of_truth(f.at_most(ZERO, f.LAST_VERTEX), "(some_vertex G)")
