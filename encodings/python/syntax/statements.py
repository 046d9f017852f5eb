"""Statements, but for those about exceptions and the definitions of functions."""

from __future__ import annotations

import ast
import importlib
import sys
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from ballpress.encodings.python.control import UNBOUND, CannotFollow, Dead, Exits, Value, impossible
from ballpress.encodings.python.probe import probed_line
from ballpress.encodings.python.syntax.accumulation import Accumulation, Addition
from ballpress.encodings.python.syntax.expressions import IN_PLACE
from ballpress.encodings.python.syntax.frames import Code, Frame, assigned_names, own_nodes, unsupported
from ballpress.encodings.python.syntax.patterns import CAPTURED, Patterns
from ballpress.encodings.python.syntax.searches import may_be_a_search, passing_in_any_order, search

MOST_ITERATIONS = 100_000  # of one `while`; a loop that never ends is left to the reference interpreter


def nothing(frame: Frame) -> None:
    pass


class Statements(Patterns):
    def block(self, nodes: Sequence[ast.stmt]) -> Code:
        steps = [(self.names.place(node), self.value(node)) for node in nodes]

        def run(frame: Frame) -> None:
            m = frame.m
            for place, step in steps:
                m.place = place or m.place
                step(frame)

        return run

    def Expr(self, node: ast.Expr) -> Code:
        line = probed_line(node)
        return self.value(node.value) if line is None else lambda frame: frame.m.reach(line)

    def Pass(self, node: ast.AST) -> Code:
        return nothing

    Global = Nonlocal = Pass

    def Assign(self, node: ast.Assign) -> Code:
        value, stores = self.value(node.value), [self.target(target) for target in node.targets]

        def assign(frame: Frame) -> None:
            result = value(frame)
            for store in stores:
                store(frame, result)

        return assign

    def AnnAssign(self, node: ast.AnnAssign) -> Code:
        return nothing if node.value is None else self.Assign(ast.Assign([node.target], node.value))

    def AugAssign(self, node: ast.AugAssign) -> Code:
        op, value, target = IN_PLACE[type(node.op)], self.value(node.value), node.target
        if isinstance(target, ast.Name):
            load, store = self.names.load(target.id), self.names.store(target.id)
            return lambda frame: store(frame, frame.m.operate(op, load(frame), value(frame)))
        owner, is_item = self.value(target.value), isinstance(target, ast.Subscript)
        if isinstance(target, ast.Subscript):
            which = self.value(target.slice)
        else:
            which = self.value(ast.Constant(self.names.attribute(target.attr)))

        def update(frame: Frame) -> None:
            m, container, key = frame.m, owner(frame), which(frame)
            get, put = (m.item, m.set_item) if is_item else (m.attribute, m.set_attribute)
            put(container, key, m.operate(op, get(container, key), value(frame)))

        return update

    def Delete(self, node: ast.Delete) -> Code:
        if not all(isinstance(target, ast.Subscript | ast.Name) for target in node.targets):
            return unsupported("deletes an attribute")
        steps = [
            (self.value(target) if isinstance(target, ast.Name) else nothing, self.target(target))
            for target in node.targets
        ]

        def delete(frame: Frame) -> None:
            for check_bound, store in steps:
                check_bound(frame)
                store(frame, UNBOUND)

        return delete

    def Import(self, node: ast.Import) -> Code:
        pairs = [(self.names.store(a.asname or a.name.partition(".")[0]), a) for a in node.names]

        def run(frame: Frame) -> None:
            for store, alias in pairs:
                module = _imported(alias.name)
                store(frame, module if alias.asname else sys.modules[alias.name.partition(".")[0]])

        return run

    def ImportFrom(self, node: ast.ImportFrom) -> Code:
        pairs = [(self.names.store(alias.asname or alias.name), alias.name) for alias in node.names]

        def run(frame: Frame) -> None:
            module = _imported("." * node.level + (node.module or ""))
            for store, name in pairs:
                store(
                    frame,
                    getattr(module, name) if hasattr(module, name) else _imported(f"{node.module}.{name}"),
                )

        return run

    # Branches and loops.

    def If(self, node: ast.If) -> Code:
        test, then, otherwise = self.test(node.test), self.block(node.body), self.block(node.orelse)
        return lambda frame: frame.m.branch(test(frame), then, otherwise, frame)

    def Match(self, node: ast.Match) -> Code:
        subject = self.value(node.subject)
        cases = [
            (
                self.pattern(case.pattern),
                {name: self.names.store(name) for name in sorted(assigned_names([case.pattern]))},
                case.guard and self.test(case.guard),
                self.block(case.body),
            )
            for case in node.cases
        ]

        def attempt(frame: Frame, value: Value, position: int) -> None:
            if position == len(cases):
                return
            m, (pattern, stores, test, body) = frame.m, cases[position]
            matched = pattern(frame, value)

            def bind(frame: Frame) -> Any:
                for name, store in stores.items():
                    store(frame, m.read(frame.variables, CAPTURED + name, impossible))
                return test(frame) if test else True

            m.branch(
                m.also(matched, bind, frame), body, lambda frame: attempt(frame, value, position + 1), frame
            )

        return lambda frame: attempt(frame, subject(frame), 0)

    def Return(self, node: ast.Return) -> Code:
        value = self.value(node.value)
        return lambda frame: frame.m.leave(frame.returns, value(frame))

    def Break(self, node: ast.Break) -> Code:
        return lambda frame: frame.m.leave(frame.breaks)

    def Continue(self, node: ast.Continue) -> Code:
        return lambda frame: frame.m.leave(frame.continues)

    def _round(self, nodes: Sequence[ast.stmt]) -> Code:
        body = self.block(nodes)
        if not any(isinstance(part, ast.Continue) for part in own_nodes(nodes)):
            return body

        def run(frame: Frame) -> None:
            outer, frame.continues = getattr(frame, "continues", None), frame.m.exits()
            try:
                frame.m.region(frame.continues, body, frame)
            finally:
                frame.continues = outer  # type: ignore[assignment]

        return run

    def _loop(self, node: ast.For | ast.While, repeat: Code) -> Code:
        """`repeat` runs all the rounds."""
        otherwise = self.block(node.orelse)

        def rounds(frame: Frame, breaks: Exits) -> None:
            outer, frame.breaks = getattr(frame, "breaks", None), breaks
            try:
                repeat(frame)
            finally:
                frame.breaks = outer  # type: ignore[assignment]
            otherwise(frame)

        def run(frame: Frame) -> None:
            breaks = frame.m.exits()
            frame.m.region(breaks, rounds, frame, breaks)

        return run

    def For(self, node: ast.For) -> Code:
        iterable, store, one_round = self.value(node.iter), self.target(node.target), self._round(node.body)

        @cache
        def accumulating() -> tuple[Accumulation, Code]:
            accumulation = Accumulation(node, self.names)
            return accumulation, self._round(accumulation.body)

        def visit(frame: Frame, body: Code, item: Value) -> None:
            store(frame, item)
            body(frame)

        def repeat(frame: Frame) -> None:
            m, items, as_written = frame.m, iterable(frame), partial(visit, frame, one_round)
            if not m.has_no_order(items):
                m.loop(frame, node, items, as_written)
            elif may_be_a_search(node) and not accumulating()[0].ways:
                search(frame, node, partial(passing_in_any_order, m, items), as_written)
            else:
                accumulation, body = accumulating()
                accumulation.run(frame, items, partial(visit, frame, body))

        return self._loop(node, repeat)

    def Addition(self, node: Addition) -> Code:
        items = self.value(node.items)

        def add(frame: Frame) -> None:
            sink = frame.sinks[node.name]
            frame.m.each(items(frame), sink.add, sink)

        return add

    def While(self, node: ast.While) -> Code:
        test, one_round = self.test(node.test), self._round(node.body)

        def rounds(frame: Frame, done: Exits) -> None:
            m, known = frame.m, frame.m.path
            for _ in range(MOST_ITERATIONS):
                m.divert(done, m.negate(test(frame)))
                if m.path is not known and not m.feasible(True):
                    raise Dead
                known = m.path
                one_round(frame)
            raise CannotFollow("loops for very long")

        def repeat(frame: Frame) -> None:
            done = frame.m.exits()
            frame.m.region(done, rounds, frame, done)

        return self._loop(node, repeat)


def _imported(name: str) -> Any:
    """The reference interpreter has run first, and so has imported the claim's own modules."""
    if name in sys.modules:
        return sys.modules[name]
    if name.partition(".")[0] not in (*sys.stdlib_module_names, "networkx", "numpy", "scipy"):
        raise CannotFollow(f"imports {name}")
    try:
        return importlib.import_module(name)
    except ImportError:
        raise CannotFollow(f"imports {name}") from None
