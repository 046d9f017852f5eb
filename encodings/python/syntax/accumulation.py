"""A `for` loop over items in no known order, which only adds to containers and totals that it does not read.

It says what a comprehension says. The rounds can change nothing outside, and what they would add is gathered
and added at the end, in no known order.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import copy
from enum import Enum

from ballpress.encodings.python.changes import hidden
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.syntax.frames import Frame, Names, assigned_names, own_nodes
from ballpress.encodings.python.values import MISSING, NO_ORDER, Body, Items, Machine, Mutable, Sink, kind_of


class Way(Enum):
    """How items are added."""

    LIST = "x.append(item)"
    SET = "x.add(item)"
    DICT = "x[item[0]] = item[1]"
    SUM = "x += item"
    MAX = "x = max(x, item)"
    MIN = "x = min(x, item)"


_CONTAINERS = {Way.LIST: list, Way.SET: set, Way.DICT: dict}
_EXTREMES = {Way.MAX: max, Way.MIN: min}
_METHODS = {"append": Way.LIST, "extend": Way.LIST, "add": Way.SET, "update": Way.SET}


class Addition(ast.stmt):
    """It stands for a statement that adds each of the `items` to the variable `name`."""

    _fields = ("items",)

    def __init__(self, name: str, way: Way, items: ast.expr) -> None:
        self.name, self.way, self.items = name, way, items


def _as_addition(node: ast.stmt) -> Addition | None:
    def one(item: ast.expr) -> ast.expr:
        return ast.Tuple([item], ast.Load())

    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "add" as method), [item], [])):
            return None if isinstance(item, ast.Starred) else Addition(name, _METHODS[method], one(item))
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "extend" | "update" as method), [items], [])):
            return Addition(name, _METHODS[method], items)
        case ast.Assign([ast.Subscript(ast.Name(name), key)], value):
            pair = ast.Tuple([value, key], ast.Load())  # Python works out the value first
            backwards = ast.Subscript(pair, ast.Slice(None, None, ast.Constant(-1)), ast.Load())
            return Addition(name, Way.DICT, one(backwards))
        case ast.AugAssign(ast.Name(name), ast.Add(), item):
            return Addition(name, Way.SUM, one(item))
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("max" | "min" as extreme), [first, item], [])):
            if isinstance(first, ast.Name) and first.id == name and not isinstance(item, ast.Starred):
                return Addition(name, Way[extreme.upper()], one(item))
    return None


def _rewritten(block: Sequence[ast.stmt], is_wanted: Callable[[Addition], bool]) -> list[ast.stmt]:
    result: list[ast.stmt] = []
    for node in block:
        if isinstance(node, ast.If | ast.For | ast.While):
            node = copy(node)
            node.body, node.orelse = _rewritten(node.body, is_wanted), _rewritten(node.orelse, is_wanted)
        elif (addition := _as_addition(node)) and is_wanted(addition):
            node = ast.copy_location(addition, node)
        result.append(node)
    return result


class Accumulation:
    """`body` is that of the loop, with its additions marked."""

    def __init__(self, loop: ast.For, names: Names) -> None:
        ways: dict[str, set[Way]] = defaultdict(set)

        def note(addition: Addition) -> bool:
            ways[addition.name].add(addition.way)
            return True

        assigned = assigned_names([loop.target, *_rewritten(loop.body, note)])
        self.ways = {
            name: way
            for name, (way, *others) in ways.items()
            if not others and name not in assigned and (way in _CONTAINERS or name in names.local)
        }
        self.body = _rewritten(loop.body, lambda addition: addition.name in self.ways)
        self.temporary, self.names = assigned_names([loop.target, *self.body]), names
        self.yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(loop.body))

    def run(self, frame: Frame, iterable: Value, visit: Body) -> None:
        m = frame.m
        targets = {name: m.scoped(True, self._target, frame, name) for name in self.ways}
        containers = [target for name, target in targets.items() if self.ways[name] in _CONTAINERS]
        if self.yields or m.handler is not None or len(set(map(id, containers))) < len(containers):
            raise CannotFollow(NO_ORDER)
        totals = [name for name in self.ways if self.ways[name] not in _CONTAINERS]
        sinks = {name: Sink(m) for name in self.ways}
        frame.sinks = getattr(frame, "sinks", {}) | sinks

        def one_round(item: Value) -> None:
            m.forget(frame.variables, [*self.temporary, *totals])
            visit(item)

        with ExitStack() as stack:
            for container in containers:
                stack.enter_context(hidden(container))
            m.speculate(lambda: m.each(iterable, one_round, Sink(m)))
        m.forget(frame.variables, self.temporary)
        for name, sink in sinks.items():
            sink.unordered = True
            result = _add(m, self.ways[name], targets[name], m.gathered(sink))
            if name in totals:
                m.write(frame.variables, name, result)

    def _target(self, frame: Frame, name: str) -> Value:
        way, target = self.ways[name], self.names.load(name)(frame)
        if way in _CONTAINERS:
            is_usual = isinstance(target, Mutable) and issubclass(target.kind, _CONTAINERS[way])
        elif way in _EXTREMES:
            function = _EXTREMES[way]
            is_usual = self.names.load(function.__name__)(frame) is function
            is_usual = is_usual and function.__name__ not in self.temporary
        else:
            is_usual = all(kind_of(case) is int for _, case in frame.m.cases(target))
        if not is_usual:
            raise CannotFollow(NO_ORDER)
        return target


def _add(m: Machine, way: Way, target: Value, items: Items) -> Value:
    if way is Way.LIST:
        return target.py_extend(m, items)
    if way is Way.SET:
        return target.py_update(m, items)
    if way is Way.DICT:
        return target.fill(m, items)
    entries = items.known_entries(m, any_order=True)
    if not all(kind_of(case) in (int, bool) for _, item in entries for _, case in m.cases(item)):
        raise CannotFollow(NO_ORDER)
    if way is Way.SUM:
        return items.total(m, target)
    with_target = m.make_series(list, [(True, target), *entries], unordered=True)
    return m.best(with_target, None, way is Way.MAX, MISSING)
