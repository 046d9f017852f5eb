"""Each other way to write a formula means the same, by the table of operators."""

from itertools import product

import pytest
from meaning import assignments, meaning
from random_obligations import contexts_of, distance, random_contexts, random_obligation

from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind
from ballpress.schemes.logic.elimination import projection, rises_with, with_plain_quantifiers
from ballpress.schemes.logic.extremes import with_extremes
from ballpress.schemes.logic.normal_forms import cases_of, constraints_of, propagate
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, EDGE_RADIUS, RADIUS, VERTEX

x, y, z = (t.var(name, VERTEX) for name in "xyz")


def truths(formula, variables, context, sample=0):
    return [bool(meaning(formula, context, values, sample)) for values in assignments(variables, context)]


@pytest.mark.parametrize("seed", range(40))
def test_rewriting_keeps_the_meaning(seed):
    obligation, (context,) = random_obligation(seed), random_contexts(seed, 3, 1)
    formula, sample = t.conjoin(obligation.formulas[-2:]), context.concepts.masks[seed % 4] & 0b111_101
    expected = truths(formula, formula.free, context, sample)
    for other in (
        t.disjoin(cases_of(formula)),
        propagate(constraints_of(formula)),
        with_extremes(formula),
        with_plain_quantifiers(formula),
    ):
        assert truths(other, formula.free, context, sample) == expected
    for slot in sorted((variable for variable in formula.free if variable.sort is t.SLOT), key=repr):
        quantified = bind(Op.EXISTS, BOOL, slot, formula)
        expected = truths(quantified, quantified.free, context, sample)
        assert truths(with_plain_quantifiers(quantified), quantified.free, context, sample) == expected


@pytest.mark.parametrize("sort", [RADIUS, EDGE_RADIUS])
def test_a_radius_between_bounds_is_eliminated_exactly(sort):
    (context,), r = contexts_of("Ch"), t.var("r", sort)
    lower = [t.TRUE, t.le(distance(x, y), r), t.implies(t.lt(x, z), t.lt(distance(x, y), r))]
    upper = [t.lt(r, distance(x, z)), t.implies(t.lt(y, z), t.le(r, distance(y, z)))]
    for bounds in product(lower, upper):
        formula = t.conjoin((*bounds, t.le(r, Metric.largest_radius.term())))
        assert not projection(r, formula).height
        expected = truths(bind(Op.EXISTS, BOOL, r, formula), [x, y, z], context)
        assert truths(projection(r, formula), [x, y, z], context) == expected


@pytest.mark.parametrize("sort", [RADIUS, EDGE_RADIUS])
def test_a_radius_with_one_best_value_is_replaced_by_it(sort):
    (context,), r, w = contexts_of("Ch"), t.var("r", sort), t.var("w", VERTEX)
    lower = [t.TRUE, t.le(distance(x, y), r), t.implies(t.lt(x, z), t.lt(distance(x, y), r))]
    upper = [t.TRUE, t.lt(r, distance(x, z)), t.implies(t.lt(y, z), t.le(r, distance(y, z)))]
    reaches = bind(Op.EXISTS, BOOL, w, t.conjoin((t.lt(y, w), t.le(distance(z, w), r))))
    difference = t.arithmetic(Op.SUB, distance(x, y), distance(y, z))
    for parts in product(lower, upper, [reaches, t.negate(reaches), t.eq(r, difference)]):
        formula = t.conjoin((*parts, t.le(r, Metric.largest_radius.term())))
        assert projection(r, formula).height == formula.height
        expected = truths(bind(Op.EXISTS, BOOL, r, formula), [x, y, z], context)
        assert truths(projection(r, formula), [x, y, z], context) == expected


def test_a_named_variable_and_a_settled_condition_are_put_in():
    nearer = t.lt(distance(x, y), distance(x, z))
    w, chosen = t.var("w", VERTEX), t.ite(nearer, y, z)
    assert propagate([t.eq(w, chosen), t.le(distance(x, w), t.ONE), nearer]) is t.conjoin(
        [t.eq(w, y), t.le(distance(x, y), t.ONE), nearer]
    )


def test_what_is_no_bound_keeps_its_quantifier():
    r = t.var("r", RADIUS)
    for formula in (
        t.negate(t.eq(r, x)),
        t.le(r, t.arithmetic(Op.MUL, r, x)),
        t.disjoin((t.le(r, x), t.le(y, r))),
    ):
        assert projection(r, formula).op is Op.EXISTS


def test_the_direction_in_which_a_variable_helps():
    above, below = t.le(y, x), t.le(x, z)
    formulas = [above, below, t.negate(above), t.disjoin((above, t.negate(below))), t.conjoin((above, below))]
    assert [rises_with(formula, x) for formula in formulas] == [True, False, False, True, None]
    assert rises_with(t.eq(x, y), x) is rises_with(t.le(distance(x, y), x), x) is None


def test_a_case_keeps_the_guard_of_its_slot():
    slot, limit = t.var("slot", t.SLOT), t.var("limit", t.VERTEX)
    cases = cases_of(t.implies(t.filled(slot), t.le(slot, limit)))
    assert cases == (t.negate(t.filled(slot)), t.conjoin((t.filled(slot), t.le(slot, limit))))
