"""The side conditions of the kernel's steps, each with a case that would go wrong without it."""

from dataclasses import replace
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
from random_obligations import (
    SOLVER,
    SUBJECT,
    claim,
    contexts_of,
    distance,
    is_satisfiable,
    negative,
    positive,
)

from ballpress.encodings.decider import Decider
from ballpress.encodings.kernel import ledger as ledger_module
from ballpress.encodings.kernel.consequences import Consequences, Reduction, Relaxation
from ballpress.encodings.kernel.decision import OBLIGATIONS_PER_QUERY, Kernel
from ballpress.encodings.kernel.join import Join
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import realizing_concept
from ballpress.encodings.proposals import Guess, Level
from ballpress.encodings.solver import ContradictoryAssumptions, Undecided
from ballpress.schemes.balls.metric_tree import MetricTree
from ballpress.schemes.geometry.interval import IntervalModel
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.learning.schemes import Halving
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, forall
from ballpress.schemes.logic.terms import FALSE, RADIUS, SLOT, TRUE, VERTEX
from ballpress.schemes.set_system import SetSystem

x, y, z = (t.var(name, VERTEX) for name in "xyz")
PATH, TRIANGLE = "Bg", "Bw"  # the path is 0, 1, 2
FAR_APART = t.conjoin((positive(x), positive(y), t.le(t.const(2), distance(x, y))))
BOTH_ENDS = 0b101_000
LARGEST = Metric.largest_radius.term()


class Script:
    """A tactic that takes the given steps, and has the given lead."""

    def __init__(self, steps=lambda ledger: None, lead=None):
        self.steps, self.lead = steps, lead

    def simplify(self, ledger, obligations, canonical):
        self.steps(ledger)
        return {0: self.lead} if self.lead else {}

    def guess(self, ledger, obligations, position, canonical):
        return [self.lead] if self.lead else []


def holds(kernel, formula, contexts, sample=None):
    return [witness is None for witness in kernel.witnesses([claim(formula)], contexts, sample)]


def no_solver():
    raise AssertionError("the solver was called")


@pytest.mark.parametrize("tactic", [None, Script(lambda ledger: ledger.solve_by_order(FAR_APART))])
def test_unknown_closes_nothing(tactic):
    def give_up(wanted):
        raise Undecided("unknown")

    kernel = Kernel(lambda: SimpleNamespace(add=len, solve=give_up), tactic)
    contexts = contexts_of(TRIANGLE)
    for _ in range(2):  # nor is it remembered as an answer
        with pytest.raises(Undecided):
            holds(kernel, FAR_APART, contexts)


def test_a_model_without_values_is_not_read_as_no_model():
    with pytest.raises(ValueError, match="shorter"):
        holds(Kernel(lambda: SimpleNamespace(add=len, solve=lambda wanted: [])), TRUE, contexts_of(PATH))


def test_a_query_with_no_concept_is_refused():
    (context,) = contexts_of(PATH)
    vars(context.concepts).update(masks=[], holders=[0] * 6)
    with pytest.raises(ContradictoryAssumptions):
        SampleQuery(context, SOLVER)


def test_a_set_system_is_not_taken_for_balls():
    with pytest.raises(ValueError, match="balls of a graph"):
        holds(Kernel(SOLVER), FAR_APART, [Context(Subject(Halving), SetSystem([[1, 0, 1]]))])


def test_a_description_that_no_concept_fits_is_refused(monkeypatch):
    (context,) = contexts_of(PATH)
    target = realizing_concept(context)
    nowhere = t.conjoin((target.eligible, t.lt(t.const(9), target.variables[0])))
    monkeypatch.setattr(ledger_module, "realizing_concept", lambda _: replace(target, eligible=nowhere))
    with pytest.raises(ContradictoryAssumptions):
        holds(Decider(SOLVER), FAR_APART, [context])


@pytest.mark.parametrize("simplify", [True, False])
def test_nothing_carries_over_to_another_instance_sample_or_class(simplify):
    kernel, (path, triangle) = Decider(SOLVER, simplify), contexts_of(PATH, TRIANGLE)
    assert holds(kernel, FAR_APART, [triangle]) == [True]
    assert holds(kernel, FAR_APART, [triangle, path]) == [True, False]
    assert holds(kernel, FAR_APART, [path, triangle]) == [False, True]
    assert holds(kernel, FAR_APART, [path], sample=0) == [True]
    assert holds(kernel, FAR_APART, [path], sample=BOTH_ENDS) == [False]
    points = Context(Subject(SUBJECT.claim, 0), path.instance)
    assert holds(kernel, FAR_APART, [points]) == [True]
    assert holds(kernel, FAR_APART, [path]) == [False]


