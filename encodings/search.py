"""Looking for a sample on which a claim fails, on one instance or on several of one order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from time import process_time
from typing import TypeVar

from ballpress.encodings.boxes import break_boxes, is_box
from ballpress.encodings.clauses.queries import SampleQuery, Witness
from ballpress.encodings.paths.code_table import CodeTable
from ballpress.encodings.paths.explorer import Path
from ballpress.encodings.paths.obligations import Obligation, Walk
from ballpress.encodings.paths.tracing import Trace
from ballpress.encodings.simplify.sieve import Left, Sieve
from ballpress.encodings.solver import Solver
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import Place
from ballpress.schemes.logic.terms import Term

T = TypeVar("T")
OBLIGATIONS_PER_QUERY = 16
PATHS_PER_BLOCK = 1024
SUSPECT_ORDER = 6  # on fewer vertices the whole query is as quick as one with its main picks fixed
FEW_OBLIGATIONS = 3  # more new ones than this mean that the simplifier gave up, not that the claim fails
REMEMBERED_ASKED = 1024


def blocks(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    return iter(lambda: list(islice(iterator, size)), [])


class Search:
    """With a `sample`, only that one is tried. A `canonical` search finds a witness that depends on nothing
    but the instance, by posing the obligations one at a time."""

    def __init__(
        self,
        solver: Solver,
        sieve: Sieve | None,
        probe: set[int] | None = None,
        sample: int | None = None,
        canonical: bool = False,
    ) -> None:
        self.solver = solver
        self.sieve = sieve
        self.probe = probe
        self.sample = sample
        self.canonical = canonical
        self.reached: set[int] = set()
        self.forks: Counter[Place] = Counter()
        self._asked: set[Obligation] = set()
        self._settled: dict[Instance, set[Obligation]] = {}  # by an earlier variant, on the current instance

    def holds(self, variants: Sequence[Sequence[Context]]) -> Iterator[bool]:
        """For each instance, whether no variant has a witness."""
        for witnesses in zip(*map(self.witnesses, variants)):
            self._settled.clear()
            yield not any(witnesses)

    def witnesses(self, contexts: Sequence[Context]) -> Iterator[Witness | None]:
        """One for each instance. A claim is traced once for all the instances that it cannot tell apart."""
        remaining: dict[int, Left] = {}
        for i, context in enumerate(contexts):
            if i not in remaining:
                trace = Trace(context, partial(self._values, context), self.probe, self.forks)
                walks = trace.walks()
                if walks is None:
                    witness = self._path_by_path(trace)
                    self._validate(context, [Context(context.subject, context.instance)])
                    yield witness
                    continue
                later = () if context.touched else range(i + 1, len(contexts))
                alike = [i, *(j for j in later if j not in remaining and contexts[j].agrees_with(context))]
                batch = [contexts[j] for j in alike]
                self._validate(context, batch)
                remaining.update(zip(alike, self._sift(walks, batch)))
            yield self._solve(context, remaining.pop(i))

    def _validate(self, traced: Context, contexts: Sequence[Context]) -> None:
        """Compute the user's tables on each instance. That is also where their lines are reached."""
        if self.probe is not None:
            self.probe.clear()
        for context in contexts if traced.own_tables else ():
            context.validate(traced.own_tables)
        self.reached.update(self.probe or ())

    def _query(self, context: Context) -> SampleQuery:
        return SampleQuery(context, self.solver, self.sample)

    def _values(self, context: Context, path: Path, term: Term) -> Sequence[int]:
        ends = Walk(context, path).ends
        return self._query(context).values_of(term, ends[0]) if ends else ()

    def _sift(self, walks: Sequence[Walk], contexts: Sequence[Context]) -> list[Left]:
        for end in (end for walk in walks for end in walk.ends):
            if not end.lines <= self.reached:
                left = self._left([end], contexts)
                if any(self._solve(context, obligations) for context, obligations in zip(contexts, left)):
                    self.reached |= end.lines
        obligations = dict.fromkeys(obligation for walk in walks for obligation in walk.obligations)
        return self._left(list(obligations), contexts)

    def _left(self, obligations: list[Obligation], contexts: Sequence[Context]) -> list[Left]:
        if self.sieve is None:
            return [obligations] * len(contexts)
        return self.sieve.sift(obligations, contexts, self.sample, self.canonical)

    def _solve(self, context: Context, obligations: Left) -> Witness | None:
        if isinstance(obligations, Witness):
            return obligations
        if not obligations:
            return None
        settled = self._settled.setdefault(context.instance, set())
        unsettled = (obligation for obligation in obligations if obligation not in settled)
        per_query = 1 if self.canonical else OBLIGATIONS_PER_QUERY
        found = (self._break(context, block) for block in blocks(unsettled, per_query))
        started = process_time()
        witness = next(filter(None, found), None)
        if self.sieve is not None:
            self.sieve.allowance.earn((process_time() - started) / 2)
        if witness is None and context.variant + 1 < len(context.subject.claim.variants):
            settled.update(obligations)
        return witness

    def _break(self, context: Context, obligations: Sequence[Obligation]) -> Witness | None:
        """An obligation that was always simplified away before is likely to be broken, and most quickly
        found so with its main picks fixed where the simplifier got stuck."""
        if self.sieve is None or self.sample is not None or context.n < SUSPECT_ORDER:
            return self._query(context).break_any(obligations)
        new = [obligation for obligation in obligations if obligation not in self._asked]
        for obligation in new if len(new) <= FEW_OBLIGATIONS else ():
            for picks in self.sieve.suspects(obligation, context):
                if witness := self._query(context).break_any([obligation], picks):
                    return witness
        witness = self._query(context).break_any(obligations)
        if witness is None and len(self._asked) < REMEMBERED_ASKED:
            self._asked.update(new)
        return witness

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
            query = self._query(context) if boxes and self.sieve is None else None
            if witness := break_boxes(boxes, table, query) or self._break_walks(trace, walks, table):
                return witness
        return None

    def _break_walks(self, trace: Trace, walks: Sequence[Walk], table: CodeTable) -> Witness | None:
        context = trace.context
        if walks and (witness := self._solve(context, self._sift(walks, [context])[0])):
            return witness
        for walk in walks if trace.code_paths is None else ():
            if walk.reached and (
                witness := self._query(context).break_table(walk.reached, walk.slots, walk.info, table)
            ):
                return witness
        return None
