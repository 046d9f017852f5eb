"""Where a universal formula should be stated next. Nothing here can make a verdict wrong.

A clause that the model breaks is stated at once. One that the model leaves open has a price, which grows with
the entries that it would add and with the number of tuples that are as good. One that brings new vertices
waits until the present ones are fully described.

Each vertex depends on a set of guesses, kept as a bitmask: a slot, a witness, the witness of a formula about
that witness. A proof seldom relates vertices that depend on different guesses, so such tuples wait as well.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from ballpress.encodings.abstract.facts import LARGEST_RADIUS, Clause
from ballpress.encodings.abstract.matching import Matcher
from ballpress.encodings.abstract.rules import Rule, compared_with
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import EMPTY, SLOT, Term

CONFLICTS_AT_ONCE, GAPS_AT_ONCE = 24, 200  # tuples of one clause in one round
PER_ENTRY = 1.5  # the factor on the price for each new entry
ASIDE = 25  # counts as so many new entries: a detail that seldom matters
PREMISE_DISCOUNT = 0.25
WAITING = 1e12  # the unit of price for what waits. In that unit:
PER_GUESS, PER_REPEAT, PER_RADIUS, FAR_FETCHED = 2, 3, 8, 10
GUESS_BITS = 63


class Dependencies:
    """`has_geometry` says that the premises have tables besides the distance."""

    def __init__(self, has_geometry: bool) -> None:
        self.has_geometry = has_geometry
        self.guesses: dict[Term, int] = {}
        self.slots = 0  # the guesses that are slots
        self.path_witnesses = 0  # those that only show why the path was taken
        self.goal_vertices: list[Term] = []  # the vertices that the failure is about
        self._count = 0

    def guess(self) -> int:
        self._count += 1
        return 1 << self._count % GUESS_BITS

    def of(self, *terms: Term) -> int:
        return reduce(or_, (self.guesses.get(term, 0) for term in terms), 0)


class Offer(NamedTuple):
    price: float
    rule: Rule
    tuples: list[tuple[Term, ...]]


def vertex_offers(rule: Rule, matcher: Matcher, dependencies: Dependencies) -> Iterator[Offer]:
    tuples, false, missing, creates = matcher.gaps(rule)
    if not len(tuples):
        return
    guesses = np.array([dependencies.of(vertex) for vertex in matcher.vertices], dtype=np.int64)[tuples]
    own = dependencies.of(*rule.universal.free)
    union = np.bitwise_or.reduce(guesses, axis=1) | own
    depths = np.bitwise_count(union).astype(int)
    mixed = depths > np.bitwise_count(guesses).max(axis=1, initial=own.bit_count())
    far = mixed | missing[:, rule.triggers].any(axis=1)
    if rule.is_axiom:
        far |= (union & dependencies.path_witnesses != 0) & (creates | ~false)
    aside = np.zeros(len(tuples), dtype=bool)
    if rule.is_axiom and not rule.special.any():
        outdone = dependencies.has_geometry and tuples.shape[1] > 2  # the geometry's own axioms say more
        aside |= (union & dependencies.slots != 0) | outdone
        far |= ~false & outdone
    elif own & dependencies.slots and own.bit_count() == 1:  # a slot's pick is compared with the goal's first
        aside |= ~np.isin(tuples, matcher.positions(dependencies.goal_vertices)).any(axis=1)

    def first(wanted: np.ndarray, most: int) -> list[tuple[Term, ...]]:
        rows = tuples[wanted]
        rows = rows[np.lexsort((rows.max(axis=1, initial=0), depths[wanted]))[:most]]
        return [tuple(matcher.vertices[i] for i in row) for row in rows.tolist()]

    def best(wanted: np.ndarray, tiers: np.ndarray) -> tuple[int, np.ndarray]:
        tier = int(tiers[wanted].min())
        return tier, wanted & (tiers == tier)

    additions = (missing.sum(axis=1) + 1) * ~false
    if (urgent := false & ~far & ~aside).any():
        yield Offer(0, rule, first(urgent, CONFLICTS_AT_ONCE))
    elif (near := ~far & ~creates).any():
        tier, chosen = best(near, additions + ASIDE * aside)
        price = chosen.sum() * PER_ENTRY**tier * (1 if rule.is_axiom else PREMISE_DISCOUNT)
        yield Offer(price, rule, first(chosen, CONFLICTS_AT_ONCE if aside[chosen].any() else GAPS_AT_ONCE))
    else:
        if creates.any():
            repeats = (np.diff(np.sort(tuples, axis=1), axis=1) == 0).sum(axis=1)
            tier, chosen = best(creates, PER_GUESS * depths + PER_REPEAT * repeats + FAR_FETCHED * far)
            yield Offer(WAITING * (1 + tier + rule.delay + rule.created), rule, first(chosen, 1))
        if not creates.all():
            tier, chosen = best(~creates, additions)
            yield Offer(WAITING * (FAR_FETCHED + tier), rule, first(chosen, CONFLICTS_AT_ONCE))


def other_offers(rule: Rule, matcher: Matcher, ball: tuple[Term, Term]) -> Iterator[Offer]:
    """For a variable that is a slot or a radius. `ball` is the centre and radius of a realizing ball."""
    is_slot = rule.universal.data.sort is SLOT
    values = [EMPTY, *matcher.vertices] if is_slot else _radii(rule.clause, matcher.situation.terms, ball)
    tuples: list[tuple[Term, ...]] = [(v,) for v in dict.fromkeys(values) if (v,) not in rule.stated]
    if tuples and rule.has_witness:
        yield Offer(WAITING * PER_RADIUS * len(rule.stated), rule, tuples[:1])
    elif tuples:
        yield Offer(0, rule, tuples)


def _radii(clause: Clause, at_hand: Iterable[Term], ball: tuple[Term, Term]) -> list[Term]:
    """The claim's one radius, those that just keep a ball inside the realizing one, those at hand, and those
    that reach a vertex."""
    (variable,) = clause.variables
    closed = clause.body.free - {variable}
    bounds = compared_with(variable, clause.body, (Op.LE, Op.EQ))
    centres = [bound.args[0] for bound in bounds if bound.data is Metric.distance]
    centre, radius = ball
    radii = [] if radius.free else [radius]
    inner = (x for x in centres if x.free <= closed)
    radii += [t.arithmetic(Op.SUB, radius, Metric.distance.term(centre, x)) for x in inner]
    radii += [term for term in at_hand if term.op is Op.VAR and term.sort.extent == "radii"]
    radii += [bound for bound in bounds if bound.free <= closed]
    return radii or [LARGEST_RADIUS]
