"""The four schemes for finite classes, through the checker."""

import random
from collections import Counter
from itertools import combinations

import pytest
from concept_classes import NAMED, all_classes, samples_of

from ballpress.schemes import ANY_CODE
from ballpress.schemes.learning.compression import block_lists
from ballpress.schemes.learning.compression.halving import halve
from ballpress.schemes.learning.compression.learner import Learner, vote
from ballpress.schemes.learning.compression.maximum import Cubes
from ballpress.schemes.learning.compression.voting import Voting
from ballpress.schemes.learning.schemes import Boosting, Halving, MajorityVote, Maximum
from ballpress.verifier import Certified, InputError, Refuted, SetSystem, certify, compress, reconstruct, run

HALVING_SIZES = {
    "thresholds-6": 2,
    "singletons-5": 1,
    "intervals-6": 3,
    "warmuth": 3,
    "cube-3": 3,
    "fano-lines": 2,
    "C5": 3,
    "permutations": 2,
}
GENERAL = ["majority-vote", "boosting", "halving"]
SMALL = {n: all_classes(n) for n in (1, 2, 3)}


def variant(base, **declarations):
    return type(f"Forced{base.__name__}", (base,), declarations)


def reason(verdict):
    """Why the scheme is refuted, or None if it is certified."""
    assert isinstance(verdict, Certified | Refuted)
    return verdict.counterexamples[0].trial.reason if isinstance(verdict, Refuted) else None


def check(scheme, system, **options):
    return reason(certify(scheme, concepts=system, jobs=1, **options))


def is_maximum(system):
    try:
        Cubes(system)
    except InputError:
        return False
    return True


@pytest.mark.parametrize("scheme", GENERAL)
@pytest.mark.parametrize("name", HALVING_SIZES)
def test_certified_on_the_named_classes(scheme, name):
    assert check(scheme, NAMED[name]) is None


@pytest.mark.parametrize("scheme", [*GENERAL, "maximum"])
def test_certified_by_whole_queries(scheme):
    assert check(scheme, NAMED["at-most-2-of-5"], simplify=False) is None


@pytest.mark.parametrize("scheme", [*GENERAL, "maximum"])
def test_certified_on_every_class_of_three_points(scheme):
    classes = [system for n in SMALL for system in SMALL[n] if scheme != "maximum" or is_maximum(system)]
    assert reason(certify(scheme, graphs=classes, jobs=1)) is None


@pytest.mark.parametrize("scheme", GENERAL)
@pytest.mark.parametrize("radius", [None, 1])
def test_certified_on_balls(scheme, radius):
    assert reason(certify(scheme, family="connected", up_to=4, radius=radius, jobs=1)) is None


FORCED = [
    ("warmuth", 2, 1, False),
    ("warmuth", 1, 5, False),
    ("cube-3", 2, 1, False),
    ("C5", 2, 3, False),
    ("fano-lines", 2, 3, False),
    ("warmuth", 2, 3, True),
    ("cube-3", 2, 3, True),
    ("C5", 2, 5, True),
    ("fano-lines", 3, 1, True),
    ("thresholds-6", 1, 1, True),
]


@pytest.mark.parametrize(("name", "s", "T", "enough"), FORCED)
def test_forced_parameters(name, s, T, enough):
    assert check(variant(MajorityVote, s=s, T=T), NAMED[name]) == (None if enough else "stuck")


@pytest.mark.parametrize(
    ("name", "s", "T", "enough"),
    [row for row in FORCED if row[2] == 1 or row[0] == "cube-3"],  # the others have too many bits to try
)
def test_forced_parameters_with_no_compressor(name, s, T, enough):
    class SomeList(MajorityVote):
        compress = ANY_CODE

        def reconstruct(self, code):
            lists = block_lists.count_lists(len(code.vertices), s, T)
            return dict(enumerate(self.voting.reconstruct(code.labels, code.info % lists)))

    assert (check(variant(SomeList, s=s, T=T), NAMED[name]) is None) == enough


def test_boosting_needs_five_rounds_on_warmuths_class():
    assert [check(variant(Boosting, T=T), NAMED["warmuth"]) for T in (4, 5)] == ["stuck", None]


@pytest.mark.parametrize(("name", "size"), HALVING_SIZES.items())
def test_least_halving_sizes(name, size):
    assert [check(variant(Halving, size=k), NAMED[name]) for k in (size - 1, size)] == ["too-large", None]


