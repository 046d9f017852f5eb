"""Formulas that say word for word what the library's definitions say, once Lean has unfolded them."""

from collections.abc import Callable, Sequence
from functools import partial

from ballpress.encodings.abstract.theory import Passage
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.python.terms.events import INFO, slot_variable
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import CODE, INT, SAMPLE, VERTEX, ZERO, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE


def near(centre: Term, radius: Term) -> f.Property:
    return lambda vertex: f.at_most(Metric.distance.term(centre, vertex), radius)


def near_either(a: Term, b: Term, radius: Term) -> f.Property:
    return lambda vertex: f.any_of(near(a, radius)(vertex), near(b, radius)(vertex))


def separates(may_be_positive: f.Property, may_not_be_negative: f.Property) -> Term:
    def fits(z: Term) -> Term:
        positive, negative = f.signs(z)
        return f.all_of(
            f.implies(positive, may_be_positive(z)), f.implies(negative, t.negate(may_not_be_negative(z)))
        )

    return f.for_all(VERTEX, fits)


def is_edge(a: Term, b: Term) -> Term:
    return f.equal(Metric.distance.term(a, b), t.ONE)


def is_proper(subject: Subject, radius: Term, member: f.Property) -> Term:
    """That the set is a concept."""

    def is_same(other: f.Property) -> Term:
        return f.for_all(VERTEX, lambda z: f.iff(member(z), other(z)))

    def is_ball(c: Term) -> Term:
        if radius.op is not Op.VAR:
            return is_same(near(c, radius))
        return f.for_some(INT, lambda r: f.all_of(f.at_most(ZERO, r), is_same(near(c, r))))

    def is_metric_ball(a: Term, b: Term, r: Term) -> Term:
        about_vertex = f.all_of(f.equal(a, b), f.at_most(ZERO, r))
        return f.all_of(f.any_of(about_vertex, is_edge(a, b)), is_same(near_either(a, b, r)))

    proper = f.for_some(VERTEX, is_ball)
    if subject.claim.mid_edge:
        a, b, r = t.var("?a", VERTEX), t.var("?b", VERTEX), t.var("?r", INT)
        proper = f.some([a, b, r], is_metric_ball(a, b, r))
    if subject.claim.empty_set:
        return f.any_of(proper, f.for_all(VERTEX, lambda z: t.negate(member(z))))
    return proper


def seen(passage: Passage, kept: Sequence[Term], labeled: bool) -> Callable[[Term], Term]:
    """A term of the reconstructor, as Lean finds it once the code is put in."""
    values = {slot_variable(position): slot for position, slot in enumerate(passage.slots)}
    values[INFO] = passage.info

    def leaf(term: Term) -> Term:
        if term.op is Op.VAR or term.data[0] != CODE:
            return values.get(term, term)
        (vertex,) = term.args
        is_kept = f.any_of(*(f.equal(vertex, slot) for slot in kept))
        if not labeled:
            return f.all_of(f.at_most(ZERO, vertex), is_kept)
        signs = (POSITIVE, NEGATIVE) if term.data[1] is None else (term.data[1],)
        return f.any_of(*(f.all_of(f.holds(SAMPLE, sign, vertex), is_kept) for sign in signs))

    return partial(f.rewritten, leaf=leaf)
