"""The mathematics of `majority-vote` and `boosting`, on every sample."""

import random
from fractions import Fraction
from itertools import product

import pytest
from concept_classes import NAMED, samples_of, set_systems, subsets
from hypothesis import given, settings

from ballpress.schemes.learning.compression import block_lists, parameters, pool
from ballpress.schemes.learning.compression.learner import Learner
from ballpress.schemes.learning.compression.pool import Pool
from ballpress.schemes.learning.compression.voting import Voting
from ballpress.schemes.set_system import SetSystem


def assert_round_trip(voting, sample, blocks, voters):
    kernel, info = voting.encode(blocks)
    assert max(map(len, blocks)) <= voting.s
    assert len(kernel) <= voting.kernel_size(voters) and info < 2 ** voting.bits(voters)
    labels = voting.reconstruct({x: sample[x] for x in kernel}, info)
    assert {x: labels[x] for x in sample} == sample


@pytest.mark.parametrize(
    ("name", "count", "values", "voters", "kernel", "lists", "bits", "rounds"),
    [
        ("thresholds-6", 256, "0 1", 1, 1, 2, 1, 1),
        ("singletons-5", 111, "0 1/2 2/3", 3, 5, 4112, 13, 3),
        ("intervals-6", 496, "0 1/6 1", 1, 2, 4, 2, 1),
        ("warmuth", 176, "0 1/3 2/3", 3, 5, 4112, 13, 5),
        ("cube-3", 27, "0 1/3 2/3", 3, 3, 350, 9, 3),
        ("fano-lines", 771, "0 1/3 1/2 1", 1, 3, 8, 3, 1),
        ("C5", 192, "0 1/5 3/5 3/4", 3, 5, 17602, 15, 3),
        ("permutations", 34, "0 1/3 1", 1, 2, 4, 2, 1),
    ],
)
def test_known_parameters(name, count, values, voters, kernel, lists, bits, rounds):
    voting = Voting(NAMED[name])
    samples = list(voting.learner.samples())
    assert len(samples) == count
    least = [min(Pool(voting.learner, sample, s).value() for sample in samples) for s in range(voting.s + 1)]
    assert least == [Fraction(value) for value in values.split()]
    assert (voting.voters, voting.kernel_size(voters), voting.bits(voters)) == (voters, kernel, bits)
    assert block_lists.count_lists(kernel, voting.s, voters) == lists
    assert max(len(voting.boost(sample)) for sample in samples) == rounds


@settings(max_examples=60)
@given(set_systems(labels=3) | set_systems())
def test_every_sample_comes_back(system):
    voting = Voting(system)
    assert voting.s <= parameters.block_size_bound(system)
    for sample in samples_of(system):
        assert_round_trip(voting, sample, voting.least_majority(sample), voting.voters)
        assert_round_trip(voting, sample, voting.boost(sample), parameters.rounds_bound(len(sample)))


def test_the_pool_is_that_of_all_blocks():
    rng = random.Random(0)
    for _ in range(200):
        system = SetSystem([rng.randrange(2) for _ in range(9)] for _ in range(rng.randint(1, 60)))
        target = rng.choice(system.rows)
        found = Pool(Learner(system), {x: target[x] for x in rng.sample(range(9), 8)}, 4)
        first_blocks = {}
        for block in subsets(found.points, found.s):
            hypothesis = next(row for row in system.rows if all(row[x] == target[x] for x in block))
            first_blocks.setdefault(hypothesis, block)
        assert found.blocks == list(first_blocks.values())
        assert found.s == 4 or found.is_perfect()


def test_blocks_of_the_vc_dimension_are_not_enough():
    """Section 3 of the paper says d where it means s."""
    voting = Voting(SetSystem(["01", "10", "11"]), s=1)
    assert voting.pool({0: 1, 1: 1}).value() == Fraction(1, 2)
    assert voting.least_majority({0: 1, 1: 1}) is None


def test_lists_of_blocks_are_numbered_without_gaps():
    kernel, s = [2, 5, 7, 9], 2
    lists = [list(blocks) for t in (1, 3) for blocks in product(subsets(kernel, s), repeat=t)]
    decoded = [block_lists.decode(kernel, info, s) for info in range(block_lists.count_lists(4, s, 3))]
    assert sorted(decoded) == sorted(lists)
    for blocks in lists:
        assert block_lists.decode(*block_lists.encode(blocks, s), s) == (blocks if any(blocks) else [()])


@pytest.mark.parametrize("growth_steps", [0, 300, pool.GROWTH_STEPS])
def test_large_classes_stay_within_the_proven_bounds(growth_steps, monkeypatch):
    monkeypatch.setattr(pool, "GROWTH_STEPS", growth_steps)
    rng = random.Random(0)
    for density in (0.05, 0.5, 0.95):
        system = SetSystem([rng.random() < density for _ in range(30)] for _ in range(150))
        voting = Voting(system)
        assert not voting.small
        for row in (system.rows[-1], *rng.sample(system.rows, 3)):
            sample = dict(enumerate(row))
            assert voting.pool(sample).value() >= Fraction(2, 3)
            assert_round_trip(voting, sample, voting.least_majority(sample), voting.voters)
            assert_round_trip(voting, sample, voting.boost(sample), voting.voters)
