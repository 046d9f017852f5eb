"""Taking all samples through a claim at once, and recording each way in which it fails."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from ballpress.encodings.obligations import Witness
from ballpress.encodings.python import foreign
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Guard, Value
from ballpress.encodings.python.objects import Record
from ballpress.encodings.python.summaries.machine import Failed, Summaries
from ballpress.encodings.python.values import Entries, Machine, Symbolic, guards_of, kind_of
from ballpress.schemes.bits import members_of
from ballpress.schemes.language.balls import Row
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.claims import Kept
from ballpress.schemes.language.concept_classes import set_mask
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.reference.answers import read_answer
from ballpress.schemes.reference.code_table import CodeTable
from ballpress.schemes.reference.codes import Compressed

Members = dict[int, Guard]


def failing_run(m: Summaries) -> Witness | None:
    """A sample on which the claim fails, with the choices that lead there."""
    with suppress(Failed):
        record_failures(m)
    return run_where(m, m.any(m.failures))


def run_where(m: Summaries, where: Guard) -> Witness | None:
    """A sample and choices for which the guard holds."""
    asked = [guard for chosen in m.chosen for guard in (chosen.made, *chosen.present, *chosen.taken)]
    found = m.guards.witness(where, asked)
    if found is None:
        return None
    sample, truths = found[0], iter(found[1])
    hints: dict[object, Any] = {}
    counts: dict[str, int] = defaultdict(int)
    for chosen in m.chosen:
        is_made, present, taken = next(truths), *([next(truths) for _ in chosen.present] for _ in range(2))
        if is_made and True in taken:
            counts[chosen.side] += 1
            hints[chosen.side, counts[chosen.side]] = sum(present[: taken.index(True)])
    return Witness(sample, hints)


def record_failures(m: Summaries) -> None:
    if m.subject.is_lemma:
        m.perform(lambda: _state(m))
        return
    code = m.offered = m.perform(lambda: offer(m))
    if code is None or m.subject.any_answer:
        return
    come_back, failures = m.checkpoint(), len(m.failures)
    try:
        m.perform(lambda: _judge(m, call(m, RECONSTRUCT, code)))
    except CannotFollow:
        if (
            not m.guards.is_exact
            or len(m.failures) > failures
            or (m.chosen and m.chosen[-1].side == RECONSTRUCT)
        ):
            raise
        come_back()
        table = CodeTable(m.context.with_new_objects())
        for guard, plain in code.codes(m):
            served = table.served(plain)
            m.fail(guard if served is None else m.both(guard, _outside(m, served)))


def call(m: Summaries, side: str, given: Value) -> Value:
    """Each side starts from its own objects, whatever the other wrote."""
    m.side, m.overlays = side, {}
    sides, kind = m.context.sides, m.subject.claim
    if kind.__init__ is object.__init__ and kind.__new__ is object.__new__:
        claim = sides.claim(side)
    else:
        claim = m.call_foreign(lambda kind: sides.claim(side), [kind], {})
    return m.call(m.attribute(claim, side), [given])


def _vertices(m: Summaries, members: Members) -> Value:
    return Set(m, Vertices, {vertex: guard for vertex, guard in members.items() if guard is not False})


def _parts(m: Summaries, kept: Members) -> Value:
    n, bits = m.context.n, m.guards.bits
    parts = [
        {v: m.both(guard, bits[label * n + v]) for v, guard in kept.items()}
        for label in range(m.context.labels)
    ]
    return make_series(m, tuple, fixed(_vertices(m, part) for part in parts))


def _sampled(m: Summaries) -> Members:
    return {v: m.any(m.guards.bits[v :: m.context.n]) for v in range(m.context.n)}


class Given(Record):
    """The sample or the code. The claim cannot be followed if it changes them."""

    constants = frozenset(["vertices", "positive", "negative", "slots", "info"])

    def __init__(self, m: Machine, kind: type, **fields: Value) -> None:
        super().__init__(m, kind, **fields)
        self.fields.lent = True


def _sample(m: Summaries) -> Value:
    parts = _parts(m, dict.fromkeys(range(m.context.n), True))
    return Given(m, Sample, _vertices=_vertices(m, _sampled(m)), _parts=parts)


def _state(m: Summaries) -> None:
    for guard, truth in m.cases(call(m, STATEMENT, _sample(m))):
        if kind_of(truth).__name__ not in ("bool", "bool_") or not truth:
            m.fail(guard)


def _require(m: Summaries, implications: Iterable[tuple[Guard, Guard]], where: Guard = True) -> None:
    """The claim fails where the first guard of a pair holds, and the second does not."""
    here = m.both(m.relevant(), where)
    m.fail(m.any([m.both(here, m.both(given, m.negate(then))) for given, then in implications]))


def _entries(m: Summaries, result: Value, any_order: bool) -> Entries:
    m.fail(m.any([guard for guard, case in m.cases(result) if not hasattr(kind_of(case), "__iter__")]))
    return m.collect(result).known_entries(m, any_order)


def _as_vertex(m: Summaries, guard: Guard, value: Value) -> Entries:
    """The cases of an entry that is a vertex or None. The claim fails where it is anything else."""
    found = []
    for case, plain in m.cases(value):
        if isinstance(plain, Symbolic) and hasattr(plain.kind, "__index__"):
            plain.refuse("takes as a vertex")
        if plain is not None and hasattr(kind_of(plain), "__index__"):
            plain = foreign.run(m, operator.index, [plain])
        if plain is None or (isinstance(plain, int) and 0 <= plain < m.context.n):
            found.append((case, plain if plain is None else int(plain)))
        else:
            m.fail(m.both(guard, case))
    return found


def _members(m: Summaries, entries: Entries) -> Members:
    found = defaultdict(list)
    for guard, value in entries:
        for case, vertex in _as_vertex(m, guard, value):
            if vertex is not None:
                found[vertex].append(m.both(guard, case))
    return {vertex: m.any(found[vertex]) for vertex in sorted(found)}


class SummarizedCode(Given):
    """Its sets of vertices are worked out only if the reconstructor reads them."""

    def __init__(self, m: Summaries, slots: list[Value] | None, kept: Members | None, info: Value) -> None:
        super().__init__(
            m, Code, _info=info, _slots=None if slots is None else make_series(m, tuple, fixed(slots))
        )
        self.m, self.slots, self.info = m, slots, info
        if kept is not None:
            self.kept = kept

    @cached_property
    def kept(self) -> Members:
        return _members(self.m, fixed(self.slots or ()))

    def candidates(self) -> int:
        """How many vertices it may hold, which is known with no work on guards."""
        if self.slots is None:
            return len(self.kept)
        return len({vertex for slot in self.slots for _, vertex in self.m.cases(slot)} - {None})

    @cached_property
    def _sets(self) -> dict[str, Value]:
        parts = _parts(self.m, self.kept) if self.m.subject.labeled else None
        return {"_vertices": _vertices(self.m, self.kept), "_parts": parts}

    def field(self, m: Machine, name: str) -> Value:
        return self._sets[name] if name in ("_vertices", "_parts") else super().field(m, name)

    def codes(self, m: Summaries) -> Iterator[tuple[Guard, Compressed]]:
        """Each code that some run gives, under its guard."""
        n, bits = m.context.n, m.guards.bits

        def labelings(guard: Guard, vertex: int | None) -> Entries:
            if vertex is None or not m.subject.labeled:
                return [(guard, (vertex, None))]
            return [(m.both(guard, bits[k * n + vertex]), (vertex, k)) for k in range(m.context.labels)]

        if self.slots is None:
            levels = [[(m.negate(g), UNBOUND), *labelings(g, v)] for v, g in self.kept.items()]
        else:
            levels = [[pair for case in m.cases(slot) for pair in labelings(*case)] for slot in self.slots]
        todo: list[tuple[Guard, tuple[Any, ...]]] = [(guard, (info,)) for guard, info in m.cases(self.info)]
        while todo:
            guard, taken = todo.pop()
            if not m.possible(guard):
                continue
            if len(taken) <= len(levels):
                todo += [(m.both(guard, case), (*taken, part)) for case, part in levels[len(taken) - 1]]
                continue
            pairs = [part for part in taken[1:] if part is not UNBOUND]
            labels = tuple(label for _, label in pairs) if m.subject.labeled else ()
            yield guard, Compressed(tuple(vertex for vertex, _ in pairs), labels, taken[0])


def offer(m: Summaries) -> SummarizedCode:
    """Run the compressor, and hold its code to the sample and to the size."""
    results = m.cases(call(m, COMPRESS, _sample(m)))
    pairs = [(g, unpack(m, case, 2) if issubclass(kind_of(case), Kept) else [case, 0]) for g, case in results]
    kept, info = (m.merge([(guard, pair[i]) for guard, pair in pairs]) for i in range(2))
    info = m.apply(lambda info: int(operator.index(info)), info)
    m.fail(m.any([guard for guard, value in m.cases(info) if value < 0 or value >> m.context.bits]))
    if m.subject.ordered:
        return SummarizedCode(m, _slots(m, kept), None, info)
    return SummarizedCode(m, None, _kept_members(m, kept), info)


def _kept_members(m: Summaries, kept: Value) -> Members:
    size, sampled = m.context.size, _sampled(m)
    entries = _entries(m, kept, any_order=True)
    members = _members(m, entries)
    _require(m, [(guard, sampled[vertex]) for vertex, guard in members.items()])
    if min(len(entries), len(members)) > size:
        is_short = m.any(
            [g for g, case in m.cases(kept) if isinstance(case, Series) and not case.entries[size:]]
        )
        *_, counts = positions.counts(m, members.values(), size + 1, m.both(m.relevant(), m.negate(is_short)))
        m.fail(m.negate(m.any([is_short, *counts.values()])))
    return members


def _slots(m: Summaries, kept: Value) -> list[Value]:
    size, sampled = m.context.size, _sampled(m)
    entries = _entries(m, kept, any_order=False)
    *before_each, total = positions.counts(m, guards_of(entries), size + 1)
    m.fail(m.negate(m.any(total.values())))
    columns: list[Entries] = [[] for _ in range(size)]
    for (guard, value), counts in zip(entries, before_each):
        cases = _as_vertex(m, guard, value)
        _require(m, [(case, sampled[v]) for case, v in cases if v is not None], guard)
        vertex = m.merge(cases)
        for position, before in counts.items():
            if position < size:
                columns[position].append((m.both(guard, before), vertex))
    return [m.merge([*column, (m.negate(m.any(guards_of(column))), None)]) for column in columns]


def _outside(m: Summaries, served: int) -> Guard:
    """That the sample is not within this bitmask."""
    bits = m.guards.bits
    return m.any([bits[bit] for bit in members_of(~served & (1 << len(bits)) - 1)])


def _judge(m: Summaries, result: Value) -> None:
    """A plain answer is judged by the reference interpreter's own code."""
    for guard, answer in m.cases(result):
        if isinstance(answer, Symbolic) or not foreign.is_simple(type(answer)):
            m.when(guard, _judge_summary, m, answer)
        elif (here := m.both(m.relevant(), guard)) is not False:
            rebuilt = foreign.run(m, read_answer, [m.context, answer])
            is_wrong = type(rebuilt) is foreign.Raised or rebuilt.failure is not None
            m.fail(here if is_wrong else m.both(here, _outside(m, rebuilt.tolerated)))


