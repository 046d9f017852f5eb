"""Looking for a sample on which a claim fails, on one instance or on several of one order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ballpress.encodings.blocks import blocks
from ballpress.encodings.boxes import break_boxes, is_box
from ballpress.encodings.decider import Decider
from ballpress.encodings.obligations import Witness
from ballpress.encodings.python.code_table import CodeTable
from ballpress.encodings.python.explorer import Path
from ballpress.encodings.python.obligations import Walk
from ballpress.encodings.python.plain_queries import PlainQuery
from ballpress.encodings.python.tracing import Trace
from ballpress.encodings.reading import Reading
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import Place
from ballpress.schemes.logic.terms import Term

PATHS_PER_BLOCK = 1024


class Search:
    """With a `sample`, only that one is tried. A `canonical` search finds a witness that depends on nothing
    but the instance, by posing the obligations one at a time."""

    def __init__(
        self,
        decider: Decider,
        probe: set[int] | None = None,
        sample: int | None = None,
        canonical: bool = False,
    ) -> None:
        self.decider = decider
        self.reading = Reading()
        self.probe = probe
        self.sample = sample
        self.canonical = canonical
        self.reached: set[int] = set()
        self.forks: Counter[Place] = Counter()

    def holds(self, variants: Sequence[Sequence[Context]]) -> Iterator[bool]:
        """For each instance, whether no variant has a witness."""
        for witnesses in zip(*map(self.witnesses, variants)):
            yield not any(witnesses)

    def witnesses(self, contexts: Sequence[Context]) -> Iterator[Witness | None]:
        """One for each instance. A claim is traced once for all the instances that it cannot tell apart."""
        remaining: dict[int, Iterator[Witness | None]] = {}
        for i, context in enumerate(contexts):
            if i not in remaining:
                trace = Trace(context, partial(self._values, context), self.probe, self.forks)
                walks = trace.walks()
                if walks is None:
                    witness = self._path_by_path(trace)
                    self._validate(context, [Context(context.subject, context.instance)])
                    self.reading.note_plain(context.geometries)
                    yield witness
                    continue
                later = () if context.touched else range(i + 1, len(contexts))
                alike = [i, *(j for j in later if j not in remaining and contexts[j].agrees_with(context))]
                batch = [contexts[j] for j in alike]
                self._validate(context, batch)
                self.reading.note_reads(context.reads)
                if context.touched:
                    self.reading.note_plain(context.geometries)
                remaining.update(dict.fromkeys(alike, self._decide(walks, batch)))
            yield next(remaining.pop(i))

    def _validate(self, traced: Context, contexts: Sequence[Context]) -> None:
        """Compute the user's tables on each instance. That is also where their lines are reached."""
        if self.probe is not None:
            self.probe.clear()
        for context in contexts if traced.own_tables else ():
            context.validate(traced.own_tables)
        self.reached.update(self.probe or ())

    def _query(self, context: Context) -> PlainQuery:
        return PlainQuery(context, self.decider.solver, self.sample)

    def _values(self, context: Context, path: Path, term: Term) -> Sequence[int]:
        ends = Walk(context, path).ends
        return self._query(context).values_of(term, ends[0]) if ends else ()

    def _decide(self, walks: Sequence[Walk], contexts: Sequence[Context]) -> Iterator[Witness | None]:
        for end in (end for walk in walks for end in walk.ends):
            if not end.lines <= self.reached and any(self.decider.witnesses([end], contexts)):
                self.reached |= end.lines
        obligations = list(dict.fromkeys(obligation for walk in walks for obligation in walk.obligations))
        self.reading.note_terms(obligations)
        return self.decider.witnesses(obligations, contexts, self.sample, self.canonical)

    def _path_by_path(self, trace: Trace) -> Witness | None:
        """For claims with some plain Python."""
        context = trace.context
        table = CodeTable(context, trace.code_paths, self.probe, self.reached)
        if context.subject.any_code:
            return self._query(context).break_every_code(table)
        plain = trace.sample_paths is None
        for block in blocks(trace.sample_paths or trace.plain_paths(self.sample), PATHS_PER_BLOCK):
            table.compressor_has_run = True
            boxes, walks = [], []
            for path in block:
                if plain and is_box(path):
                    boxes.append(path)
                else:
                    walks.append(trace.walk(path))
            query = self._query(context) if boxes and self.decider.tactic is None else None
            if witness := break_boxes(boxes, table, query) or self._break_walks(trace, walks, table):
                return witness
        return None

    def _break_walks(self, trace: Trace, walks: Sequence[Walk], table: CodeTable) -> Witness | None:
        context = trace.context
        if walks and (witness := next(self._decide(walks, [context]))):
            return witness
        for walk in walks if trace.code_paths is None else ():
            if walk.reached and (
                witness := self._query(context).break_table(walk.reached, walk.slots, walk.info, table)
            ):
                return witness
        return None