def test_a_ledger_is_not_about_another_class_on_the_same_tables():
    (path,) = contexts_of(PATH)
    ledger = Ledger([path], no_solver, None, {})
    assert ledger.is_about([path.with_new_objects()], None)
    assert not ledger.is_about([Context(Subject(SUBJECT.claim, 0), path.instance, 0, path.tables)], None)


def test_a_batch_may_mix_orders_and_classes(monkeypatch):
    def by_order(ledger):
        ledger.solve_by_order(three)

    three = t.conjoin((t.lt(x, y), t.lt(y, z)))
    assert holds(Kernel(SOLVER, Script(by_order)), three, contexts_of("A_", PATH)) == [True, False]
    points = contexts_of(PATH, subject=Subject(SUBJECT.claim, 0))
    monkeypatch.setattr("ballpress.encodings.tactics.enumeration.MOST_STEPS", -1)
    assert holds(Decider(SOLVER), FAR_APART, points + contexts_of(PATH)) == [True, False]


def test_an_answer_by_order_uses_neither_the_graph_nor_its_radii_nor_its_balls():
    r = t.var("r", RADIUS)
    gap = [t.has(t.SAMPLE, label, t.const(v, VERTEX)) for v, label in enumerate((1, 0, 1))]
    for formula, graphs in [
        (FAR_APART, (TRIANGLE, PATH)),
        (t.conjoin((t.le(t.const(2), r), t.le(r, LARGEST))), (TRIANGLE, PATH)),
        (t.conjoin(gap), (PATH, "Bo")),
    ]:
        kernel = Kernel(SOLVER, Script(lambda ledger, formula=formula: ledger.solve_by_order(formula)))
        assert [holds(kernel, formula, contexts_of(graph)) for graph in graphs] == [[True], [False]]


def test_an_answer_by_order_knows_that_only_a_ball_about_an_edge_is_empty():
    all_negative = forall([x], negative(x))
    ledger = Ledger(contexts_of(PATH), SOLVER, None, {})
    ledger.solve_by_order(all_negative)
    assert not ledger.unrefuted(all_negative).any()
    kernel = Kernel(SOLVER, Script(lambda ledger: ledger.solve_by_order(all_negative)))
    assert holds(kernel, all_negative, contexts_of(PATH, subject=Subject(MetricTree))) == [False]
    all_positive = forall([x], positive(x))
    kernel = Kernel(SOLVER, Script(lambda ledger: ledger.solve_by_order(all_positive)))
    assert holds(kernel, all_positive, contexts_of(PATH)) == [False]


def test_every_block_of_obligations_is_asked():
    true = [claim(t.eq(distance(x, y), t.const(k))) for k in range(3, 4 + 2 * OBLIGATIONS_PER_QUERY)]
    assert next(Kernel(SOLVER).witnesses(true, contexts_of(PATH))) is None
    assert next(Kernel(SOLVER).witnesses([*true, claim(FAR_APART)], contexts_of(PATH))) is not None


@pytest.mark.parametrize(
    ("formula", "sample", "picks", "only"),
    [
        (t.conjoin((FAR_APART, negative(z), t.lt(x, z), t.lt(z, y))), 0b101_010, {x: 0, z: 1, y: 2}, None),
        (FAR_APART, BOTH_ENDS, {x: 0, y: 2}, 0),
        (t.lt(t.const(2), x), 0, {x: 3}, None),
        (t.conjoin((positive(x), negative(y), t.eq(x, y))), BOTH_ENDS, {x: 0, y: 0}, None),
    ],
    ids=["not realizable", "another sample", "no vertex", "no solution"],
)
def test_a_false_lead_is_passed_over(formula, sample, picks, only):
    obligation = claim(formula)
    kernel = Kernel(SOLVER, Script(lead=Guess(obligation, obligation.witness(sample, picks))))
    assert list(kernel.witnesses([obligation], contexts_of(PATH), only)) == [None]


def test_a_true_lead_needs_no_solver():
    obligation = claim(FAR_APART)
    lead = Guess(obligation, obligation.witness(BOTH_ENDS, {x: 0, y: 2}))
    assert list(Kernel(no_solver, Script(lead=lead)).witnesses([obligation], contexts_of(PATH))) == [
        lead.witness
    ]


