"""Expressions, and the targets of assignments."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Sequence
from typing import Any

from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import Guard, Value
from ballpress.encodings.python.syntax.frames import Code, Frame, Names, Store, unsupported
from ballpress.encodings.python.values import Machine, Symbolic, Unknown, kind_of

_NAMES = "Add add Sub sub Mult mul Div truediv FloorDiv floordiv Mod mod Pow pow LShift lshift RShift rshift"
_NAMES += " BitAnd and BitOr or BitXor xor MatMult matmul"
_PAIRS = list(zip(_NAMES.split()[::2], _NAMES.split()[1::2]))
BINARY = {getattr(ast, node): getattr(operator, f"__{name}__") for node, name in _PAIRS}
IN_PLACE = {getattr(ast, node): getattr(operator, f"__i{name}__") for node, name in _PAIRS}
UNARY = {ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Invert: operator.invert}
ORDER = {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt}
ORDER |= {ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_RELATIONS: dict[type, Callable[[Machine, Value, Value], Guard]] = {
    ast.Is: lambda m, a, b: m.identical(a, b),
    ast.IsNot: lambda m, a, b: m.negate(m.identical(a, b)),
    ast.In: lambda m, a, b: m.contains(b, a),
    ast.NotIn: lambda m, a, b: m.negate(m.contains(b, a)),
}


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
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and type(node.ops[0]) in _RELATIONS:
            relation = _RELATIONS[type(node.ops[0])]
            left, right = self.value(node.left), self.value(node.comparators[0])
            return lambda frame: relation(frame.m, left(frame), right(frame))
        value = self.value(node)
        return lambda frame: frame.m.truth(value(frame))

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
        if isinstance(node.op, ast.Invert) and not any(isinstance(part, ast.Name) for part in ast.walk(node)):
            return unsupported("applies `~` to a constant")  # Python may have done that when it compiled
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
        left, rights = self.value(node.left), list(map(self.value, node.comparators))
        links = list(zip(map(_comparison, node.ops), rights))
        if len(links) == 1 and type(node.ops[0]) in ORDER:
            op, right = ORDER[type(node.ops[0])], rights[0]
            return lambda frame: frame.m.operate(op, left(frame), right(frame))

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
            for store, part in zip(stores, unpack(frame.m, value, len(stores), star)):
                store(frame, part)

        return assign


def _short_circuit(frame: Frame, first: Value, is_and: bool, rest: Code) -> Value:
    m = frame.m
    goes_on = m.truth(first) if is_and else m.negate(m.truth(first))
    return m.branch(goes_on, rest, lambda _: not is_and if kind_of(first) is bool else first, frame)


def _comparison(op: ast.cmpop) -> Callable[[Machine, Value, Value], Value]:
    if type(op) in ORDER:
        function = ORDER[type(op)]
        return lambda m, a, b: m.operate(function, a, b)
    relation = _RELATIONS[type(op)]
    return lambda m, a, b: m.condition(relation(m, a, b))


def _is_safe_to_spell(m: Any, value: Symbolic) -> bool:
    """A set or a list that is put into a text, most likely for a message, cannot make that fail."""
    is_collection = value.kind.__module__.startswith(("builtins", "ballpress.")) and hasattr(
        value.kind, "__len__"
    )
    return is_collection and not m.spells_in_own_code
