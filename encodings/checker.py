"""The engine's front door: does a claim hold on these instances, and if not, on what smallest sample?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby, islice
from math import prod

from ballpress.encodings.blocks import blocks
from ballpress.encodings.code_sizes import Gauge
from ballpress.encodings.overloads import Overloads
from ballpress.encodings.search import Lead, Search
from ballpress.encodings.solver import Solver, Undecided
from ballpress.schemes.distances import share_distances
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.concept_classes import sample_labels, sample_mask
from ballpress.schemes.language.context import Context, variants_of
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.cross_check import CrossCheck, check_determinism
from ballpress.schemes.reference.replays import recorded_context, rerun
from ballpress.schemes.reference.trials import attempts, start
from ballpress.schemes.trial import SHARED, Trial

CELLS_PER_BATCH = 1 << 19  # graphs times the cube of their order: the size of a table of three vertices
LARGEST_ORDER = 1000  # no scheme is certified in reasonable time beyond a few hundred vertices

# On one sample the choices are tried one by one, unless there are so many that the engine is quicker.
FEW_RUNS, MOST_RUNS = 8, 5000
SOLVER_ORDER = 150


class Checker:
    """Keep one for many instances: it remembers the claim's terms, and how they were decided.

    `probe` is the set to which a user's file adds each line that it runs. The lines that the engine finds
    some sample to reach are added to it, which takes extra queries.

    With a solver for `gauging`, the `gauge` learns how large a scheme's codes are. Unless the checker may
    simplify, that solver takes those questions, so that they are no part of a proof. `up_to` is the largest
    order to come, if it is known.
    """

    def __init__(
        self,
        subject: Subject,
        solver: Solver,
        simplify: bool = True,
        probe: set[int] | None = None,
        gauging: Solver | None = None,
        up_to: int = 0,
    ) -> None:
        self.subject = subject
        self.gauge = Gauge(up_to) if gauging and not subject.is_lemma else None
        self._search = Search(solver, simplify, probe, self.gauge if simplify else None)
        self._apart = Search(gauging, gauge=self.gauge) if gauging and self.gauge and not simplify else None
        self._cross_check = CrossCheck(subject)
        self._seen_failing: dict[Instance, Trial] = {}  # by the cross-check
        self.reading = self._search.reading
        self.reached = set() if probe is None else probe
        self.unfollowed = self._search.unfollowed

    def check(self, instances: Sequence[Instance]) -> Iterator[bool]:
        """For each instance in turn, whether the claim holds on it."""
        for (kind, n), group in groupby(instances, lambda instance: (type(instance), instance.n)):
            if n > LARGEST_ORDER:
                raise InputError(f"a claim is checked on at most {LARGEST_ORDER} vertices, and this has {n}")
            for batch in blocks(group, max(1, CELLS_PER_BATCH // n**3)):
                if kind is Graph:
                    share_distances(batch)  # type: ignore[arg-type]
                groups = [variants_of(self.subject, instance) for instance in batch]
                verdicts = self._hold_for_all_choices(groups)
                for variants in groups:
                    trial = self._cross_check.failing_trial(variants[0].instance)
                    if trial is not None:
                        self._seen_failing[variants[0].instance] = trial
                    yield next(verdicts) and trial is None

    def _hold(self, groups: Sequence[Sequence[Context]]) -> Iterator[bool]:
        """Each group has the variants of one instance."""
        for variants, leads in zip(groups, zip(*map(self._search.leads, zip(*groups)))):
            holds = not any(leads)
            if holds and self.subject.any_answer:
                holds = not any(self._overloads(context).exist() for context in variants)
            if holds and self.gauge is not None:
                self._measure(self.gauge, variants)
            yield holds

    def _measure(self, gauge: Gauge, variants: Sequence[Context]) -> None:
        for context in variants:
            gauge.note_size(context)
            if self._apart is not None and gauge.may_grow(context):
                next(self._apart.leads([context.anew()]))

    def _overloads(self, context: Context) -> Overloads:
        return Overloads(context, summarize=self._search.simplify)

    def _overload(self, instance: Instance, sample: Mapping[int, int] | None = None) -> Trial | None:
        """The fewest samples that overload a code, under any variant and any shared choices."""
        fewest, mask = None, None if sample is None else sample_mask(sample, instance.n)
        for context in self._contexts(instance, sample) if self.subject.any_answer else ():
            trial = self._overloads(context).counterexample(mask)
            if trial is not None and (fewest is None or len(trial.samples) < len(fewest.samples)):
                fewest = trial
        return fewest

    def _hold_for_all_choices(self, groups: Sequence[Sequence[Context]]) -> Iterator[bool]:
        """Instances that are decided together are also taken together through their other shared choices."""
        verdicts = self._hold(groups)
        verdicts = chain([next(verdicts)], verdicts)
        are_together = any(variants[0].tables.choices.made for variants in groups[1:])
        for block in blocks(groups, len(groups) if are_together else 1):
            yield from self._hold_otherwise(block, list(islice(verdicts, len(block))))

    def _hold_otherwise(self, groups: Sequence[Sequence[Context]], holds: list[bool]) -> list[bool]:
        """For every other way in which the shared choices can go. Running the claim shows which there are."""
        at_once = max(1, CELLS_PER_BATCH // groups[0][0].n ** 3)
        todo = [(i, other) for i, group in enumerate(groups) for other in group[0].tables.choices.others()]
        while todo := [(i, choices) for i, choices in todo if holds[i]]:
            taken, todo = todo[-at_once:], todo[:-at_once]
            batch = [variants_of(self.subject, groups[i][0].instance, choices) for i, choices in taken]
            for (i, _), variants, verdict in zip(taken, batch, self._hold(batch)):
                holds[i] &= verdict
                if not any(holds):
                    break
                todo += [(i, other) for other in variants[0].tables.choices.others()]
        return holds

    def _contexts(self, instance: Instance, sample: Mapping[int, int] | None = None) -> Iterator[Context]:
        """One for each variant and each way of the shared choices. Run each before asking for the next.

        The concept class may depend on those choices. A way is left out if it cannot realize the sample."""
        todo = [variants_of(self.subject, instance)]
        for variants in todo:
            if not (sample and _choices_exclude(variants[0], sample)):
                yield from variants
            todo += [
                variants_of(self.subject, instance, other) for other in variants[0].tables.choices.others()
            ]

    def counterexample(self, instance: Instance) -> Trial:
        """A failing run on an instance where the claim fails, from whose sample no vertex can be dropped."""
        for context in self._contexts(instance):
            if lead := self._lead(context, None):
                return self._shrink(self._replay(context, lead))
        if overload := self._overload(instance):
            return overload
        if instance not in self._seen_failing:
            raise self._irreproducible()
        return self._shrink(self._seen_failing[instance])

    def run(self, instance: Instance, sample: Mapping[int, int]) -> Trial:
        """A failing run on this sample if there is one, and otherwise the first run."""
        trial = self._run_alone(instance, sample)
        if trial.reason is not None or not self.subject.any_answer:
            return trial
        return self._overload(instance, sample) or self.explain(trial)

    def explain(self, trial: Trial) -> Trial:
        """The trial with an answer that serves every sample of its code, or with samples that none does."""
        context = recorded_context(self.subject, trial)
        rerun(context, trial)
        return self._overloads(context.anew()).explain(trial)

    def _run_alone(self, instance: Instance, sample: Mapping[int, int]) -> Trial:
        """As `run`, but with no regard to other samples that have the same code."""
        first = None
        limit = min(FEW_RUNS + instance.n**3 // 100, MOST_RUNS)
        for context in self._contexts(instance, sample):
            for count, trial in enumerate(attempts(context, start(context, sample))):
                if trial.reason is not None:
                    return _on_its_own(context, trial)
                first = first or trial
                if instance.n > SOLVER_ORDER:
                    if count >= limit:
                        raise Undecided(f"{limit} resolutions of the choices pass, and there are more")
                elif count >= limit or prod(c.options for c in trial.choices if c.side != SHARED) > limit:
                    if lead := self._lead(context.with_new_objects(), sample_mask(sample, instance.n)):
                        return self._replay(context, lead)
                    break
        return first or start(Context(self.subject, instance), sample)  # which says that it is not realizable

    def _lead(self, context: Context, sample: int | None) -> Lead | None:
        return next(self._search.leads([context], sample, canonical=True))

    def _replay(self, context: Context, lead: Lead) -> Trial:
        context, (sample, hints) = context.anew(), lead.witness
        for trial in attempts(context, start(context, sample_labels(sample, context.n)), hints):
            if trial.reason is not None:
                return _on_its_own(context, trial)
        if lead.is_from_reference:
            raise self._irreproducible()
        check_determinism(context, sample)
        labels = sample_labels(sample, context.n)
        raise RuntimeError(
            f"the engine finds a failure that Python does not, on {context.instance} with {labels}"
        )

    def _shrink(self, trial: Trial) -> Trial:
        instance, shrunk = trial.instance, True
        while shrunk:
            shrunk = False
            for vertex in reversed(list(trial.sample)):
                smaller = self._run_alone(
                    instance, {v: label for v, label in trial.sample.items() if v != vertex}
                )
                if smaller.reason is not None:
                    trial, shrunk = smaller, True
        return trial

    def _irreproducible(self) -> SchemeError:
        return SchemeError(
            f"{self.subject.name} failed, and then did not fail when it was run again on the same sample. "
            "It must be deterministic, and reconstruct must depend on nothing but the code and the graph"
        )


def _on_its_own(context: Context, trial: Trial) -> Trial:
    """The same run on fresh objects, which meets the shared choices in the order that a replay does."""
    again = rerun(context.anew(), trial) if context.tables.choices.made else trial
    return again if again.reason is not None else trial


def _choices_exclude(context: Context, sample: Mapping[int, int]) -> bool:
    rows = context.concepts.rows if context.subject.claim.concept_class else ()
    agrees = (sample.items() <= dict(enumerate(row)).items() for row in rows)
    return bool(rows and context.tables.choices.made) and not any(agrees)
