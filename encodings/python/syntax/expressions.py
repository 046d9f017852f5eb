"""Expressions, and the targets of assignments."""

from __future__ import annotations

import ast
import operator
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ballpress.encodings.python.containers.dicts import Dict, View
from ballpress.encodings.python.containers.iterators import Generator
from ballpress.encodings.python.containers.sequences import (
    Row,
    concatenate,
    fixed,
    make_row,
    unpack,
    unpack_with_star,
)
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.objects import Record, Super
from ballpress.encodings.python.syntax.frames import Code, Frame, Names, Store, unsupported
from ballpress.encodings.python.values import Body, Items, Machine, Sink, Symbolic, Unknown, kind_of

_NAMES = "Add add Sub sub Mult mul Div truediv FloorDiv floordiv Mod mod Pow pow LShift lshift RShift rshift"
_NAMES += " BitAnd and BitOr or BitXor xor MatMult matmul"
_PAIRS = list(zip(_NAMES.split()[::2], _NAMES.split()[1::2]))
BINARY = {getattr(ast, node): getattr(operator, f"__{name}__") for node, name in _PAIRS}
IN_PLACE = {getattr(ast, node): getattr(operator, f"__i{name}__") for node, name in _PAIRS}
UNARY = {ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Invert: operator.invert}
ORDER = {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt}
ORDER |= {ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


class Expressions:
    """The method named after a class of node compiles it."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def value(self, node: ast.AST | None) -> Code:
        if node is None:
            return lambda frame: None
        compile_node = getattr(self, type(node).__name__, None)
        return unsupported(f"uses `{type(node).__name__}`") if compile_node is None else compile_node(node)

    def test(self, node: ast.expr) -> Callable[[Frame], Guard]:
        """The guard under which it is true."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            inner = self.test(node.operand)
            return lambda frame: frame.m.negate(inner(frame))
        if isinstance(node, ast.BoolOp):
            return self._connect(isinstance(node.op, ast.And), node.values)
        value = self.value(node)
        return lambda frame: (
            truth if (truth := value(frame)) is True or truth is False else frame.m.truth(truth)
        )

    def _connect(self, is_and: bool, parts: Sequence[ast.expr]) -> Callable[[Frame], Guard]:
        first = self.test(parts[0])
        if len(parts) == 1:
            return first
        rest = self._connect(is_and, parts[1:])
        if is_and:
            return lambda frame: frame.m.also(first(frame), rest, frame)

        def fails(frame: Frame) -> Guard:
            return frame.m.negate(rest(frame))

        return lambda frame: frame.m.negate(frame.m.also(frame.m.negate(first(frame)), fails, frame))

    def Constant(self, node: ast.Constant) -> Code:
        value = node.value
        return lambda frame: value

    def Name(self, node: ast.Name) -> Code:
        return self.names.load(node.id)

    def NamedExpr(self, node: ast.NamedExpr) -> Code:
        value, store = self.value(node.value), self.names.store(node.target.id, skip_comprehensions=True)

        def assign(frame: Frame) -> Value:
            store(frame, result := value(frame))
            return result

        return assign

    def Attribute(self, node: ast.Attribute) -> Code:
        owner, name = self.value(node.value), self.names.attribute(node.attr)
        return lambda frame: frame.m.attribute(owner(frame), name)

    def Subscript(self, node: ast.Subscript) -> Code:
        container, index = self.value(node.value), self.value(node.slice)
        return lambda frame: frame.m.item(container(frame), index(frame))

    def Slice(self, node: ast.Slice) -> Code:
        parts = [self.value(part) for part in (node.lower, node.upper, node.step)]
        return lambda frame: frame.m.apply(slice, *[part(frame) for part in parts])

    def BinOp(self, node: ast.BinOp) -> Code:
        op, left, right = BINARY[type(node.op)], self.value(node.left), self.value(node.right)
        return lambda frame: frame.m.operate(op, left(frame), right(frame))

    def UnaryOp(self, node: ast.UnaryOp) -> Code:
        if isinstance(node.op, ast.Not):
            test = self.test(node)
            return lambda frame: frame.m.condition(test(frame))
        op, operand = UNARY[type(node.op)], self.value(node.operand)
        return lambda frame: frame.m.unary(op, operand(frame))

    def BoolOp(self, node: ast.BoolOp) -> Code:
        first, others, is_and = self.value(node.values[0]), node.values[1:], isinstance(node.op, ast.And)
        rest = self.value(others[0] if len(others) == 1 else ast.BoolOp(node.op, others))
        return lambda frame: _short_circuit(frame, first(frame), is_and, rest)

    def IfExp(self, node: ast.IfExp) -> Code:
        test, then, otherwise = self.test(node.test), self.value(node.body), self.value(node.orelse)
        return lambda frame: frame.m.branch(test(frame), then, otherwise, frame)

    def Compare(self, node: ast.Compare) -> Code:
        left, links = (
            self.value(node.left),
            list(zip(map(_comparison, node.ops), map(self.value, node.comparators))),
        )
        if len(links) == 1:
            ((compare, right),) = links
            return lambda frame: compare(frame.m, left(frame), right(frame))

        def chain(frame: Frame, a: Value, position: int) -> Value:
            compare, right = links[position]
            result = compare(frame.m, a, b := right(frame))
            if position + 1 == len(links):
                return result
            return _short_circuit(frame, result, True, lambda frame: chain(frame, b, position + 1))

        return lambda frame: chain(frame, left(frame), 0)

    def JoinedStr(self, node: ast.JoinedStr) -> Code:
        parts = [self.value(part) for part in node.values]

        def join(frame: Frame) -> Value:
            texts = [part(frame) for part in parts]
            if any(isinstance(text, Unknown) for text in texts):
                return Unknown()
            return frame.m.apply(lambda *texts: "".join(texts), *texts)

        return join

    def FormattedValue(self, node: ast.FormattedValue) -> Code:
        value, spec = self.value(node.value), self.value(node.format_spec or ast.Constant(""))
        convert = {-1: None, ord("s"): str, ord("r"): repr, ord("a"): ascii}[node.conversion]

        def spell(frame: Frame) -> Value:
            m, given = frame.m, value(frame)
            if node.format_spec is None and isinstance(given, Symbolic) and _is_safe_to_spell(m, given):
                return Unknown()
            return m.call(format, [given if convert is None else m.call(convert, [given]), spec(frame)])

        return spell

    # Displays and calls.

    def _row(self, nodes: Sequence[ast.expr], kind: type) -> Code:
        parts = [self.value(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        stars = [isinstance(node, ast.Starred) for node in nodes]
        if not any(stars):
            return lambda frame: make_row(frame.m, kind, [(True, part(frame)) for part in parts])

        def items(frame: Frame, part: Code, is_starred: bool) -> Items:
            m = frame.m
            return m.collect(
                m.collect(part(frame)).as_kind(m, tuple)
                if is_starred
                else Row(m, tuple, fixed([part(frame)]))
            )

        return lambda frame: concatenate(frame.m, kind, [items(frame, *pair) for pair in zip(parts, stars)])

    def Tuple(self, node: ast.Tuple) -> Code:
        return self._row(node.elts, tuple)

    def List(self, node: ast.List) -> Code:
        return self._row(node.elts, list)

    def Set(self, node: ast.Set) -> Code:
        """Python adds the items in turn, unless some come in bulk or all are constants."""
        row, parts = (
            self._row(node.elts, tuple),
            [part for element in node.elts for part in ast.walk(element)],
        )
        in_turn = not any(isinstance(part, ast.Starred) for part in node.elts)
        in_turn &= len(node.elts) < 2 or any(isinstance(part, ast.Name) for part in parts)

        def display(frame: Frame) -> Value:
            m = frame.m
            return m.make_set(set, m.collect(row(frame)).known_entries(m, any_order=True), in_turn)

        return display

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
        row, parts = (
            self._row(node.args, tuple) if has_stars else None,
            [self.value(part) for part in node.args],
        )
        named = [(keyword.arg, self.value(keyword.value)) for keyword in node.keywords]

        def call(frame: Frame) -> Value:
            m, callee = frame.m, function(frame)
            arguments = [part(frame) for part in parts] if row is None else row(frame)
            keywords = _keywords(frame, named) if named else None
            m.place = place or m.place
            return (
                m.call(callee, arguments, keywords)
                if row is None
                else _call_spread(m, callee, arguments, keywords)
            )

        return call

    # Comprehensions.

    def _clauses(
        self, node: Any, element: ast.expr
    ) -> tuple[Code, Callable[[Frame, Value, Body, Sink | None], None]]:
        """The outermost iterable, and a function that runs the clauses on it."""
        targets = {
            part.id
            for clause in node.generators
            for part in ast.walk(clause.target)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        }
        inner = type(self)(self.names.inner(targets))
        inner.names.is_comprehension = True
        result = inner.value(element)
        clauses = [
            (
                inner.value(clause.iter),
                inner.target(clause.target),
                clause.ifs and inner._connect(True, clause.ifs),
            )
            for clause in node.generators
        ]

        def loop(frame: Frame, position: int, source: Value, body: Body, sink: Sink | None) -> None:
            m, (_, store, test) = frame.m, clauses[position]

            def passed() -> None:
                if position + 1 == len(clauses):
                    body(result(frame))
                else:
                    loop(frame, position + 1, clauses[position + 1][0](frame), body, sink)

            def visit(item: Value) -> None:
                store(frame, item)
                m.when(m.decide(test(frame)), passed) if test else passed()

            if position == 0 and isinstance(source, Generator) and isinstance(node, ast.GeneratorExp):
                source.run(m, visit, sink)
            else:
                m.each(source, visit, sink)

        def run(outer: Frame, source: Value, body: Body, sink: Sink | None) -> None:
            loop(frame := Frame(outer.m, outer.function, outer), 0, source, body, sink)
            for name in targets if sink is not None and sink.unordered else ():
                frame.m.write(frame.variables, name, Unknown())  # a closure would see the last item

        return self.value(node.generators[0].iter), run

    def _comprehension(self, node: Any, element: ast.expr) -> Callable[[Frame], Items]:
        source, run = self._clauses(node, element)

        def gather(frame: Frame) -> Items:
            iterable, sink = source(frame), Sink(frame.m)
            run(frame, iterable, sink.add, sink)
            return frame.m.gathered(sink)

        return gather

    def ListComp(self, node: ast.ListComp) -> Code:
        items = self._comprehension(node, node.elt)
        return lambda frame: items(frame).as_kind(frame.m, list)

    def SetComp(self, node: ast.SetComp) -> Code:
        items = self._comprehension(node, node.elt)
        return lambda frame: items(frame).as_kind(frame.m, set)

    def DictComp(self, node: ast.DictComp) -> Code:
        items = self._comprehension(node, ast.Tuple([node.key, node.value], ast.Load()))
        return lambda frame: frame.m.call(dict, [items(frame)])

    def GeneratorExp(self, node: ast.GeneratorExp) -> Code:
        (source, run), captured = self._clauses(node, node.elt), self.names.captured(node)

        def make(frame: Frame) -> Value:
            iterable = started(frame.m, source(frame))
            inner = iterable if isinstance(iterable, Generator) else None
            return Generator(
                frame.m, partial(run, frame, iterable), iterable, partial(captured, frame), inner
            )

        return make

    # Targets.

    def target(self, node: ast.expr) -> Store:
        """Storing UNBOUND deletes."""
        if isinstance(node, ast.Name):
            return self.names.store(node.id)
        if isinstance(node, ast.Attribute):
            owner, name = self.value(node.value), self.names.attribute(node.attr)
            return lambda frame, value: frame.m.set_attribute(owner(frame), name, value)
        if isinstance(node, ast.Subscript):
            container, index = self.value(node.value), self.value(node.slice)
            return lambda frame, value: frame.m.set_item(container(frame), index(frame), value)
        assert isinstance(node, ast.Tuple | ast.List)
        star = next((i for i, part in enumerate(node.elts) if isinstance(part, ast.Starred)), None)
        stores = [self.target(part.value if isinstance(part, ast.Starred) else part) for part in node.elts]

        def assign(frame: Frame, value: Value) -> None:
            m = frame.m
            values = (
                unpack(m, value, len(stores))
                if star is None
                else unpack_with_star(m, value, star, len(stores))
            )
            for store, part in zip(stores, values):
                store(frame, part)

        return assign


def started(m: Machine, iterable: Value) -> Value:
    """What stands for an iterator that Python takes now and reads later. A list may change in between."""
    cases = m.cases(iterable)
    if any(isinstance(case, Record) or (isinstance(case, Row) and case.kind is deque) for _, case in cases):
        return m.call(iter, [iterable])
    for guard, case in cases:
        if not hasattr(kind_of(case), "__iter__"):
            m.when(guard, m.collect, case)
    if not any(isinstance(case, Set | Dict | View) for _, case in cases):
        return iterable
    is_lazy = any(hasattr(kind_of(case), "__next__") for _, case in cases)
    return m.call(iter, [iterable]) if is_lazy else m.collect(iterable)


def _short_circuit(frame: Frame, first: Value, is_and: bool, rest: Code) -> Value:
    m = frame.m
    goes_on = m.truth(first) if is_and else m.negate(m.truth(first))
    return m.branch(goes_on, rest, lambda _: not is_and if kind_of(first) is bool else first, frame)


def _comparison(op: ast.cmpop) -> Callable[[Machine, Value, Value], Value]:
    if type(op) in ORDER:
        function = ORDER[type(op)]
        return lambda m, a, b: m.operate(function, a, b)
    if isinstance(op, ast.Is):
        return lambda m, a, b: m.condition(m.identical(a, b))
    if isinstance(op, ast.IsNot):
        return lambda m, a, b: m.condition(m.negate(m.identical(a, b)))
    if isinstance(op, ast.In):
        return lambda m, a, b: m.condition(m.contains(b, a))
    return lambda m, a, b: m.condition(m.negate(m.contains(b, a)))


def _is_safe_to_spell(m: Any, value: Symbolic) -> bool:
    """A set or a list that is put into a text, most likely for a message, cannot make that fail."""
    is_collection = value.kind.__module__.startswith(("builtins", "ballpress.")) and hasattr(
        value.kind, "__len__"
    )
    return is_collection and not m.spells_in_own_code


def _keywords(frame: Frame, named: Sequence[tuple[str | None, Code]]) -> dict[str, Value]:
    m, keywords = frame.m, dict[Any, Value]()
    for name, value in named:
        given = [(name, value(frame))] if name else _spread_mapping(m, value(frame))
        if any(type(key) is not str or key in keywords for key, _ in given):
            raise CannotFollow("calls a function with unusual arguments")
        keywords.update(given)
    return keywords


def _spread_mapping(m: Machine, mapping: Value) -> list[Any]:
    items = m.collect(m.call(m.attribute(mapping, "items"), []))
    if not (isinstance(items, Row) and items.is_fixed):
        raise CannotFollow("passes keywords that depend on the sample")
    return [unpack(m, pair, 2) for _, pair in items.entries]


def _call_spread(m: Machine, function: Value, row: Value, keywords: dict[str, Value] | None) -> Value:
    """A call whose number of arguments may depend on the sample."""
    items = m.collect(row)
    if isinstance(items, Row) and items.is_fixed:
        return m.call(function, [value for _, value in items.entries], keywords)
    is_extreme = function in (min, max) and "default" not in (keywords or ())
    if is_extreme and not m.feasible(m.truth(m.operate(operator.lt, m.length(row), 2))):
        return m.call(function, [row], keywords)
    lengths = m.concretize([m.length(row)])
    return m.split(lengths, lambda length: m.call(function, unpack(m, row, length[0]), keywords))
