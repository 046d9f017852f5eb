"""What the terms mean: small true statements are proved, and nearby false ones are not."""

import pytest
from engine import first_failure
from proving import is_proved, proof_of, shorten, theorem

from ballpress.encodings.abstract.query import satisfiable
from ballpress.encodings.abstract.theory import Blocked
from ballpress.encodings.solver import Undecided
from ballpress.schemes import Geometry, Lemma, number, relation
from ballpress.schemes.balls.hyperbolic import Hyperbolic
from ballpress.schemes.language.geometry import Metric, Numbering


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    shorten(monkeypatch, 8)


def lemma(statement, **declarations):
    return type("Statement", (Lemma,), {"statement": statement, **declarations})


def of_a_vertex(condition):
    return lemma(lambda self, sample: self.vertices.all(condition))


def has_a_positive_pick(self, sample):
    return sample.positive.any_or_none().exists


TRUE_AND_FALSE = {
    "range": (of_a_vertex(lambda v: v < Numbering.order()), of_a_vertex(lambda v: v + 1 < Numbering.order())),
    "any order": (of_a_vertex(lambda v: v + 1 > 0), of_a_vertex(lambda v: v < 5)),
    "floor": (of_a_vertex(lambda v: (-1 - v) // 2 < 0), of_a_vertex(lambda v: (0 - v) // 2 == 0 - v // 2)),
    "remainder": (of_a_vertex(lambda v: (-1 - v) % 3 >= 0), of_a_vertex(lambda v: (0 - v) % 3 <= 0)),
    "empty pick": (
        lemma(lambda self, sample: has_a_positive_pick(self, sample) == sample.positive.exists()),
        lemma(has_a_positive_pick),
    ),
    "labels": (
        lemma(lambda self, sample: ~(sample.positive & sample.negative).exists()),
        lemma(lambda self, sample: self.vertices.all(sample.vertices.has)),
    ),
    "radii": (
        lemma(lambda self, sample: self.balls.all(lambda b: b.radius <= Metric.largest_radius())),
        lemma(lambda self, sample: self.balls.all(lambda b: b.radius < Metric.largest_radius())),
    ),
    "realizable": (
        lemma(lambda self, sample: (self.vertices - sample.negative).exists()),
        lemma(lambda self, sample: (self.vertices - sample.negative).exists(), mid_edge=True),
    ),
    "variants": (
        lemma(lambda self, sample: self.variant < 2, variants=(0, 1)),
        lemma(lambda self, sample: self.variant < 2, variants=(0, 1, 2)),
    ),
}


@pytest.mark.parametrize("name", TRUE_AND_FALSE)
def test_the_true_one_is_proved_and_the_false_one_is_not(name):
    true, false = TRUE_AND_FALSE[name]
    assert is_proved(true)
    assert first_failure(false, 6) is not None
    assert not is_proved(false)


def test_a_lemma_about_samples_is_not_assumed_of_a_wider_class():
    def one_positive(self, sample):
        return ~sample.positive.at_least(2)

    points = lemma(one_positive, radius=0)
    assert not is_proved(lemma(one_positive, axioms=(points,)))
    vertex_balls, mid_edge = TRUE_AND_FALSE["realizable"]
    assert not is_proved(lemma(mid_edge.statement, mid_edge=True, axioms=(vertex_balls,)))


def test_tables_of_one_name_are_kept_apart():
    class First(Geometry):
        @number
        def abs(self, v):
            return v

    class Second(Geometry):
        @number
        def abs(self, v):
            return v + 1

        @relation
        def größer(self, v):
            return v > 0

    assert not is_proved(of_a_vertex(lambda v: First.abs(v) == Second.abs(v)))
    assert is_proved(of_a_vertex(lambda v: (Second.größer(v) & (First.abs(v) > 1)).implies(First.abs(v) > 0)))


def test_contradictory_axioms_give_no_proof():
    class Empty(Hyperbolic):
        axioms = (of_a_vertex(lambda v: v + 1 <= 0),)

    with pytest.raises(Blocked, match="contradict a run"):
        proof_of(Empty)


def test_a_product_is_outside_the_logic():
    with pytest.raises(Blocked, match="multiplies two unknown numbers"):
        proof_of(of_a_vertex(lambda v: v * v >= 0))


def test_a_claim_that_remembers_an_earlier_run_gives_no_proof():
    runs = []

    class Remembering(Lemma):
        def __init__(self):
            runs.append(self)
            self.bound = len(runs)

        def statement(self, sample):
            return self.vertices.all(lambda v: v + self.bound > 0)

    with pytest.raises(Blocked, match=r"runs\.append"):
        proof_of(Remembering)


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def run(self, commands):
        return self.answer


@pytest.mark.parametrize("answer", ["unknown\n", "", '(error "line 1")\nunsat\n'])
def test_only_a_clear_answer_counts(answer):
    with pytest.raises(Undecided):
        satisfiable(Answering(answer), "")


def test_the_second_reading_decides():
    prover = theorem(TRUE_AND_FALSE["range"][0]).prover()
    prover.solvers = prover.solvers._replace(confirm=lambda: Answering("unknown"))
    with pytest.raises(Blocked, match="answered unknown"):
        prover.prove()
