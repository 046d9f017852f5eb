"""Holding the engine to the reference interpreter, on the claim and the instances at hand.

A failure that shows here is a counterexample, whatever the engine says.
"""

from __future__ import annotations

from collections import Counter
from itertools import islice
from math import prod
from random import Random

from ballpress.schemes.graph import Instance
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context, variants_of
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.choices import Chooser
from ballpress.schemes.reference.exhaustive import failing_sample, realizable_samples, spot_check
from ballpress.schemes.reference.outcomes import STEPS, first_side
from ballpress.schemes.reference.trials import attempt, attempts, start
from ballpress.schemes.trial import Trial

SMALLEST_ORDER = 3  # up to here every sample is run, under every choice unless those are many
SMALLEST_INSTANCES = 4  # of each such order
MOST_SMALLEST_SAMPLES = 64  # a class with many labels has more
MOST_WAYS = 16  # of the choices on one sample; the ties of many slots multiply to millions
RANDOM_SAMPLES = 6  # on each larger instance that is taken; fewer on those of hundreds of vertices


class CrossCheck:
    """It takes the first instances of each order, and later ones ever more rarely."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._seen: Counter[int] = Counter()

    def failing_trial(self, instance: Instance) -> Trial | None:
        self._seen[instance.n] += 1
        count = self._seen[instance.n]
        is_smallest = instance.n <= SMALLEST_ORDER and count <= SMALLEST_INSTANCES
        is_a_power_of_four = count.bit_count() == 1 and count.bit_length() % 2 == 1
        if not (is_smallest or is_a_power_of_four):
            return None
        for context in variants_of(self.subject, instance):
            trial = _on_every_sample(context) if is_smallest else _on_random_samples(context, Random(count))
            if trial is not None:
                return trial
        return None


def _on_every_sample(context: Context) -> Trial | None:
    samples = list(islice(realizable_samples(context.concepts), MOST_SMALLEST_SAMPLES))
    for sample in samples:
        spot_check(context, sample, Random(sample))
    failing = failing_sample(context, [sample for sample in samples if _has_few_ways(context, sample)])
    if failing is None:
        return None
    context = context.anew()
    trials = attempts(context, start(context, sample_labels(failing, context.n)))
    return next((trial for trial in trials if trial.reason is not None), None)


def _has_few_ways(context: Context, sample: int) -> bool:
    """As far as its first run shows."""
    if context.subject.any_code:
        return True
    chooser = Chooser()
    STEPS[first_side(context)](context, sample, chooser)
    return prod(made.options for made in chooser.made) <= MOST_WAYS


def random_sample(context: Context, random: Random) -> int:
    density = random.uniform(0.1, 1)
    support = context.bits_of(v for v in range(context.n) if random.random() < density)
    return random.choice(context.concepts.masks) & support


def _on_random_samples(context: Context, random: Random) -> Trial | None:
    for _ in range(min(RANDOM_SAMPLES, 1 + 200 // context.n)):
        sample = random_sample(context, random)
        if chooser := spot_check(context, sample, random):
            context = context.anew()
            trial = attempt(context, start(context, sample_labels(sample, context.n)), chooser.again())
            return trial if trial.reason is not None else None
    return None


def check_determinism(context: Context, sample: int) -> None:
    """Raises `NotDeterministic` if a few more runs on the sample show that."""
    for seed in range(8):
        spot_check(context, sample, Random(seed))
