"""Every evaluator agrees with the table of operators, on every operator and all small arguments."""

import numpy as np
import pytest
from meaning import assignments, meaning

from ballpress.encodings.abstract.query import satisfiable
from ballpress.encodings.abstract.situation import Situation
from ballpress.encodings.abstract.smtlib import NotLinear, Script
from ballpress.encodings.kernel import grounding
from ballpress.encodings.kernel.batch import Batch
from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.kernel.rows import Rows
from ballpress.encodings.kernel.samples import all_samples
from ballpress.encodings.meter import Meter
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind, substitute
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.operators import BINDERS, INPUTS, MEANING, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, INT, SAMPLE, SLOT, VERTEX, node
from ballpress.verifier.solvers import solver
from ballpress.verifier.solvers.z3_session import Z3Session

CONTEXT = Context(Subject(Interval), Graph.from_graph6("Ch"))  # the path 0, 1, 2, 3
BITS = 0b0011_1000  # 0 and 1 are positive, and 3 is negative

x, y, z, slot = t.var("x", VERTEX), t.var("y", VERTEX), t.var("z", VERTEX), t.var("slot", SLOT)
two, three = t.const(2), t.const(3)
a, b = node(Op.SUB, INT, (x, two)), node(Op.SUB, INT, (t.ONE, y))  # both take both signs
p, q, r = t.le(x, t.ONE), t.le(y, x), t.eq(y, two)
between = t.conjoin((t.lt(x, z), t.le(z, y)))


def numbers(op):
    return [node(op, INT, args) for args in [(a, b), (a, t.const(-1)), (three, b)]]


EXAMPLES = {
    Op.CONST: [t.const(-3), t.TRUE, t.FALSE],
    Op.VAR: [x, slot],
    Op.TABLE: [Metric.distance.term(x, y)],
    Op.HAS: [t.has(SAMPLE, label, slot) for label in (0, 1, None)],
    **{op: numbers(op) for op in (Op.ADD, Op.SUB, Op.MUL, Op.MIN, Op.MAX)},
    **{op: [node(op, INT, (a, two)), node(op, INT, (b, three))] for op in (Op.DIV, Op.MOD)},
    **{
        op: [node(op, BOOL, args) for args in [(a, b), (x, y), (a, t.ZERO), (t.ZERO, b)]]
        for op in (Op.LE, Op.EQ)
    },
    Op.NOT: [t.negate(q)],
    **{op: [node(op, BOOL, (p, q)), node(op, BOOL, (p, q, r))] for op in (Op.AND, Op.OR)},
    Op.ITE: [t.ite(q, a, b), t.ite(p, y, t.EMPTY)],
    Op.EXISTS: [bind(Op.EXISTS, BOOL, z, between)],
    Op.FORALL: [bind(Op.FORALL, BOOL, z, t.negate(between))],
    Op.LEAST: [bind(Op.LEAST, INT, z, between, node(Op.SUB, INT, (y, node(Op.MUL, INT, (z, two)))))],
}


def by_folding(term, cases):
    for values in cases:
        folded = substitute(
            term, {variable: t.const(value, variable.sort) for variable, value in values.items()}
        )
        assert folded.op is Op.CONST or term.op in INPUTS | BINDERS
        yield meaning(folded, CONTEXT, {}, BITS)


def columns(cases):
    return {variable: np.array([values[variable] for values in cases]) for variable in cases[0]}


def by_numpy(term, cases):
    evaluator = Evaluator(CONTEXT, {0: 1, 1: 1, 3: 0})
    together = np.broadcast_to(evaluator.as_written(term, columns(cases)), len(cases)).tolist()
    assert together == [evaluator.as_written(term, dict(values)) for values in cases]
    return together


def rows_of(cases):
    rows = Rows(len(cases), Rows(1), np.zeros(len(cases), dtype=int))
    rows.columns.update(columns(cases))
    rows.bound = frozenset(cases[0])
    return rows


def unlimited_masks():
    masks = Masks(Batch([CONTEXT]), Meter())
    masks.meter.start(np.inf)
    return masks


def by_samples(term, cases):
    """Each variable is made to depend on the sample, through a condition that is true of it."""
    (samples,) = all_samples(unlimited_masks(), np.array([0]), BITS)
    rows = samples.rows.select(np.zeros(len(cases), dtype=int))
    rows.columns.update(columns(cases))
    rows.bound |= term.free
    asking = asking_form(term)
    if term.sort is BOOL:
        return (samples.holds(asking, rows)[:, 0] != 0).tolist()
    equal = {k: samples.holds(node(Op.EQ, BOOL, (asking, t.const(k))), rows)[:, 0] for k in range(-9, 10)}
    return [next(k for k in equal if equal[k][row]) for row in range(len(cases))]


def asking_form(term):
    if term.op is Op.VAR:
        return node(Op.ITE, term.sort, (t.has(SAMPLE, 1, t.const(0, VERTEX)), term, t.ONE))
    return node(term.op, term.sort, tuple(map(asking_form, term.args)), term.data)


