"""The balls of a claim's class, as terms."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.language.geometry import Geometry, Metric, number
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.terms import EDGE_RADIUS, RADIUS, VERTEX, Sort, Term

Ends = tuple[Term, Term]
"""The centre of a ball: the ends of an edge, or one vertex twice."""


def placeholders(*sorts: Sort) -> tuple[Term, ...]:
    """The variables in which a collection states its condition."""
    return tuple(t.var(f"${i}", sort) for i, sort in enumerate(sorts))


(MEMBER,) = placeholders(VERTEX)
"""The variable in which a set of vertices states its condition."""


class FixedRadius(Geometry):
    @number
    def radius(self) -> int:
        """The one radius of the class, in a proof for each radius at once. No instance has a value for it."""
        raise RuntimeError("a claim for each radius is checked on instances one radius at a time")


FIXED_RADIUS = FixedRadius.radius.term()


def has_fixed_radius(term: Term) -> bool:
    return any(part is FIXED_RADIUS for part in t.subterms([term]))


def radius_term(subject: Subject) -> Term | None:
    """None if the class has balls of all radii."""
    if subject.radius == EACH_RADIUS:
        return FIXED_RADIUS
    return None if subject.radius is None else t.const(subject.radius)


def within(ends: Ends, reach: Term) -> Term:
    return t.disjoin(t.le(Metric.distance.term(end, MEMBER), reach) for end in ends)


def ball_class(subject: Subject) -> tuple[tuple[Term, ...], Term]:
    """Placeholders for a centre and a radius, and the condition that they describe a ball of the class."""
    if subject.claim.mid_edge:
        a, b, r = variables = placeholders(VERTEX, VERTEX, EDGE_RADIUS)
        edge = t.conjoin((t.lt(a, b), t.eq(Metric.distance.term(a, b), t.ONE)))
        is_bounded = t.le(r, Metric.largest_radius.term())
        return variables, t.conjoin(
            [t.disjoin((t.eq(a, b), edge)), is_bounded, t.disjoin((t.le(t.ZERO, r), edge))]
        )
    if subject.radius is not None:
        return placeholders(VERTEX), t.TRUE
    variables = placeholders(VERTEX, RADIUS)
    return variables, t.le(variables[1], Metric.largest_radius.term())


def ball_of(subject: Subject, terms: Sequence[Term]) -> tuple[Ends, Term]:
    """The centre and the radius, from terms in the place of those placeholders."""
    radius = radius_term(subject)
    *ends, reach = terms if radius is None else (*terms, radius)
    return (ends[0], ends[-1]), reach


def arbitrary_ball(subject: Subject, name: str) -> tuple[tuple[Term, ...], Term, Ends, Term]:
    """New variables, the condition that they describe a ball of the class, and its centre and radius."""
    own, condition = ball_class(subject)
    variables = tuple(t.var(f"{name}{i}", variable.sort) for i, variable in enumerate(own))
    return variables, substitute(condition, dict(zip(own, variables))), *ball_of(subject, variables)
