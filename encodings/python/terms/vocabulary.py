"""What the operations of the language, and a few of Python's, mean on terms."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ballpress.encodings.balls import MEMBER, ball_class, ball_of, placeholders
from ballpress.encodings.obligations import IfNone
from ballpress.encodings.python.builtins import MODELS, as_condition_, dict_
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.terms.comprehensions import Comprehension, tuple_of
from ballpress.encodings.python.terms.dicts import LazyDict
from ballpress.encodings.python.terms.machine import Terms
from ballpress.encodings.python.terms.orders import as_keys
from ballpress.encodings.python.terms.reads import ORDER
from ballpress.encodings.python.terms.scalars import (
    Lazy,
    as_number,
    as_slot,
    as_vertex,
    formula,
    is_integer,
    value_of,
)
from ballpress.encodings.python.terms.sets import LazyBall, VertexSet, vertices_in
from ballpress.encodings.python.values import Symbolic, kind_of
from ballpress.schemes.language.balls import Balls
from ballpress.schemes.language.candidates import Candidates, Tuples, Vertices, tuples
from ballpress.schemes.language.choices import in_order
from ballpress.schemes.language.claims import Claim
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.language.run import STATEMENT
from ballpress.schemes.language.tables import TABLE_LIMIT
from ballpress.schemes.language.values import Operations
from ballpress.schemes.language.view import GraphView
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import forall, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import VERTEX, Term


class LazyGraph(Symbolic):
    kind = GraphView


def _items(collection: Value) -> Comprehension:
    if not isinstance(collection, Comprehension):
        raise CannotFollow("uses a collection that outlives the call")
    return collection


def _caller(m: Terms, collection: Value, function: Value) -> Callable[..., Value]:
    """Calls the function on one member, whose parts are its arguments if it is a tuple."""

    def call(member: Value, *more: Value) -> Value:
        if collection.kind is not Tuples:
            return m.call(function, [member, *more])
        return m.call(function, [*(part for _, part in m.collect(member).known_entries(m)), *more])

    return call


def _condition(m: Terms, value: Value) -> Term:
    return formula(m.truth(as_condition_(m, value)))


def _if_filled(m: Terms, pick: Value, test: Callable[[Value], Term]) -> Term:
    """The pick is empty or passes the test."""
    slot, (vertex,) = as_slot(m, pick), m.new_candidates([MEMBER])
    body = m.for_all([vertex], t.eq(vertex, slot), lambda: test(Lazy(vertex))) or t.FALSE
    return t.implies(t.filled(slot), substitute(body, {vertex: slot}))


def _where(m: Terms, collection: Value, *arguments: Value) -> Value:
    *picks, function = arguments
    call = _caller(m, _items(collection), function)

    def test(member: Value, *given: Value) -> Term:
        if len(given) == len(picks):
            return _condition(m, call(member, *given))
        return _if_filled(m, picks[len(given)], lambda vertex: test(member, *given, vertex))

    return collection.narrowed(collection.passing(m, test))


def _best(largest: bool, m: Terms, collection: Value, key: Value) -> Value:
    call = _caller(m, _items(collection), key)
    return collection.unbeaten(collection.trace(m, lambda member: as_keys(m, call(member))), largest)


def _largest(m: Terms, balls: Value) -> Value:
    *centre, radius = _items(balls).variables
    return balls if m.subject.radius is not None else balls.unbeaten([radius], True, shared=len(centre))


def _some(m: Terms, collection: Value, function: Value = None) -> Value:
    passing = _items(collection) if function is None else m.speculate(lambda: _where(m, collection, function))
    return m.condition(passing.truth(m))


def _all(m: Terms, collection: Value, function: Value) -> Value:
    call = _caller(m, _items(collection), function)
    holds = m.speculate(lambda: collection.passing(m, lambda member: _condition(m, call(member))))
    return value_of(forall(collection.variables, t.implies(collection.condition, holds)))


def _integers(m: Terms, value: Value) -> list[Term]:
    """What the reference interpreter knows an option by."""
    if isinstance(value, LazyBall):
        return [*value.ends, value.reach]
    if isinstance(value, Series):
        return [term for _, part in value.entries for term in _integers(m, part)]
    return [value.term if isinstance(value, Lazy) else t.const(value if type(value) is int else -1)]


def _pick(if_none: IfNone, m: Terms, collection: Value) -> Value:
    items = _items(collection)
    if if_none is IfNone.VACUOUS and m.side != STATEMENT:
        m.refuse(TypeError("each() is for lemmas"))
    return items.element(m.pick(items, if_none, lambda variables: _integers(m, items.element(variables))))


def _any(m: Terms, claim: Value, candidates: Value) -> Value:
    items = m.collect(candidates)
    if isinstance(items, Comprehension):
        return _pick(IfNone.STUCK, m, items)
    options = [value for guard, value in items.known_entries(m, any_order=True) if m.decide(guard)]
    return m.choose(options if isinstance(candidates, Symbolic) else in_order(candidates))


def _diametral_pair(m: Terms, vertices: Value) -> Value:
    """A set that has a member has a farthest pair, so this pick is never stuck."""

    def pair(_: None) -> Value:
        return _pick(IfNone.IMPOSSIBLE, m, m.call(Vertices.diametral_pairs, [vertices]))

    return m.branch(m.truth(vertices), pair, lambda _: (None, None), None)


def _tuples(m: Terms, *sets: Value) -> Value:
    variables = placeholders(*[VERTEX] * len(sets))
    parts = [vertices_in(m, part) for part in sets]
    if not sets or any(has_none is not False for _, has_none in parts):
        raise CannotFollow("makes tuples with None")
    condition = t.conjoin(substitute(part, {MEMBER: v}) for (part, _), v in zip(parts, variables))
    return Comprehension(Tuples, variables, condition, lambda terms: tuple_of(m, [*map(value_of, terms)]))


def _balls(m: Terms, claim: Value) -> Value:
    variables, condition = ball_class(m.subject)
    return Comprehension(Balls, variables, condition, lambda terms: LazyBall(*ball_of(m.subject, terms)))


def _edge_ball(m: Terms, graph: Value, a: Value, b: Value, radius: Value) -> Value:
    ends = as_vertex(m, a), as_vertex(m, b)
    if is_integer(radius):
        return LazyBall(ends, as_number(m, radius))
    if radius is None:
        m.refuse(TypeError("a radius is needed here"))
    if isinstance(radius, Symbolic) or not abs(radius) < TABLE_LIMIT or radius == int(radius):
        raise CannotFollow("makes a ball with a radius of an unusual kind")
    whole, fraction = divmod(radius, 1)
    return LazyBall(ends, t.const(int(whole)), fraction)


def _interval(m: Terms, graph: Value, u: Value, v: Value) -> Value:
    d, a, b = Metric.distance.term, as_vertex(m, u), as_vertex(m, v)
    return VertexSet(t.eq(t.arithmetic(Op.ADD, d(a, MEMBER), d(MEMBER, b)), d(a, b)))


def _neighbours(m: Terms, graph: Value, vertex: Value) -> Value:
    return _edge_ball(m, graph, vertex, vertex, 1).py_difference(m, tuple_of(m, [vertex]))


def _every_vertex() -> Comprehension:
    return Comprehension(range, (MEMBER,), t.TRUE, lambda terms: value_of(terms[0]))


def _range(m: Terms, *bounds: Value) -> Value:
    is_order = len(bounds) == 1 and isinstance(bounds[0], Lazy) and bounds[0].term is ORDER
    return _every_vertex() if is_order else m.apply(range, *bounds)


@cache
def _with_indices(table: Table, indices: tuple[int | None, ...]) -> Table:
    """A user's table at some given integers, as a table of its other arguments."""

    def function(geometry: Any, *vertices: int) -> Any:
        others = iter(vertices)
        return table.function(geometry, *(next(others) if index is None else index for index in indices))

    result = copy.copy(table)
    result.function, result.arity = function, indices.count(None)
    result.name = "_".join([table.name, *(str(index) for index in indices if index is not None)])
    return result