def by_masks(term, cases):
    masks = unlimited_masks()
    results = masks.value(term, rows_of(cases)).tolist()
    for variable in () if term.height else term.free:  # and with each variable as the bits of a word
        for values, result in zip(cases, results):
            formula = (
                (term if result else t.negate(term)) if term.sort is BOOL else t.eq(term, t.const(result))
            )
            word = int.from_bytes(masks.mask(formula, variable, rows_of([values])).tobytes(), "little")
            assert word >> values[variable] - variable.sort.low & 1
    return results


def by_bounds(term, cases):
    results = [meaning(term, CONTEXT, values, BITS) for values in cases]
    return [result for result in results if result in Batch([CONTEXT]).bounds(term)]


def by_clauses(term, cases):
    """The clauses leave the term one value, once the variables have theirs."""
    for values in cases:
        query = SampleQuery(CONTEXT, solver("cadical"), BITS)
        for variable, value in values.items():
            query.circuit.require([query.grounder.ground(node(Op.EQ, BOOL, (variable, t.const(value))))])
        number = t.ite(term, t.ONE, t.ZERO) if term.sort is BOOL else term
        options = grounding.cases(query.grounder.ground(number))
        assert query.solve(options.values()) == BITS
        (result,) = (value for value, literal in options.items() if query.is_true(literal))
        query.circuit.require([-query.grounder.ground(t.eq(number, t.const(result)))])
        assert query.solve() is None
        yield result


def leaves(term, values):
    """What a model says of the parts that linear arithmetic does not interpret."""
    found = (part for part in t.subterms([term]) if part.free <= term.free)
    found = (t.negate(part) if part.op is Op.EXISTS else part for part in found)
    opaque = INPUTS - {Op.CONST} | QUANTIFIERS
    return {part: meaning(part, CONTEXT, values, BITS) for part in found if part.op in opaque}


def by_smtlib(term, cases):
    session, script = Z3Session(), Script()

    def equation(part, value):
        return f"(= {script.text(part)} {script.text(t.const(value, BOOL if part.sort is BOOL else INT))})"

    for values in cases:
        result = meaning(term, CONTEXT, values, BITS)
        given = " ".join(equation(*leaf) for leaf in leaves(term, values).items())
        claim = equation(term, result)
        session.run(script.take())
        answers = []
        for formula in claim, f"(not {claim})":
            answers.append(satisfiable(session, f"(push)(assert (and {given} {formula}))"))
            session.run("(pop)")
        yield result if answers == [True, False] else None


def by_situation(term, cases):
    return [Situation(leaves(term, values), [], {}).value(term) for values in cases]


NEVER_MET = {
    by_folding: (Op.LEAST,),
    by_numpy: (),
    by_masks: (Op.HAS, Op.LEAST),  # only `with_extremes` makes LEAST
    by_samples: (Op.LEAST,),
    by_bounds: (Op.LEAST,),
    by_clauses: (),
    by_smtlib: (Op.LEAST,),
    by_situation: (Op.LEAST,),
}


def test_every_operator_has_a_meaning_and_examples():
    assert set(MEANING) == set(Op) - INPUTS
    assert {op: {term.op for term in terms} for op, terms in EXAMPLES.items()} == {op: {op} for op in Op}


@pytest.mark.parametrize(
    ("evaluator", "op"),
    [(evaluator, op) for evaluator in NEVER_MET for op in Op if op not in NEVER_MET[evaluator]],
)
def test_an_evaluator_agrees_with_the_table(evaluator, op):
    for term in EXAMPLES[op]:
        if evaluator is not by_smtlib or term is not EXAMPLES[Op.MUL][0]:
            cases = assignments(term.free, CONTEXT)
            assert list(evaluator(term, cases)) == [meaning(term, CONTEXT, values, BITS) for values in cases]


@pytest.mark.parametrize("op", [Op.MUL, *NEVER_MET[by_smtlib]])
def test_smtlib_refuses_what_is_not_linear(op):
    with pytest.raises(NotLinear):
        Script().text(EXAMPLES[op][0])


@pytest.mark.parametrize("divisor", [t.ZERO, t.const(-2), x])
def test_a_divisor_is_a_positive_constant(divisor):
    with pytest.raises(ValueError, match="positive constant"):
        t.arithmetic(Op.DIV, y, divisor)


@pytest.mark.parametrize("position", range(3))
def test_one_bit_of_a_sum_of_bits_depends_on_no_other(position):
    conditions = [t.le(t.var(f"v{k}", t.VERTEX), t.ONE) for k in range(3)]
    total = t.ZERO
    for k, condition in enumerate(conditions):
        total = t.arithmetic(Op.ADD, total, t.ite(condition, t.const(2**k), t.ZERO))
    bit = t.arithmetic(Op.MOD, t.arithmetic(Op.DIV, total, t.const(2**position)), t.const(2))
    assert bit is t.ite(conditions[position], t.ONE, t.ZERO)