def test_a_reduction_cannot_be_forged_or_altered():
    with pytest.raises(TypeError):
        Reduction(object(), FAR_APART, None, ())
    with pytest.raises(AttributeError):
        Consequences(FAR_APART).keep([]).cases = ()


def test_no_rule_starts_from_a_formula_that_is_not_a_fact():
    rules, false = Consequences(FAR_APART), t.conjoin((negative(x), exists([z], negative(z))))
    assert rules.project(x, [false]) is rules.propagate([false]) is rules.name_witnesses(false) is TRUE
    assert rules.keep([false]).cases == rules.split(false, [false]).cases == (TRUE,)


def test_a_new_name_is_not_one_of_the_premise():
    (context,) = contexts_of(PATH)
    target, taken = realizing_concept(context), t.var("witness0", VERTEX)
    some_negative = exists([x], negative(x))
    assert (
        taken
        not in Consequences(t.conjoin((positive(taken), some_negative))).name_witnesses(some_negative).free
    )
    assert Consequences(negative(target.variables[0]), target).keep([target.definition]).cases == (TRUE,)


def test_a_pick_with_no_candidate_is_restricted_only_by_what_the_premise_names():
    slot = t.var("slot", SLOT)
    unseen = t.negate(t.has(t.SAMPLE, None, z))
    pick = replace(realizing_concept(contexts_of(PATH)[0]), variables=(z,), inhabited=unseen)
    rules = Consequences(t.conjoin((t.negate(exists([z], unseen)), t.eq(slot, x))))
    assert rules.restrict(pick, t.eq(z, x)) is t.has(t.SAMPLE, None, x)
    assert rules.restrict(pick, t.eq(z, slot)) is t.implies(t.filled(slot), t.has(t.SAMPLE, None, slot))
    for stranger in y, t.const(99, VERTEX):
        assert rules.restrict(pick, t.eq(z, stranger)) is TRUE
    assert rules.restrict(replace(pick, inhabited=positive(z)), t.eq(z, x)) is TRUE


def test_a_condition_on_an_empty_slot_is_a_case_apart():
    slot = t.var("slot", SLOT)
    rules, near = Consequences(t.le(slot, x)), t.le(distance(slot, x), t.ONE)
    filled = [t.conjoin((t.filled(slot), case)) for case in (near, t.negate(near))]
    assert rules.split(rules.distinguish(near), []).cases == (t.negate(t.filled(slot)), *filled)
    assert rules.distinguish(t.le(distance(slot, y), t.ONE)) is TRUE


def test_only_a_known_universal_is_specialized_and_only_at_a_vertex():
    slot, everywhere = t.var("slot", SLOT), forall([z], positive(z))
    rules = Consequences(t.conjoin((everywhere, exists([z], negative(z)), t.eq(slot, x))))
    assert rules.specialize(everywhere, x) is positive(x)
    for wrong in slot, t.const(99, VERTEX):
        assert rules.specialize(everywhere, wrong) is TRUE
    for wrong in forall([z], negative(z)), exists([z], negative(z)):
        assert rules.specialize(wrong, x) is TRUE


def test_a_universal_fact_says_nothing_of_an_empty_slot():
    slot = t.var("slot", SLOT)
    everywhere = forall([z], t.has(t.SAMPLE, None, z))
    premise = t.conjoin((everywhere, t.negate(t.has(t.SAMPLE, None, slot))))
    rules = Consequences(premise)
    relaxation = Relaxation(rules, [premise], lambda universal, labels: [slot])
    assert rules.propagate([*relaxation.relax(premise, [slot]), t.negate(t.filled(slot))]) is not FALSE
    (instance,) = relaxation.relax(everywhere, [slot])
    assert t.negate(t.filled(slot)) in t.disjuncts(instance)


@pytest.mark.parametrize(
    "levels",
    [
        [Level(x, FAR_APART), Level(y, TRUE)],
        [Level(x, TRUE), Level(y, FAR_APART), Level(x, TRUE)],
        [Level(t.var("#0", VERTEX), TRUE), Level(x, TRUE), Level(y, FAR_APART)],
    ],
    ids=["too late", "twice", "a stranger"],
)
def test_a_join_ignores_levels_out_of_scope(levels):
    assert Join([levels]).formulas == ()