def _judge_summary(m: Summaries, answer: Value) -> None:
    context, claim = m.context, m.subject.claim
    n, kind = context.n, kind_of(answer)
    if issubclass(kind, Mapping) and claim.multilabel:
        given = _labeling(m, answer)
    elif issubclass(kind, Row):
        raise CannotFollow("answers a concept in an unusual form")
    else:
        members = _members(m, _entries(m, answer, any_order=True))
        positive = [members.get(vertex, False) for vertex in range(n)]
        given = [*map(m.negate, positive), *positive, *[False] * (n * context.labels - 2 * n)]
    if claim.slack is not None:  # only the empty set can be an answer that is not a ball
        m.fail(m.any(given[n:]))
    _require(m, zip(m.guards.bits, given))
    if claim.proper:
        m.fail(m.negate(_is_one_of(m, given, [*context.concepts.masks, *[set_mask(0, n)] * claim.empty_set])))


def _labeling(m: Summaries, answer: Value) -> list[Guard]:
    """For each bit of a sample, that the answer has it."""
    n, labels = m.context.n, m.context.labels
    keys = m.collect(answer).known_entries(m, any_order=True)
    if not all(type(key) is int and 0 <= key < n for _, key in keys):
        raise CannotFollow("labels something that is not a vertex")
    given: list[Guard] = [False] * (n * labels)
    for vertex in range(n):
        m.throw(KeyError(vertex), m.negate(m.contains(answer, vertex)))
        for guard, label in m.cases(
            m.apply(lambda label: int(operator.index(label)), m.item(answer, vertex))
        ):
            if 0 <= label < labels:
                given[label * n + vertex] = guard
            else:
                m.fail(guard)
    return given


def _is_one_of(m: Summaries, given: list[Guard], concepts: list[int]) -> Guard:
    """Concepts that agree on the first vertices share the work on those."""
    n, groups = m.context.n, [(True, concepts)]
    for vertex in range(n):
        bits = range(vertex, len(given), n)
        split = [(guard, bit, [c for c in group if c >> bit & 1]) for guard, group in groups for bit in bits]
        groups = [
            (both, group)
            for guard, bit, group in split
            if group and (both := m.both(guard, given[bit])) is not False
        ]
    return m.any(guards_of(groups))
