"""Displays of tuples, lists, sets and dictionaries, and calls, whose arguments are built in the same way."""

from __future__ import annotations

import ast
import operator
from collections.abc import Sequence
from typing import Any

from ballpress.encodings.python.containers.dicts import Dict
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import Series, concatenate, fixed
from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.objects import Super
from ballpress.encodings.python.syntax.expressions import Expressions
from ballpress.encodings.python.syntax.frames import Code, Frame
from ballpress.encodings.python.values import Items, Machine, kind_of


class Displays(Expressions):
    def _row(self, nodes: Sequence[ast.expr], kind: type) -> Code:
        parts = [self.value(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        stars = [isinstance(node, ast.Starred) for node in nodes]
        if not any(stars):
            return lambda frame: make_series(frame.m, kind, [(True, part(frame)) for part in parts])

        def items(frame: Frame, part: Code, is_starred: bool) -> Items:
            m = frame.m
            return m.collect(
                m.collect(part(frame)).as_kind(m, tuple)
                if is_starred
                else Series(m, tuple, fixed([part(frame)]))
            )

        return lambda frame: concatenate(frame.m, kind, [items(frame, *pair) for pair in zip(parts, stars)])

    def Tuple(self, node: ast.Tuple) -> Code:
        return self._row(node.elts, tuple)

    def List(self, node: ast.List) -> Code:
        return self._row(node.elts, list)

    def Set(self, node: ast.Set) -> Code:
        """Python adds the items in turn, unless some come in bulk or all are constants."""
        if any(isinstance(element, ast.Starred) for element in node.elts):
            row = self._row(node.elts, tuple)

            def in_bulk(frame: Frame) -> Value:
                m = frame.m
                return m.make_set(set, m.collect(row(frame)).known_entries(m, any_order=True))

            return in_bulk
        parts = [self.value(element) for element in node.elts]
        in_turn = len(parts) < 2 or any(isinstance(part, ast.Name) for part in ast.walk(node))
        return lambda frame: frame.m.make_set(set, [(True, part(frame)) for part in parts], in_turn)

    def Dict(self, node: ast.Dict) -> Code:
        pairs = [
            (None if key is None else self.value(key), self.value(value))
            for key, value in zip(node.keys, node.values)
        ]

        def display(frame: Frame) -> Value:
            m, result = frame.m, Dict(frame.m)
            for key, value in pairs:
                if key is None:
                    mapping = value(frame)
                    if not all(hasattr(kind_of(case), "keys") for _, case in m.cases(mapping)):
                        raise CannotFollow("spreads something that is not a mapping")
                    result.py_update(m, mapping)
                else:
                    result.set_item(m, key(frame), value(frame))
            return result

        return display

    def Call(self, node: ast.Call) -> Code:
        if isinstance(node.func, ast.Name) and node.func.id == "super" and not node.args:
            kind, owner = self.names.load("__class__"), self.names.load(self.names.first_parameter or "?")
            return lambda frame: Super(kind(frame), owner(frame))
        function, place = self.value(node.func), self.names.place(node)
        has_stars = any(isinstance(argument, ast.Starred) for argument in node.args)
        parts = [self._row(node.args, tuple)] if has_stars else [self.value(part) for part in node.args]
        named = [(keyword.arg, self.value(keyword.value)) for keyword in node.keywords]

        def call(frame: Frame) -> Value:
            m, callee, arguments = frame.m, function(frame), []
            for part in parts:
                arguments.append(part(frame))  # a comprehension is a call of its own
            keywords = _keywords(frame, named) if named else None
            m.place = place or m.place
            if has_stars:
                return _call_spread(m, callee, arguments[0], keywords)
            return m.call(callee, arguments, keywords)

        return call


def _keywords(frame: Frame, named: Sequence[tuple[str | None, Code]]) -> dict[str, Value]:
    m, keywords = frame.m, dict[Any, Value]()
    for name, value in named:
        for key, given in [(name, value(frame))] if name else _spread_mapping(m, value(frame)):
            if type(key) is not str or key in keywords:
                raise CannotFollow("calls a function with unusual arguments")
            keywords[key] = given
    return keywords


def _spread_mapping(m: Machine, mapping: Value) -> list[Any]:
    items = m.collect(m.call(m.attribute(mapping, "items"), []))
    if not (isinstance(items, Series) and items.is_fixed):
        raise CannotFollow("passes keywords that depend on the sample")
    return [unpack(m, pair, 2) for _, pair in items.entries]


def _call_spread(m: Machine, function: Value, row: Value, keywords: dict[str, Value] | None) -> Value:
    """A call whose number of arguments may depend on the sample."""
    items = m.collect(row)
    if isinstance(items, Series) and items.is_fixed:
        return m.call(function, [value for _, value in items.entries], keywords)
    is_extreme = function in (min, max) and "default" not in (keywords or ())
    if is_extreme and not m.feasible(m.truth(m.operate(operator.lt, m.length(row), 2))):
        return m.call(function, [row], keywords)
    lengths = m.plain_cases(m.length(row))
    return m.split(lengths, lambda length: m.call(function, unpack(m, row, length), keywords))
