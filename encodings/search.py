"""Looking for a sample on which a claim fails, by the quickest route that can follow its code.

The routes are terms, which serve many instances at once; value summaries, on one instance; and last the
reference interpreter, on each sample in turn.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from ballpress.encodings.code_sizes import Gauge
from ballpress.encodings.decider import Decider
from ballpress.encodings.kernel.guards import Diagrams, Gates, Guards
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.python.control import CannotFollow
from ballpress.encodings.python.summaries.failures import failing_run
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.encodings.python.summaries.vocabulary import SUMMARY_MODELS
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.encodings.python.terms.walks import Walk
from ballpress.encodings.python.values import NO_ORDER
from ballpress.encodings.reading import Reading
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.vertex_order import narrow_order
from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import Place
from ballpress.schemes.reference.code_table import CodeTable
from ballpress.schemes.reference.codes import codes_within
from ballpress.schemes.reference.exhaustive import failing_sample
from ballpress.schemes.reference.trials import attempts, start

MOST_TRACES = 64  # for each variant; they differ in what the claim read of its instance
MOST_REPLAYS = 2000  # resolutions of the choices, to see whether a doubtful failure is real
NODES_PER_PAIR = 20_000  # of vertices; with larger BDDs, gates and a solver are likely to be quicker
FEW_VERTICES = 4  # up to here, running each sample is quicker than summaries


class Unfollowed(NamedTuple):
    """Why a claim was run sample by sample."""

    place: Place
    action: str


class Lead(NamedTuple):
    witness: Witness
    is_from_reference: bool = False


class Traced(NamedTuple):
    """The obligations are None if terms cannot follow the claim."""

    trace: Trace
    obligations: list[Obligation] | None
    walks: Sequence[Walk] = ()


class Search:
    """`reached` gathers the lines of the user's file that some sample reaches, which takes extra queries.
    `unfollowed` counts roughly how many samples were run one by one, for each reason. A `gauge` is told how
    large the codes are."""

    def __init__(
        self,
        solver: Solver,
        simplify: bool = True,
        reached: set[int] | None = None,
        gauge: Gauge | None = None,
    ) -> None:
        self.gauge = gauge
        self.solver, self.simplify, self.reached = solver, simplify, reached
        self.decider = Decider(solver, simplify)
        self.reading = Reading()
        self.unfollowed: Counter[Unfollowed] = Counter()
        self._traces: dict[tuple[int, bool], list[Traced]] = defaultdict(list)
        self._frees_ties = simplify  # the queries of `--no-simplify` must not depend on earlier instances
        self._obstacle: Unfollowed | None = None
        self._setbacks = self._resting = 0

    def leads(
        self, contexts: Sequence[Context], sample: int | None = None, canonical: bool = False
    ) -> Iterator[Lead | None]:
        """For instances of one order and one variant, a sample on which the claim fails, or None.

        With a `sample`, only that one is tried. A `canonical` lead depends on nothing but the instance.
        """
        frees_ties = self._frees_ties and not canonical
        traces = [self._traced(context, frees_ties) for context in contexts]
        verdicts: dict[int, Iterator[Witness | None]] = {}
        for context, traced in zip(contexts, traces):
            if traced is None:
                yield self._on_one_instance(context, sample, canonical)
                continue
            if id(traced) not in verdicts:
                alike = [other for other, its in zip(contexts, traces) if its is traced]
                verdicts[id(traced)] = self._decide(traced, alike, sample, canonical)
            witness = next(verdicts[id(traced)])
            if witness is None or traced.trace.exact or _is_real(context, witness):
                yield witness and Lead(witness)
            elif frees_ties:
                self._frees_ties = False
                yield from self.leads([context], sample, canonical)
            else:
                yield self._on_one_instance(context, sample, canonical)

    # Terms.

    def _traced(self, context: Context, frees_ties: bool) -> Traced | None:
        """None unless terms say what the claim does on this instance."""
        known = self._traces[context.variant, frees_ties]
        traced = next((traced for traced in known if traced.trace.reads.agree_with(context)), None)
        if traced is None:
            known.insert(0, traced := _trace(context, frees_ties, self.simplify))
            del known[MOST_TRACES:]
            if frees_ties and traced.obligations is not None and traced.trace.exact:  # it has freed none
                unfreed = self._traces[context.variant, False]
                unfreed[:] = [traced, *unfreed][:MOST_TRACES]
        if traced.obligations is None:
            return None
        try:
            traced.trace.reads.validate(context)
        except InputError:  # only the entries that a run asks for have to exist
            return None
        return traced

    def _decide(
        self, traced: Traced, contexts: Sequence[Context], sample: int | None, canonical: bool
    ) -> Iterator[Witness | None]:
        assert traced.obligations is not None
        if self.reached is not None and sample is None:
            self.reached |= traced.trace.declared_lines
            for end in traced.trace.ends:
                if not end.lines <= self.reached and any(self.decider.witnesses([end], contexts)):
                    self.reached |= end.lines
        self.reading.note_reads(traced.trace.reads.values)
        self.reading.note_terms(traced.obligations)
        if self.gauge is not None and sample is None and not canonical:
            for context in self.gauge.on_terms(traced.walks, traced.trace.exact, contexts, self.decider):
                self._measure_without_free_ties(self.gauge, context)
        return self.decider.witnesses(traced.obligations, contexts, sample, canonical)

    def _measure_without_free_ties(self, gauge: Gauge, context: Context) -> None:
        traced = self._traced(context, frees_ties=False)
        if traced is None or gauge.on_terms(traced.walks, traced.trace.exact, [context], self.decider):
            gauge.on_each_sample(context)

    # Summaries, and the reference interpreter.

    def _on_one_instance(self, context: Context, sample: int | None, canonical: bool) -> Lead | None:
        try:
            if context.subject.any_code and sample is None:
                return _unserved(context, self.solver, self.gauge)
            if not context.subject.any_code and self._is_worth_summarizing(context, canonical):
                try:
                    witness = self._by_summaries(context, sample)
                    self._setbacks = 0
                    return witness and Lead(witness)
                except CannotFollow as obstacle:
                    self._obstacle = Unfollowed(obstacle.place, str(obstacle))
                    self._setbacks += 1
                    self._resting = 2 ** min(self._setbacks, 10) // 8
            if self._obstacle is not None and self._setbacks:
                self.unfollowed[self._obstacle] += 1 << context.n
            failing = self._by_reference(context, sample)
            return None if failing is None else Lead(Witness(failing, {}), is_from_reference=True)
        finally:
            self.reading.note_plain(context.tables.geometries)

    def _by_reference(self, context: Context, sample: int | None) -> int | None:
        table = CodeTable(context.with_new_objects())
        failing = failing_sample(table.context, None if sample is None else [sample], table)
        if self.gauge is not None:
            self.gauge.saw(table.largest)
        return failing

    def _is_worth_summarizing(self, context: Context, canonical: bool) -> bool:
        """Code that keeps failing to be followed is tried ever less often, while that loses little."""
        if not self.simplify:
            return True
        if context.n <= FEW_VERTICES:
            return False
        self._resting -= 1
        return canonical or self._resting < 0 or context.n > 2 * FEW_VERTICES

    def _by_summaries(self, context: Context, sample: int | None) -> Witness | None:
        if self.simplify:
            try:
                return self._summarize(
                    context,
                    Diagrams(context, narrow_order(context.instance), sample, NODES_PER_PAIR * context.n**2),
                )
            except MemoryError:
                context = context.with_new_objects()
        return self._summarize(context, Gates(context, self.solver, sample))

    def _summarize(self, context: Context, guards: Guards) -> Witness | None:
        with closing(Summaries(context, guards, SUMMARY_MODELS, self.reached)) as machine:
            witness = failing_run(machine)
            if witness is not None and not machine.exact and not _is_real(context, witness):
                obstacle = CannotFollow(NO_ORDER)
                obstacle.place = machine.first_free_tie
                raise obstacle
            if witness is None and self.gauge and not self.gauge.on_summaries(machine, machine.offered):
                self.gauge.on_each_sample(context)
        return witness


def _trace(context: Context, frees_ties: bool, simplify: bool) -> Traced:
    trace = Trace(context, frees_ties)
    try:
        walks = trace.walks(as_written=not simplify)
    except CannotFollow:
        return Traced(trace, None)
    obligations = dict.fromkeys(obligation for walk in walks for obligation in walk.obligations)
    return Traced(trace, list(obligations), walks)


def _is_real(context: Context, witness: Witness) -> bool:
    context = context.with_new_objects()
    trials = attempts(context, start(context, sample_labels(witness.sample, context.n)), witness.preferred)
    return any(trial.reason for trial in islice(trials, MOST_REPLAYS))


def _unserved(context: Context, solver: Solver, gauge: Gauge | None) -> Lead | None:
    """A sample that no code serves. Each code found to serve a sample rules out all that it serves."""
    query, table = SampleQuery(context, solver), CodeTable(context)
    while (sample := query.solve()) is not None:
        code = next((code for code in codes_within(context, sample) if table.serves(code, sample)), None)
        if code is None:
            return Lead(Witness(sample, {}), is_from_reference=True)
        kept, served = members_of(sample & context.bits_of(code.vertices)), table.served(code) or 0
        unserved = [literal for bit, literal in enumerate(query.bits) if not served >> bit & 1]
        query.circuit.require([*(-query.bits[bit] for bit in kept), *unserved])
    if gauge is not None:
        gauge.saw(table.largest)
    return None