@pytest.mark.parametrize("name", ["thresholds-6", "intervals-6", "at-most-2-of-5", "cube-3", "one-concept"])
def test_maximum_classes(name):
    assert check("maximum", NAMED[name]) is None


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("warmuth", "not maximum: with VC-dimension 2 on 5 points it would have 16 concepts, and it has 10"),
        ("singletons-5", "not maximum"),
        ("permutations", "labels"),
    ],
)
def test_other_classes_are_refused(name, message):
    with pytest.raises(InputError, match=message):
        check("maximum", NAMED[name])


def test_the_number_of_maximum_classes():
    assert Counter(n for n in SMALL for system in SMALL[n] if is_maximum(system)) == {1: 3, 2: 9, 3: 49}


@pytest.mark.slow
def test_the_maximum_classes_on_four_points():
    classes = list(filter(is_maximum, all_classes(4)))
    assert len(classes) == 833
    assert reason(certify("maximum", graphs=classes)) is None


@pytest.mark.parametrize("scheme", [*GENERAL, "maximum"])
def test_a_real_sample_of_a_large_class(scheme):
    ends = [(0, 0), *combinations(range(41), 2)]
    system = SetSystem([a <= x < b for x in range(40)] for a, b in ends)
    sample = {x: int(11 <= x < 29) for x in random.Random(0).sample(range(40), 30)}
    code = compress(scheme, system, sample=sample)
    labels = reconstruct(scheme, system, code).labels
    assert {x: labels[x] for x in sample} == sample
    assert len(code.vertices) <= (9 if scheme == "halving" else 2)
    assert run(scheme, system, sample=sample)


class AcceptsHalf(MajorityVote):
    """Lists have odd length, so a tie is played by the reconstructor leaving out a third block."""

    T = 3

    def blocks(self, sample):
        pool = self.voting.pool(sample.labels)
        if not pool.is_perfect():
            for i, j in combinations(range(len(pool.right)), 2):
                if (pool.right[i] | pool.right[j]).bit_count() == len(pool.points):
                    return [pool.blocks[i], pool.blocks[j], pool.blocks[j]]
        return pool.majority()

    def reconstruct(self, code):
        blocks = block_lists.decode(sorted(code.vertices), code.info, self.voting.s)
        hypotheses = [self.voting.learner.learn({x: code.labels[x] for x in block}) for block in set(blocks)]
        return dict(enumerate(map(vote, zip(*hypotheses))))


class LearnsTheKernel(MajorityVote):
    def reconstruct(self, code):
        return dict(enumerate(self.voting.learner.learn(code.labels)))


class Unweighted(Voting):
    def weights(self, mistakes):
        return dict.fromkeys(range(len(mistakes)), 1)


class NeverReweights(Boosting):
    @property
    def voting(self):
        return self.shared(Unweighted)


class DropsAtEveryPoint(Halving):
    def compress(self, sample):
        mistakes = []

        def correction(x, prediction):
            if sample.label(x) not in (None, prediction):
                mistakes.append(x)
            return sample.label(x)

        halve(self.shared(Learner), correction)
        return mistakes


class VotesAtTheEnd(Halving):
    def reconstruct(self, code):
        alive = [row for row in self.concepts.rows if all(row[x] == k for x, k in code.labels.items())]
        return dict(enumerate(map(vote, zip(*alive))))


class KeepsTheFirst(Maximum):
    def compress(self, sample):
        return sorted(sample.vertices)[: self.size]


class LearnsEveryCode(Maximum):
    def reconstruct(self, code):
        return [x for x, label in enumerate(self.cubes.learner.learn(code.labels)) if label]


@pytest.mark.parametrize(
    ("mutant", "rows", "sample"),
    [
        (AcceptsHalf, "011 101 110 111", "111"),
        (LearnsTheKernel, "011 101 110 111", "111"),
        (NeverReweights, "011 101 110 111", "111"),
        (DropsAtEveryPoint, "01 10", "01"),
        (VotesAtTheEnd, "001 010 011 110", "*11"),
        (KeepsTheFirst, "00 01 10", "01"),
        (LearnsEveryCode, "00 01 11", "01"),
    ],
)
def test_mutants_are_refuted_on_a_smallest_class(mutant, rows, sample):
    system = SetSystem(rows.split())
    labels = {x: int(label) for x, label in enumerate(sample) if label != "*"}
    assert labels in samples_of(system)
    assert not run(mutant, system, sample=labels)
    expected = "stuck" if mutant is NeverReweights else "inconsistent"
    assert check(mutant, system) == check(mutant, system, simplify=False) == expected
    smaller = [
        c for n in range(1, system.n) for c in SMALL[n] if not issubclass(mutant, Maximum) or is_maximum(c)
    ]
    assert reason(certify(mutant, graphs=smaller, jobs=1)) is None
