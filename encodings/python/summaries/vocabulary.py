"""What the operations of the language mean on value summaries."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import Any

from ballpress.encodings.python.builtins import MODELS, as_condition_
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.members import keys_of
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.encodings.python.values import (
    Builtin,
    Entries,
    Symbolic,
    guards_of,
    kind_of,
)
from ballpress.schemes.language.balls import Balls
from ballpress.schemes.language.candidates import Candidates, Tuples, Vertices, tuples
from ballpress.schemes.language.choices import place_in_a_set
from ballpress.schemes.language.claims import Claim
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.run import STATEMENT
from ballpress.schemes.language.view import GraphView


def _members(m: Summaries, collection: Value) -> Entries:
    return m.collect(collection).known_entries(m)


def _keeping(m: Summaries, collection: Value, entries: Entries) -> Value:
    kind, entries = kind_of(collection), [entry for entry in entries if entry[0] is not False]
    if issubclass(kind, Vertices):
        return m.make_set(Vertices, entries, in_order=True)
    return Series(m, kind, entries)


def _caller(m: Summaries, collection: Value, function: Value, *more: Value) -> Any:
    """Calls the function on one member, whose parts are its arguments if it is a tuple."""
    is_spread = issubclass(kind_of(collection), Tuples)

    def call(member: Value) -> Value:
        m.conditions += 1
        try:
            return m.call(function, [*member, *more] if is_spread else [member, *more])
        finally:
            m.conditions -= 1

    return call


def _where(m: Summaries, collection: Value, *arguments: Value) -> Value:
    *picks, function = arguments
    call, empty = _caller(m, collection, function, *picks), m.any([m.identical(pick, None) for pick in picks])

    def test(member: Value) -> Guard:
        return m.either(empty, m.when(m.negate(empty), lambda: m.truth(as_condition_(m, call(member)))))

    return _keeping(
        m, collection, [(m.both(g, m.when(g, test, member)), member) for g, member in _members(m, collection)]
    )


def _best(largest: bool, m: Summaries, collection: Value, key: Value) -> Value:
    members = _members(m, collection)
    order = positions.ranked(m, positions.keyed(m, members, _caller(m, collection, key)), largest)
    if order is None:
        raise CannotFollow("compares keys that are not numbers, texts or tuples of them")
    best = defaultdict(list)
    for guard, member in positions.winners(m, order):
        best[_coordinates(member)].append(guard)
    return _keeping(m, collection, [(m.any(best[_coordinates(member)]), member) for _, member in members])


def _coordinates(member: Any) -> Any:
    return id(member) if isinstance(member, frozenset) else member


def _quantifier(is_some: bool, m: Summaries, collection: Value, function: Value = None) -> Value:
    if function is None and is_some:
        return m.condition(m.truth(collection))
    call = _caller(m, collection, function)
    truths = m.call(map, [Builtin(lambda m, member: as_condition_(m, call(member))), m.collect(collection)])
    return m.call(any if is_some else all, [truths])


def _any_or_none(m: Summaries, vertices: Value) -> Value:
    members = _members(m, vertices)
    return m.choose([*members, (m.negate(m.any(guards_of(members))), None)])


def _each(m: Summaries, collection: Value) -> Value:
    if m.side != STATEMENT or m.conditions:
        raise CannotFollow("uses each() outside the statement of a lemma")
    members = _members(m, collection)
    m.divert(m.vacuous, m.negate(m.any(guards_of(members))))
    return m.choose(members)


def _any(m: Summaries, claim: Value, candidates: Value) -> Value:
    """The order of the options only helps to find a failing run again."""
    entries = m.collect(candidates).known_entries(m, any_order=True)
    if issubclass(kind_of(candidates), set | frozenset):
        entries = sorted(entries, key=lambda entry: place_in_a_set(entry[1]))
    return m.choose(entries)


def _tuples(m: Summaries, *sets: Value) -> Value:
    entries: Entries = [(True, ())]
    for part in sets:
        rows = m.collect(m.call(sorted, [part])).known_entries(m)
        members = [
            (m.both(guard, case), vertex) for guard, value in rows for case, vertex in keys_of(m, value)
        ]
        entries = [(m.both(g, h), (*start, vertex)) for g, start in entries for h, vertex in members]
    return Series(m, Tuples, [entry for entry in entries if entry[0] is not False])


def _largest(m: Summaries, balls: Value) -> Value:
    larger: dict[Any, Guard] = {}
    entries = []
    for guard, ball in reversed(_members(m, balls)):
        entries.append((m.both(guard, m.negate(larger.get(ball.ends, False))), ball))
        larger[ball.ends] = m.either(larger.get(ball.ends, False), guard)
    return _keeping(m, balls, entries[::-1])


def _plainly(function: Any, m: Summaries, /, *arguments: Value, **keywords: Value) -> Value:
    """A function of the graph, which changes nothing."""
    if keywords:
        count, named = len(arguments), function

        def function(*given: Any) -> Any:
            return named(*given[:count], **dict(zip(keywords, given[count:])))

        arguments = (*arguments, *keywords.values())
    result = m.apply(function, *arguments)
    m.foreign.check()
    return result


def _of_the_claim(function: Any, m: Summaries, claim: Value) -> Value:
    return _plainly(partial(function, claim), m)


def _set_method(name: str, m: Summaries, vertices: Value, *others: Value) -> Value:
    receiver = vertices if isinstance(vertices, Set) else Set(m, Vertices, None, vertices)
    return getattr(receiver, f"py_{name}")(m, *others)


def _shared(m: Summaries, claim: Value, function: Value) -> Value:
    """Once it is computed, it is only looked up."""
    if isinstance(function, Symbolic) or function not in m.context.sides.computed:
        m.call_foreign(lambda function: Claim.shared(claim, function), [function], {})
    return m.context.sides.computed[function]


_OF_THE_GRAPH = [member for name, member in vars(GraphView).items() if not name.startswith("_")]
_OF_THE_GRAPH = [getattr(member, "fget", member) for member in _OF_THE_GRAPH if not isinstance(member, Table)]
_OF_THE_CLAIM = [vars(Claim)[name].fget for name in ("vertices", "balls", "hypotheses", "concepts")]
SUMMARY_MODELS = MODELS | {function: partial(_plainly, function) for function in _OF_THE_GRAPH}
SUMMARY_MODELS |= {function: partial(_of_the_claim, function) for function in _OF_THE_CLAIM}
SUMMARY_MODELS |= {
    Table: lambda m, table, *arguments: _plainly(table, m, *arguments),
    Claim.any: _any,
    Claim.shared: _shared,
    Candidates.where: _where,
    Candidates.minimizing: partial(_best, False),
    Candidates.maximizing: partial(_best, True),
    Candidates.some: partial(_quantifier, True),
    Candidates.all: partial(_quantifier, False),
    Candidates.any: lambda m, collection: m.choose(_members(m, collection)),
    Candidates.each: _each,
    Vertices.any_or_none: _any_or_none,
    Vertices.intersection: partial(_set_method, "intersection"),
    Vertices.difference: partial(_set_method, "difference"),
    Balls.largest: _largest,
    tuples: _tuples,
}
