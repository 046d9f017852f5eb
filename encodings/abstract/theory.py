"""A claim, and the lemmas that it may assume, as formulas that are the same on every graph."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ballpress.encodings.balls import FIXED_RADIUS, arbitrary_ball
from ballpress.encodings.obligations import Obligation, Pick, realizing_concept
from ballpress.encodings.python.control import CannotFollow
from ballpress.encodings.python.terms.events import Branch, Decision, Event, Path
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.encodings.python.terms.walks import passing
from ballpress.schemes.errors import SchemeError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.places import NOWHERE, Place
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.language.tables import TABLE_LIMIT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import forall, map_children
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term


class Blocked(Exception):
    """There is no proof, for the reason in the message. That says nothing against the claim."""

    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = None if place == NOWHERE else place

    def __str__(self) -> str:
        return self.reason if self.place is None else f"{self.place}: {self.reason}, in `{self.place.source}`"


class Passage(NamedTuple):
    """What one path of the compressor hands to the reconstructor."""

    slots: list[Term]  # an ordered code has as many as its size
    info: Term
    put: Callable[[Term], Term]  # turns a term of the reconstructor into one of the compressor


@dataclass(frozen=True)
class Outline:
    """The paths from which the obligations were made. A lemma has only `sample_paths`."""

    sample_paths: list[Path]
    code_paths: list[Path]
    size: int = 0
    bits: int = 0
    ordered: bool = False
    slack: tuple[Term, Term] | None = None  # rho and mu, as whole numbers that tolerate the same distances

    def passage(self, path: Path) -> Passage:
        slots, info = list(path.result.slots), path.result.info
        slots += [t.EMPTY] * (self.size - len(slots)) if self.ordered else []
        return Passage(slots, info, passing(slots, info))


def passed(pick: Pick, put: Callable[[Term], Term]) -> Pick:
    return replace(pick, eligible=put(pick.eligible), inhabited=put(pick.inhabited))


def with_radius(path: Obligation, radius: int) -> Obligation:
    """The steps of a claim about each radius, for one of them."""

    @cache
    def put(term: Term) -> Term:
        return t.const(radius) if term is FIXED_RADIUS else map_children(term, put) if term.args else term

    steps = tuple(passed(step, put) if isinstance(step, Pick) else put(step) for step in path.steps)
    return Obligation(steps, put(path.goal))


def step_of(event: Event, put: Callable[[Term], Term]) -> Term:
    """What the obligations know once a run is past the event."""
    if isinstance(event, Pick):
        return passed(event, put).definition
    if isinstance(event, Branch):
        return t.TRUE
    return put(event.fact if isinstance(event, Decision) else event.filled)


@dataclass(frozen=True)
class Uniform:
    """One variant of a claim. It holds on a graph if no obligation can be met along with `target`."""

    obligations: list[Obligation]
    target: Pick
    ball: tuple[Term, Term]  # the centre and the radius of the target
    tables: set[Table]
    outline: Outline = field(compare=False)


def tables_in(terms: Iterable[Term]) -> list[Table]:
    return list(dict.fromkeys(term.data for term in t.subterms(terms) if term.op is Op.TABLE))


def uniform(subject: Subject, variant: int, graphs: Sequence[Graph]) -> Uniform:
    """The claim is run on these graphs, and must learn nothing of them."""
    if subject.any_code:
        raise Blocked(f"{subject.name} has no compressor to follow")
    if subject.any_answer:
        raise Blocked(f"{subject.name} has no reconstructor to follow")
    if subject.claim.concept_class is not None:
        raise Blocked(f"{subject.name} lists its own concept class, which no axiom describes")
    first, *others = (_explore(Context(subject, graph, variant)) for graph in graphs)
    if any(other != first for other in others):
        raise Blocked(f"{subject.name} does not take the same steps each time that it is run")
    return first


def _explore(context: Context) -> Uniform:
    trace, name = Trace(context), context.subject.name
    try:
        walks = trace.walks(as_written=True)
    except CannotFollow as obstacle:
        raise Blocked(f"{name} {obstacle}", obstacle.place) from None
    if trace.reads.values:
        raise Blocked(f"{name} reads the graph, or a number of it, as plain Python", trace.reads.first_place)
    obligations = list(dict.fromkeys(obligation for walk in walks for obligation in walk.obligations))
    _, _, ends, reach = arbitrary_ball(context.subject, "target")
    tables = set(tables_in(formula for obligation in obligations for formula in obligation.formulas))
    return Uniform(obligations, realizing_concept(context), (ends[0], reach), tables, _outline(trace))


def _outline(trace: Trace) -> Outline:
    if trace.subject.is_lemma:
        return Outline(trace.sample_paths, [])
    slack = None
    if trace.slack is not None:
        rho, mu = trace.slack
        slack = _whole(rho, math.floor), _whole(mu, math.ceil)
    return Outline(trace.sample_paths, trace.code_paths, *trace.limits, trace.subject.ordered, slack)


def _whole(length: Term | float, rounded: Callable[[float], int]) -> Term:
    return length if isinstance(length, Term) else t.const(rounded(min(length, TABLE_LIMIT)))


class Assumption(NamedTuple):
    """What the checker confirms when it passes a lemma on a graph: it holds of every realizable sample."""

    lemma: Subject
    variant: int
    formula: Term
    obligations: tuple[Obligation, ...]  # the lemma's own, all of which the formula rules out

    def speaks_of(self, claim: Subject) -> bool:
        """Is every realizable sample of the claim one that the lemma is checked on?"""
        own = self.lemma
        return not self.formula.asks or (
            own.radius in (None, claim.radius) and own.claim.mid_edge >= claim.claim.mid_edge
        )


def assumption(lemma: Subject, variant: int, graphs: Sequence[Graph]) -> Assumption:
    if not lemma.is_lemma:
        raise SchemeError(f"an axiom must be a Lemma, and {lemma.name} is a Scheme")
    obligations = tuple(uniform(lemma, variant, graphs).obligations)
    formula = t.conjoin(forall(picked(each), t.negate(t.conjoin(each.formulas))) for each in obligations)
    assert not formula.free
    return Assumption(lemma, variant, formula, obligations)


def picked(obligation: Obligation) -> list[Term]:
    """The variables of its picks."""
    return [variable for step in obligation.steps if isinstance(step, Pick) for variable in step.variables]
