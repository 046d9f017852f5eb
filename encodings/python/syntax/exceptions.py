"""Raising exceptions and catching them."""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from ballpress.encodings.python.control import UNBOUND, CannotFollow, Dead, Exits, Value
from ballpress.encodings.python.syntax.frames import Code, Frame, own_nodes, unsupported
from ballpress.encodings.python.syntax.statements import Statements, nothing
from ballpress.encodings.python.values import Machine, Symbolic, Unknown


def _constant(value: Any) -> ast.expr:
    return ast.Constant(value)


class Exceptions(Statements):
    def Raise(self, node: ast.Raise) -> Code:
        value, cause = node.exc and self.value(node.exc), self.value(node.cause)

        def run(frame: Frame) -> None:
            m = frame.m
            if m.handler is None and not m.producing:  # it fails, whatever it raises
                m.refuse(Exception())
            error = value(frame) if value else getattr(frame, "caught", None)
            if not _is_a_cause(cause(frame)):
                raise CannotFollow("raises something unusual")
            m.split(m.cases(error), lambda case: _raise(m, case, is_again=not value))

        return run

    def Assert(self, node: ast.Assert) -> Code:
        test, message = self.test(node.test), [node.msg] if node.msg else []
        fail = self.Raise(
            ast.Raise(ast.copy_location(ast.Call(_constant(AssertionError), message, []), node))
        )

        def run(frame: Frame) -> None:
            m, holds = frame.m, test(frame)
            if m.handler is None:
                m.throw(AssertionError(), m.negate(holds))
            else:
                m.branch(holds, nothing, fail, frame)

        return run if __debug__ else nothing

    def With(self, node: ast.With) -> Code:
        if len(node.items) > 1 or node.items[0].optional_vars:
            return unsupported("uses `with`")
        manager, body = self.value(node.items[0].context_expr), self.block(node.body)

        def run(frame: Frame) -> None:
            used = manager(frame)
            if type(used) is not contextlib.suppress:
                raise CannotFollow("uses `with`")
            _attempt(frame, body, nothing, [(lambda _: used._exceptions, None, nothing)])  # type: ignore[attr-defined]

        return run

    def Try(self, node: ast.Try) -> Code:
        if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in own_nodes([node])):
            return unsupported("yields inside `try`")
        body, otherwise, final = self.block(node.body), self.block(node.orelse), self.block(node.finalbody)
        handlers = [
            (
                self.value(h.type or _constant(BaseException)),
                h.name and self.names.store(h.name),
                self.block(h.body),
            )
            for h in node.handlers
        ]

        def attempt(frame: Frame) -> None:
            _attempt(frame, body, otherwise, handlers)

        return (lambda frame: _finally(frame, attempt, final)) if node.finalbody else attempt


def _is_a_cause(value: Value) -> bool:
    return value is None or isinstance(value, BaseException | Unknown)  # the last is an error that was caught


def _is_a_class_of_error(value: Value) -> bool:
    return isinstance(value, type) and issubclass(value, BaseException)


def _raise(m: Machine, error: Value, is_again: bool) -> None:
    if isinstance(error, type):
        error = m.call(error, [])
    if not isinstance(error, BaseException):
        raise CannotFollow("raises something unusual")
    if not is_again:
        m.real_errors[id(error)] = error
    m.refuse(error)


def _carry_on(
    m: Machine, exits: Sequence[tuple[Any, Value]], function: Callable[[Value], object], done: Exits
) -> None:
    """Call the function on each of these paths, and let it end in `done`."""
    for path, value in exits:
        m.move(path)
        m.pending -= 1
        with contextlib.suppress(Dead):
            function(value)
            m.leave(done)


def _attempt(frame: Frame, body: Code, otherwise: Code, handlers: Sequence[Any]) -> None:
    """`try`, with its `else` and its handlers."""
    m, outer = frame.m, frame.m.handler
    raised, done = m.exits(), m.exits()

    def handle(error: BaseException) -> None:
        for kinds, store, block in handlers:
            if isinstance(wanted := kinds(frame), Symbolic):
                raise CannotFollow("catches exceptions that depend on the sample")
            if not all(map(_is_a_class_of_error, wanted if type(wanted) is tuple else [wanted])):
                raise CannotFollow("catches something that is no class of error")
            if isinstance(error, wanted):
                before, frame.caught = getattr(frame, "caught", None), error
                try:
                    if store:
                        store(frame, error if id(error) in m.real_errors else Unknown())
                        _finally(frame, block, lambda frame, store=store: store(frame, UNBOUND))  # type: ignore[misc]
                    else:
                        block(frame)
                finally:
                    frame.caught = before
                return
        m.refuse(error)

    def run() -> None:
        with contextlib.suppress(Dead):
            m.handler = raised
            try:
                body(frame)
            finally:
                m.handler = outer
            otherwise(frame)
            m.leave(done)
        _carry_on(m, raised, handle, done)
        raise Dead

    m.region(done, run)


def _finally(frame: Frame, body: Code, final: Code) -> None:
    """Every way out of the body is intercepted, and taken again after the final block."""
    m, done = frame.m, frame.m.exits()
    ways = {
        name: exits
        for name in ("returns", "breaks", "continues")
        if (exits := getattr(frame, name, None)) is not None
    }
    intercepted, raised, outer = {name: m.exits() for name in ways}, m.exits(), m.handler

    def pass_on(error: BaseException) -> None:
        before, frame.caught = getattr(frame, "caught", None), error
        try:
            final(frame)
        finally:
            frame.caught = before
        m.refuse(error)

    def run() -> None:
        with contextlib.suppress(Dead):
            try:
                m.handler = raised
                for name, exits in intercepted.items():
                    setattr(frame, name, exits)
                body(frame)
            finally:
                m.handler = outer
                for name, exits in ways.items():
                    setattr(frame, name, exits)
            final(frame)
            m.leave(done)
        _carry_on(m, raised, pass_on, done)
        for name, exits in intercepted.items():
            _carry_on(m, exits, lambda value, name=name: (final(frame), m.leave(ways[name], value)), done)  # type: ignore[misc]
        raise Dead

    m.region(done, run)