def test_a_search_that_gives_up_refutes_nothing():
    join = Join([[Level(x, TRUE), Level(y, FAR_APART)]])
    large = Context(SUBJECT, Graph.from_networkx(nx.path_graph(15)))
    for contexts, budget in (contexts_of(TRIANGLE), 1), ([large], 1e9):
        ledger = Ledger(contexts, no_solver, None, {})
        assert ledger.search(join, np.ones(1, dtype=bool), budget) is None
        assert ledger.unrefuted(FAR_APART).all()


def test_a_search_finds_exactly_the_realizable_samples(monkeypatch):
    monkeypatch.setattr("ballpress.encodings.kernel.samples.BLOCKS_AT_ONCE", 1)
    contexts = contexts_of(PATH, TRIANGLE)
    ledger = Ledger(contexts, no_solver, None, {})
    for sample in range(64):
        atoms = [t.has(t.SAMPLE, bit // 3, t.const(bit % 3, VERTEX)) for bit in range(6)]
        exactly = t.conjoin(atom if sample >> bit & 1 else t.negate(atom) for bit, atom in enumerate(atoms))
        found = ledger.search(Join([[Level(None, exactly)]]), np.ones(2, dtype=bool), 1e9)
        realizable = [i for i, c in enumerate(contexts) if any(sample & ~m == 0 for m in c.concepts.masks)]
        assert {i: solution.sample for i, solution in found.items()} == dict.fromkeys(realizable, sample)


@pytest.mark.parametrize(("length", "expected"), [(69, [False]), (70, [True])])
def test_one_failing_sample_among_seventy_vertices(length, expected):
    formula = t.conjoin((positive(x), positive(y), t.le(t.const(length), distance(x, y))))
    context = Context(SUBJECT, Graph.from_networkx(nx.path_graph(70)))
    assert holds(Decider(no_solver if expected[0] else SOLVER), formula, [context]) == expected


def test_a_quantifier_sees_the_vertices_past_the_first_word():
    ledger = Ledger([Context(SUBJECT, Graph.from_networkx(nx.path_graph(70)))], no_solver, None, {})
    far_end = exists([y], t.conjoin((t.lt(x, y), t.le(t.const(69), distance(x, y)))))
    assert list(ledger.search(Join([[Level(x, far_end)]]), np.ones(1, dtype=bool), 1e9)) == [0]


def relaxed(premise, facts=None, instances=lambda universal, labels: list(labels), bounded=False):
    """Everything that the rules derive from the premise."""
    relaxation = Relaxation(Consequences(premise), facts or [premise], instances)
    named = list(relaxation.labels)
    return t.conjoin([*relaxation.relax(premise, named, bounded), *relaxation.congruences(named)])


a, b, radius = t.var("a", SLOT), t.var("b", SLOT), t.var("radius", RADIUS)
IF_FILLED = [t.implies(t.filled(a), positive(a)), t.implies(t.filled(b), negative(b))]


@pytest.mark.parametrize(
    "derived",
    [
        relaxed(t.negate(positive(x)), facts=[positive(x)]),
        relaxed(t.conjoin([*IF_FILLED, t.eq(a, b)])),
        relaxed(t.conjoin([IF_FILLED[0], t.disjoin((t.negate(positive(a)), t.lt(t.const(9), x)))])),
        relaxed(t.conjoin((negative(x), exists([z], t.conjoin((positive(z), t.le(z, y))))))),
        relaxed(
            forall([z], t.disjoin((t.le(z, t.const(2)), t.conjoin((positive(z), t.le(z, t.const(5))))))),
            instances=lambda universal, labels: [t.const(99, VERTEX)],
        ),
        relaxed(
            t.conjoin(
                (
                    t.eq(x, t.const(2)),
                    negative(x),
                    forall(
                        [radius], t.disjoin((t.le(radius, t.ONE), t.conjoin((positive(x), t.le(x, radius)))))
                    ),
                )
            )
        ),
    ],
    ids=["a false fact", "two empty slots", "an empty slot", "some vertex", "no vertex", "a radius"],
)
def test_the_relaxation_of_a_satisfiable_formula_is_satisfiable(derived):
    assert is_satisfiable(derived, contexts_of(TRIANGLE)[0])


def test_an_unnamed_vertex_is_bounded_by_what_is_known_of_its_own_label():
    negatives_are_small = forall([z], t.implies(negative(z), t.lt(z, t.ONE)))
    some_large_positive = exists([y], t.conjoin((positive(y), t.lt(t.ONE, y))))
    premise = t.conjoin((negatives_are_small, some_large_positive))
    assert is_satisfiable(relaxed(premise, bounded=True), contexts_of(PATH)[0])


def test_a_witness_under_a_universal_quantifier_gets_no_name():
    another = forall([x], exists([y], t.conjoin((positive(y), t.negate(t.eq(x, y))))))
    assert is_satisfiable(Consequences(another).name_witnesses(another), contexts_of(PATH)[0])


def test_the_ledger_cannot_be_written_to():
    ledger = Ledger(contexts_of(TRIANGLE, PATH), SOLVER, None, {})
    ledger.solve([claim(FAR_APART)], 0)
    ledger.unrefuted(FAR_APART)[:] = False
    assert ledger.unrefuted(FAR_APART).tolist() == [False, True]


def solved(lists, budget=1e9):
    ledger = Ledger(contexts_of(TRIANGLE, PATH), no_solver, None, {})
    found = ledger.search(Join(lists), np.ones(2, dtype=bool), budget)
    return found if found is None else sorted(found)


def test_a_radius_ranges_as_far_as_on_any_instance_of_the_batch():
    assert solved([[Level(radius, t.conjoin((t.lt(t.ONE, radius), t.le(radius, LARGEST))))]]) == [1]


def test_a_solution_on_one_instance_does_not_end_the_search_on_another():
    assert solved([[Level(None, t.eq(LARGEST, t.const(diameter)))] for diameter in (1, 2)]) == [0, 1]


def test_a_search_cut_short_by_any_budget_misses_no_sample(monkeypatch):
    monkeypatch.setattr("ballpress.encodings.kernel.samples.BLOCKS_AT_ONCE", 1)
    everything = [[Level(None, forall([x], positive(x)))]]
    assert {str(solved(everything, budget)) for budget in range(0, 1000, 50)} == {"None", "[0, 1]"}


def test_a_refutation_is_inherited_only_for_the_same_graph_class_sample_and_tables():
    def inherited(formula, contexts, sample=None):
        earlier = Ledger(contexts_of(PATH, TRIANGLE), SOLVER, sample, {})
        earlier.solve([claim(formula)], 0)
        earlier.solve([claim(formula)], 1)
        ledger = Ledger(contexts, no_solver, None, {})
        ledger.inherit(earlier, formula)
        forged = SimpleNamespace(sample=None, contexts=contexts, unrefuted=lambda _: np.array([False]))
        ledger.inherit(forged, formula)
        return (~ledger.unrefuted(formula)).tolist()

    assert inherited(FAR_APART, contexts_of(TRIANGLE, "Bo", PATH)) == [True, False, False]
    assert inherited(FAR_APART, contexts_of(PATH), sample=0) == [False]
    assert inherited(FAR_APART, contexts_of(TRIANGLE, subject=Subject(MetricTree))) == [False]
    assert inherited(t.lt(t.const(9), IntervalModel.start.term(x)), contexts_of(TRIANGLE)) == [False]


def test_a_quantifier_within_a_quantifier_is_tested():
    next_to_all = exists([x], forall([y], t.le(distance(x, y), t.ONE)))
    some_end = exists([x], t.conjoin((t.lt(x, t.ONE), exists([y], t.lt(t.ONE, distance(x, y))))))
    assert solved([[Level(None, t.conjoin((next_to_all, t.negate(some_end))))]]) == [0]


def test_an_empty_slot_is_in_no_sample():
    is_empty = t.negate(t.filled(a))
    for label in 0, 1, None:
        assert solved([[Level(a, is_empty), Level(None, t.has(t.SAMPLE, label, a))]]) == []


@pytest.mark.parametrize("outside", range(8))
def test_a_lone_sample_is_found_in_any_word_of_its_block(outside):
    ledger = Ledger([Context(SUBJECT, Graph.from_networkx(nx.path_graph(8)))], no_solver, None, {})
    vertex = t.const(outside, VERTEX)
    all_others = forall([x], t.disjoin((positive(x), t.eq(x, vertex))))
    formula = t.conjoin((all_others, t.negate(t.has(t.SAMPLE, None, vertex))))
    found = ledger.search(Join([[Level(None, formula)]]), np.ones(1, dtype=bool), 1e9)
    assert found[0].sample == (0xFF - (1 << outside)) << 8
