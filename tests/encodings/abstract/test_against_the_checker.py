"""Whatever is proved must pass the bounded checker."""

import pytest
from engine import first_failure
from generated_schemes import LazySide, conditions, designs, evaluate, scheme_of
from hypothesis import example, given, settings
from hypothesis import strategies as st
from proving import is_proved, shorten

from ballpress.schemes import Lemma, tuples
from ballpress.schemes.balls.hyperbolic import Hyperbolic
from ballpress.schemes.balls.interval import Interval

ROUNDS = 14  # enough for the unchanged schemes


def agree(claim, order, radius=None):
    with pytest.MonkeyPatch.context() as monkeypatch:
        shorten(monkeypatch, ROUNDS)
        proved = is_proved(claim, radius)
    assert not proved or first_failure(claim, order, radius=radius) is None
    return proved


def hyperbolic(outward, inward, rounding, reach):
    class Varied(Hyperbolic):
        @property
        def slack(self):
            return self.geometry.twice_delta() + outward, self.geometry.twice_delta() + 1 + inward

        def middle_ball(self, u, v):
            r = (self.graph.distance(u, v) + 1 + rounding) // 2
            return self.graph.ball((self.graph.ball(u, r) & self.graph.ball(v, r)).any(), r + reach)

    return Varied


def interval(first, last, left, right):
    def key(name):
        return getattr(Interval.model, name)

    class Varied(Interval):
        def farthest_pair(self, sample):
            return sample.positive.argmin(key(first)), sample.positive.argmax(key(last))

        def bounders(self, sample):
            x = self.wide_balls.realizing(sample).any().centre
            p = sample.negative.where(lambda z: self.model.left_of(z, x)).argmax(key(left))
            q = sample.negative.where(lambda z: self.model.left_of(x, z)).argmin(key(right))
            return p, q

    return Varied


shifts, ends = st.integers(-1, 1), st.sampled_from(["start", "end"])


@settings(max_examples=5, deadline=None)
@given(shifts, shifts, shifts, shifts)
@example(0, 0, 0, 0)
@example(-1, 1, 0, 1)
def test_variations_of_the_hyperbolic_scheme(outward, inward, rounding, reach):
    proved = agree(hyperbolic(outward, inward, rounding, reach), 5)
    if rounding == 0 and reach >= 0 and outward + reach >= 0 and inward - reach >= 0:
        assert proved


@settings(max_examples=4, deadline=None)
@given(st.tuples(ends, ends, ends, ends), st.integers(1, 2))
@example(("end", "start", "end", "start"), 2)
def test_variations_of_the_interval_scheme(keys, radius):
    assert agree(interval(*keys), 6, radius) == (keys == ("end", "start", "end", "start"))


def lemma_of(premise, conclusion):
    class Generated(Lemma):
        def statement(self, sample):
            side = LazySide(None, self, sample)
            *picks, candidate = tuples(self.vertices, self.vertices, self.vertices).each()
            holds = [
                side.functions["if"](evaluate(c, side, picks, candidate), True, False)
                for c in (premise, conclusion)
            ]
            return holds[0].implies(holds[1])

    return Generated


@settings(max_examples=25, deadline=None)
@given(conditions(), conditions())
def test_generated_lemmas(premise, conclusion):
    agree(lemma_of(premise, conclusion), 5)


@pytest.mark.slow
@settings(max_examples=400, deadline=None)
@given(conditions(), conditions())
def test_many_generated_lemmas(premise, conclusion):
    agree(lemma_of(premise, conclusion), 5)


@pytest.mark.slow
@settings(max_examples=150, deadline=None)
@given(designs())
def test_generated_schemes(design):
    agree(scheme_of(design), 5)
