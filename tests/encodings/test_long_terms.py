"""Terms as deep as the limit, whose text would be exponentially long, are decided like any other."""

from itertools import pairwise

import networkx as nx
import pytest
from meaning import meaning
from random_obligations import SOLVER, SUBJECT, claim, distance, negative, positive

from ballpress.encodings.decider import Decider
from ballpress.encodings.kernel import grounding
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.solver import Undecided
from ballpress.encodings.tactics.ordering import DEEPEST_ON_ARRAYS
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Numbering
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least, exists, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import DEEPEST_TERM, VERTEX
from ballpress.schemes.trial import Reason

x, y, z = (t.var(name, VERTEX) for name in "xyz")
after = Numbering.successor.term


def sums(term):
    return t.arithmetic(Op.MOD, t.arithmetic(Op.ADD, term, t.arithmetic(Op.MAX, term, y)), t.const(5))


def choices(term):
    return t.ite(positive(term), term, after(term))


def slots(term):
    return t.ite(t.le(distance(x, y), t.const(term.depth % 3)), term, t.ite(t.le(x, y), term, t.EMPTY))


def connectives(term):
    near = t.le(distance(x, y), t.const(term.depth))
    return t.disjoin((t.conjoin((term, near)), t.conjoin((term, positive(y), t.negate(near)))))


def clauses(term):
    one, other = (t.le(distance(x, y), t.const(term.depth + k)) for k in (0, 500))
    return t.conjoin((t.disjoin((term, one)), t.disjoin((term, other))))


def quantifiers(term):
    there = substitute(term, {x: z})
    steps = t.eq(distance(x, z), t.ONE), t.conjoin((t.lt(x, z), positive(z)))
    return t.disjoin(exists([z], t.conjoin((step, there))) for step in steps)


SHAPES = {  # how each grows, where it starts, and the formula about it
    sums: (distance(x, y), lambda term: t.le(term, t.const(3))),
    choices: (x, negative),
    slots: (t.ite(positive(x), x, t.EMPTY), lambda term: t.conjoin((t.filled(term), positive(term)))),
    connectives: (t.eq(x, y), lambda term: exists([x], term)),
    clauses: (positive(x), lambda term: term),
    quantifiers: (t.le(x, t.ONE), lambda term: term),
}


def grown(grow, depth):
    term, finish = SHAPES[grow]
    while finish(longer := grow(term)).depth <= depth:
        term = longer
    return finish(term)


@pytest.mark.parametrize("depth", [DEEPEST_ON_ARRAYS - 1, DEEPEST_TERM])
@pytest.mark.parametrize("grow", SHAPES)
def test_a_term_at_the_limit(grow, depth):
    formula = grown(grow, depth)
    assert formula.depth > depth - 5
    assert formula.size > 1 << depth // 5
    assert len(repr(formula)) < 1_000_000
    for n, simplify in (3, False), (3, True), (15, True):
        context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(n)))
        witness = next(Decider(SOLVER, simplify).witnesses([claim(formula)], [context]))
        if witness and n == 3:
            values = {variable: witness.preferred.get(variable.data, 0) for variable in formula.free}
            assert meaning(formula, context, values, witness.sample)
        assert witness is not None
        impossible = claim(formula, t.lt(t.const(n), distance(x, y)))
        assert next(Decider(SOLVER, simplify).witnesses([impossible], [context])) is None


def test_a_path_of_a_thousand_steps():
    facts = [t.le(distance(x, y), t.const(k)) for k in range(2, 1002)]
    obligation = Obligation(tuple(facts), t.lt(t.const(2), distance(x, y)), Reason.VIOLATED)
    context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(4)))
    assert list(Decider(SOLVER).witnesses([obligation], [context])) == [None]


def test_a_chain_of_eighty_picks():
    chain = [t.var(f"link{i}", VERTEX) for i in range(80)]
    steps = [t.le(distance(a, b), t.ONE) for a, b in pairwise(chain)]
    context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(15)))
    assert next(
        Decider(SOLVER).witnesses([claim(*steps, positive(chain[0]), negative(chain[-1]))], [context])
    )


def test_twelve_nested_quantifiers_over_twelve_named_vertices():
    named = [t.var(f"named{i}", VERTEX) for i in range(12)]
    facts = [t.negate(at_least(12, positive)), t.conjoin(map(positive, named))]
    context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(15)))
    assert next(Decider(SOLVER).witnesses([claim(*facts)], [context]))


def test_a_number_with_exponentially_many_values_is_undecided(monkeypatch):
    monkeypatch.setattr(grounding, "MOST_COMBINATIONS", 100)
    number = t.ZERO
    for v in range(40):
        number = t.arithmetic(Op.ADD, number, t.ite(positive(t.const(v, VERTEX)), t.const(1 << v), t.ZERO))
    context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(40)))
    with pytest.raises(Undecided, match="too many values"):
        next(Decider(SOLVER, simplify=False).witnesses([claim(t.eq(number, t.const(5)))], [context]))