def _look_up(m: Terms, table: Table, *arguments: Value) -> Value:
    if len(arguments) != table.arity:
        m.refuse(TypeError("a table is called with the wrong number of arguments"))
    if not table.is_shipped:
        if int in map(type, arguments):
            table = _with_indices(table, tuple(a if type(a) is int else None for a in arguments))
            arguments = tuple(argument for argument in arguments if type(argument) is not int)
        m.reads.tables[table] = None
    return value_of(table.term(*(as_vertex(m, argument) for argument in arguments)))


def _holds(m: Terms, operations: Value, condition: Value) -> Value:
    pick = operations.field(m, "value")
    return value_of(_if_filled(m, pick, lambda vertex: _condition(m, m.call(condition, [vertex]))))


def _dict(m: Terms, source: Value = (), /, **more: Value) -> Value:
    pairs = source if hasattr(kind_of(source), "keys") else m.collect(source)
    return LazyDict(m, pairs) if isinstance(pairs, Comprehension) and not more else dict_(m, pairs, **more)


def _shared_any(m: Terms, /, *_: Value) -> Value:
    raise CannotFollow("makes a shared choice outside a Geometry")


def _plain_python(m: Terms, *arguments: Value) -> Value:
    raise CannotFollow("reads the graph as plain Python")


def _set_method(name: str, m: Terms, vertices: Value, *others: Value) -> Value:
    return getattr(_items(vertices), f"py_{name}")(m, *others)


def _getter(kind: type, name: str) -> Any:
    return vars(kind)[name].fget


TERM_MODELS: dict[Any, Callable[..., Value]] = MODELS | {
    range: _range,
    dict: _dict,
    Table: _look_up,
    Operations.holds: _holds,
    Claim.any: _any,
    Claim.shared_any: _shared_any,
    Claim.shared: _plain_python,
    _getter(Claim, "concepts"): _plain_python,
    _getter(Claim, "vertices"): lambda m, claim: VertexSet(t.TRUE),
    _getter(Claim, "balls"): _balls,
    _getter(Claim, "hypotheses"): _balls,
    _getter(GraphView, "n"): lambda m, graph: Lazy(ORDER),
    _getter(GraphView, "vertices"): lambda m, graph: _every_vertex(),
    _getter(GraphView, "edges"): _plain_python,
    GraphView.to_networkx: _plain_python,
    GraphView.distance: lambda m, graph, u, v: _look_up(m, Metric.distance, u, v),
    GraphView.ball: lambda m, graph, centre, radius: _edge_ball(m, graph, centre, centre, radius),
    GraphView.edge_ball: _edge_ball,
    GraphView.neighbours: _neighbours,
    GraphView.interval: _interval,
    Candidates.where: _where,
    Candidates.minimizing: partial(_best, False),
    Candidates.maximizing: partial(_best, True),
    Candidates.some: _some,
    Candidates.all: _all,
    Candidates.any: partial(_pick, IfNone.STUCK),
    Candidates.each: partial(_pick, IfNone.VACUOUS),
    Vertices.any_or_none: partial(_pick, IfNone.EMPTY),
    Vertices.intersection: partial(_set_method, "intersection"),
    Vertices.difference: partial(_set_method, "difference"),
    Vertices.diametral_pair: _diametral_pair,
    Balls.largest: _largest,
    tuples: _tuples,
}
