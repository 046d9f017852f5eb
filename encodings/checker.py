"""The engine's front door: does a claim hold on these instances, and if not, on what smallest sample?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import prod

from ballpress.encodings.blocks import blocks
from ballpress.encodings.decider import Decider
from ballpress.encodings.obligations import Witness
from ballpress.encodings.search import Search
from ballpress.encodings.solver import Solver, Undecided
from ballpress.schemes.distances import share_distances
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.concept_classes import sample_labels, sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.trials import attempts, start
from ballpress.schemes.trial import Trial

CELLS_PER_BATCH = 1 << 19  # graphs times the cube of their order: the size of a table of three vertices
LARGEST_ORDER = 1000  # no scheme is certified in reasonable time beyond a few hundred vertices

# On one sample the choices are tried one by one, unless there are so many that the solver is quicker.
FEW_RUNS, MOST_RUNS = 8, 5000
SOLVER_ORDER = 150


class Checker:
    """Keep one for many instances: it remembers how the claim's queries were simplified.

    `probe` is the set to which a user's file adds each line that it runs. `reached` then gathers the lines
    that some sample reaches, which takes extra queries; `forks` counts the plain reads that fork, by line.
    """

    def __init__(
        self, subject: Subject, solver: Solver, simplify: bool = True, probe: set[int] | None = None
    ) -> None:
        self.subject = subject
        self._decider = Decider(solver, simplify)
        self._search = Search(self._decider, probe)
        self.reading = self._search.reading
        self.reached = self._search.reached
        self.forks = self._search.forks

    def check(self, instances: Sequence[Instance]) -> Iterator[bool]:
        """For each instance in turn, whether the claim holds on it."""
        for (kind, n), group in groupby(instances, lambda instance: (type(instance), instance.n)):
            if n > LARGEST_ORDER:
                raise InputError(f"a claim is checked on at most {LARGEST_ORDER} vertices, and this has {n}")
            for batch in blocks(group, max(1, CELLS_PER_BATCH // n**3)):
                if kind is Graph:
                    share_distances(batch)  # type: ignore[arg-type]
                yield from self._search.holds(list(zip(*map(self._contexts, batch))))

    def counterexample(self, instance: Instance) -> Trial:
        """A failing run on an instance where the claim fails, from whose sample no vertex can be dropped."""
        for context in self._contexts(instance):
            if witness := self._witness(context, None):
                return self._shrink(self._replay(context, witness))
        raise self._irreproducible()

    def run(self, instance: Instance, sample: Mapping[int, int]) -> Trial:
        """A failing run on this sample if there is one, and otherwise the first run."""
        first = None
        limit = min(FEW_RUNS + instance.n**3 // 100, MOST_RUNS)
        for context in self._contexts(instance):
            for count, trial in enumerate(attempts(context, start(context, sample))):
                if trial.reason is not None:
                    return trial
                first = first or trial
                if instance.n > SOLVER_ORDER:
                    if count >= limit:
                        raise Undecided(f"{limit} resolutions of the choices pass, and there are more")
                elif count >= limit or prod(choice.options for choice in trial.choices) > limit:
                    if witness := self._witness(context, sample_mask(sample, instance.n)):
                        return self._replay(context, witness)
                    break
        assert first is not None
        return first

    def _contexts(self, instance: Instance) -> Iterator[Context]:
        return (
            Context(self.subject, instance, variant) for variant in range(len(self.subject.claim.variants))
        )

    def _witness(self, context: Context, sample: int | None) -> Witness | None:
        return next(Search(self._decider, sample=sample, canonical=True).witnesses([context]))

    def _replay(self, context: Context, witness: Witness) -> Trial:
        trials = attempts(
            context, start(context, sample_labels(witness.sample, context.n)), witness.preferred
        )
        for trial in trials:
            if trial.reason is not None:
                return trial
        raise self._irreproducible()

    def _shrink(self, trial: Trial) -> Trial:
        instance, shrunk = trial.instance, True
        while shrunk:
            shrunk = False
            for vertex in reversed(list(trial.sample)):
                smaller = self.run(instance, {v: label for v, label in trial.sample.items() if v != vertex})
                if smaller.reason is not None:
                    trial, shrunk = smaller, True
        return trial

    def _irreproducible(self) -> SchemeError:
        return SchemeError(
            f"{self.subject.name} failed, and then did not fail when it was run again on the same sample. "
            "It must be deterministic, and reconstruct must depend on nothing but the code and the graph"
        )
