"""The fewest samples that share a code and that no answer serves.

This is a set cover, in which each sample rules out some answers. The samples are too many to list. So the
search takes an answer that is still left, and asks in turn each sample for each bit that would rule it out.
What has been asked of one sample is its demand.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.reference.overloads import Answers, Sharers

MOST_STEPS = 200_000  # some seconds; after that the fewest that were found are given


class Overload(NamedTuple):
    sharers: Sharers
    samples: list[int]
    are_fewest: bool


class _OutOfSteps(Exception):
    pass


def some_samples(answers: Answers, sharers: Sharers) -> Overload:
    """Samples of an overloaded code that no answer serves, found without any search."""
    demands: list[int] = []
    for bit in members_of(answers.conflict(sharers.union)):
        at = next((i for i, demand in enumerate(demands) if sharers.has(demand | 1 << bit)), len(demands))
        demands[at : at + 1] = [sum(demands[at : at + 1]) | 1 << bit]
    return Overload(sharers, _samples_for(answers, sharers, demands), are_fewest=False)


def fewest_samples(answers: Answers, overloaded: Sequence[Sharers]) -> Overload:
    """The fewest for any of these codes, and for the first code that has so few."""
    search = _Search(answers)
    found = some_samples(answers, overloaded[0])
    is_one_enough = not all(map(answers.can_serve, answers.context.concepts.masks))
    try:
        for count in range(1 if is_one_enough else 2, len(found.samples)):
            for sharers in overloaded:
                if demands := search.demands(sharers, count):
                    return Overload(sharers, _samples_for(answers, sharers, demands), are_fewest=True)
    except _OutOfSteps:
        return found
    return found._replace(are_fewest=True)


class _Search:
    def __init__(self, answers: Answers) -> None:
        self.answers, self.steps = answers, 0

    def demands(self, sharers: Sharers, count: int) -> tuple[int, ...] | None:
        """Demands on so many of these samples that together rule out every answer, if there are any."""
        answers, union, has = self.answers, sharers.union, cache(sharers.has)
        common = mask_of(bit for bit in members_of(union) if not has(0, 1 << bit))
        against = [union & ~answer.tolerated for answer in answers.listed]

        @cache
        def extend(demands: tuple[int, ...]) -> tuple[int, ...] | None:
            self.steps += 1
            if self.steps > MOST_STEPS:
                raise _OutOfSteps
            left = answers.serving(reduce(or_, demands))
            if not left:
                return demands
            for bit in members_of(min((against[i] for i in members_of(left)), key=int.bit_count)):
                for i, demand in enumerate(demands):
                    grown = (*demands[:i], demand | 1 << bit, *demands[i + 1 :])
                    if has(grown[i]) and (found := extend(tuple(sorted(grown)))):
                        return found
            return None

        return extend((common,) * count)


def _samples_for(answers: Answers, sharers: Sharers, demands: Sequence[int]) -> list[int]:
    """Small samples that meet the demands, less any that the others make needless."""
    needed = answers.conflict(reduce(or_, demands))
    samples = sorted({_smallest(sharers, demand & needed) for demand in demands})
    for sample in samples[::-1]:
        others = [other for other in samples if other != sample]
        if others and not answers.can_serve(reduce(or_, others)):
            samples = others
    return samples


def _smallest(sharers: Sharers, sample: int) -> int:
    """One that has these bits, and no part of which does."""
    without = 0
    for bit in reversed(members_of(sharers.union & ~sample)):
        if sharers.has(sample, without | 1 << bit):
            without |= 1 << bit
        else:
            sample |= 1 << bit
    return sample
