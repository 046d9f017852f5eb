"""A lazy value means what the plain one does. Each case is a lemma that says so, on every sample."""

import copy
import math
import operator
from fractions import Fraction

import numpy as np
import pytest
from engine import first_failure

from ballpress.schemes import Lemma, all_of, any_of, if_else, maximum, minimum, tuples

GRAPHS = ["@", "Bg", "Cs"]


def holds(statement):
    lemma = type("Claimed", (Lemma,), {"statement": statement})
    failures = [first_failure(lemma, GRAPHS, simplify=simplify) for simplify in (True, False)]
    assert bool(failures[0]) == bool(failures[1])
    return failures[0] is None


NUMBERS = {
    "arithmetic": lambda a, b: (a - 2 * b) * (b + 1) - -a,
    "floor": lambda a, b: (a - b) // 2 + (a - b) % 3,
    "by a pick": lambda a, b: a // (b + 1) + a % (b - 7),
    "abs": lambda a, b: abs(a - b) + ~copy.deepcopy(a),
    "past 64 bits": lambda a, b: (a * 2**40 * 2**40 + b) % 7 + (a + 10**30) // 10**30,
    "true division": lambda a, b: math.ceil((a + b) / 2),
    "floats": lambda a, b: (a <= 1.5) + (b * 0.5 == 1) + (a == Fraction(2)),
    "bits": lambda a, b: (1 << a | b) ^ a & 1,
    "counting": lambda a, b: sum([a < b, a == b, b > 0]),
    "numpy": lambda a, b: np.int64(2) * a + np.arange(5)[b],
    "membership": lambda a, b: (a in [b, 2]) + (a in {0, 3}) + (b in range(2)),
    "sorting": lambda a, b: sorted([b, a, 1])[1],
    "truth": lambda a, b: (a and b) or 9,
    "no number": lambda a, b: (a == "0") + (a == None) + (b != ()),  # noqa: E711
}


@pytest.mark.parametrize("expression", NUMBERS.values(), ids=NUMBERS)
def test_numbers(expression):
    def statement(self, sample):
        a, b = self.vertices.pairs().each()
        return expression(a, b) == expression(a.value, b.value)

    assert holds(statement)


def test_these_lemmas_can_fail():
    assert not holds(lambda self, sample: self.vertices.each() // 2 == 0)


KEYS = {
    "tuple": lambda d, v: (d(0, v), -v),
    "list": lambda d, v: [d(0, v), -v],
    "nested": lambda d, v: ((d(0, v), -v), 0),
    "float": lambda d, v: d(0, v) / 3 - v,
    "text": lambda d, v: f"{v % 2}",
    "branching": lambda d, v: 0 if d(0, v) > 1 else v,
    "table": lambda d, v: {0: 5, 1: 2.5, 2: math.inf, 3: 2.5}[v],
}


@pytest.mark.parametrize("key", KEYS.values(), ids=KEYS)
def test_every_tie_of_a_key_and_no_other(key):
    def statement(self, sample):
        best = sample.positive.minimizing(lambda v: key(self.graph.distance, v))
        keys = {v: key(self.graph.distance, v) for v in sample.positive}
        return set(best) == {v for v in keys if keys[v] == min(keys.values())}

    assert holds(statement)


SET_OPERATORS = [operator.and_, operator.or_, operator.sub, operator.xor]
SET_OPERATORS += [operator.le, operator.lt, operator.ge, operator.gt, operator.eq, operator.ne]


@pytest.mark.parametrize("op", SET_OPERATORS)
@pytest.mark.parametrize("kind", [set, frozenset, None])
def test_sets(op, kind):
    def statement(self, sample):
        other = kind({0, 2, 9}) if kind else sample.vertices.without(0)
        results = op(sample.positive, other), op(other, sample.positive)
        a, b = frozenset(sample.positive), other if kind else frozenset(other)
        return results == (op(a, b), op(b, a)) and (kind is None or type(results[1]) is type(op(b, a)))

    assert holds(statement)


def test_an_empty_pick_is_in_no_set():
    def statement(self, sample):
        before_a_negative = self.vertices.where(lambda v: sample.negative.has(self.graph.successor(v)))
        p = sample.positive.any_or_none()
        return p.exists | ~any_of(part.has(p) for part in (before_a_negative, self.vertices, sample.vertices))

    assert holds(statement)


def test_empty_picks():
    def statement(self, sample):
        p, q = sample.positive.any_or_none(), sample.negative.any_or_none()
        lazy = [
            p.otherwise(q),
            p.when(q.exists),
            if_else(p.exists, q, None),
            p == q,
            p == -1,
            p.holds(lambda v: v > 0),
        ]
        p, q = p.value, q.value
        plain = [
            q if p is None else p,
            None if q is None else p,
            None if p is None else q,
            p == q,
            False,
            p != 0,
        ]
        return [value.value for value in lazy] == plain

    assert holds(statement)


def test_counting_and_tuples():
    def statement(self, sample):
        d = self.graph.distance
        lazy = [sample.vertices.at_least(k) for k in range(4)]
        lazy.append(
            tuples(sample.positive, sample.negative).all(lambda p, z: minimum(d(p, z), 3) > maximum(p, 1))
        )
        plain = [len(sample.vertices) >= k for k in range(4)]
        plain.append(all(min(d(p, z), 3) > max(p, 1) for p in sample.positive for z in sample.negative))
        return all_of(a == b for a, b in zip(lazy, plain))

    assert holds(statement)


def test_an_error_counts_only_on_a_candidate():
    def inverse(members):
        return members.all(lambda v: 6 // v > 0)

    assert holds(lambda self, sample: inverse(sample.positive.without(0)))
    assert not holds(lambda self, sample: inverse(sample.positive))


def test_an_empty_pick_is_used_only_if_there_is_a_candidate():
    def using(members):
        def statement(self, sample):
            p = sample.positive.any_or_none()
            return members(self, sample).all(lambda v: self.graph.distance(v, p) >= 0)

        return statement

    assert holds(using(lambda self, sample: sample.positive))
    assert not holds(using(lambda self, sample: self.vertices))


@pytest.mark.parametrize(
    "slip",
    [
        lambda sample, v: sample.positive.exists,
        lambda sample, v: True if sample.positive.exists else None,
        lambda sample, v: sample.positive.has,
        lambda sample, v: [sample.positive.has(v)],
        lambda sample, v: (sample.positive.has(w) for w in [v]),
        lambda sample, v: sample.positive.each() == v,
    ],
)
def test_a_slip_in_a_condition_is_not_taken_for_true(slip):
    class Slipped(Lemma):
        def statement(self, sample):
            return self.vertices.all(lambda v: slip(sample, v))

    assert first_failure(Slipped, ["@"]).reason == "raised"


READS = [
    lambda sample, p: bool(sample.positive),
    lambda sample, p: list(sample.vertices),
    lambda sample, p: sample.positive <= {0} and p in sample.positive,
    lambda sample, p: next(iter(sample.negative), None),
    lambda sample, p: len(sample.positive) and p in sample.positive,
    lambda sample, p: sample.positive.isdisjoint(sample.negative),
]


@pytest.mark.parametrize("second", READS)
@pytest.mark.parametrize("first", READS)
def test_no_order_of_reads_looks_like_chance(first, second):
    class Reads(Lemma):
        def statement(self, sample):
            p = self.vertices.each()
            first(sample, p), second(sample, p)
            return True

    assert first_failure(Reads, ["A_", "Bg"]) is None
