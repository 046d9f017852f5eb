"""Defining functions, and calling them."""

from __future__ import annotations
import __future__

import ast
from collections.abc import Sequence
from types import FunctionType
from typing import Any

from ballpress.encodings.python.containers.dicts import Dict
from ballpress.encodings.python.containers.iterators import Generator
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import fixed
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.sources import Definition
from ballpress.encodings.python.syntax.exceptions import Exceptions
from ballpress.encodings.python.syntax.frames import Code, Frame, Names, assigned_names, own_nodes
from ballpress.encodings.python.values import Body, Machine, Sink, Symbolic


class Compiler(Exceptions):
    def Lambda(self, node: Definition) -> Code:
        function = Function(node, self.names.inner(set()))
        defaults = [self.value(default) for default in node.args.defaults]
        named = [(a.arg, self.value(d)) for a, d in zip(node.args.kwonlyargs, node.args.kw_defaults) if d]

        def define(frame: Frame) -> Value:
            values = [default(frame) for default in defaults]
            return Closure(function, frame.function, frame, values, {name: d(frame) for name, d in named})

        return define

    def FunctionDef(self, node: ast.FunctionDef) -> Code:
        define, store = self.Lambda(node), self.names.store(node.name)
        decorators = [self.value(decorator) for decorator in node.decorator_list]
        is_lazy = self.names.code.co_flags & __future__.annotations.compiler_flag
        annotations = [self.value(part) for part in ([] if is_lazy else _annotations_of(node))]

        def run(frame: Frame) -> None:
            for annotation in annotations:  # Python evaluates them, and so they can raise
                annotation(frame)
            wrappers, function = [decorator(frame) for decorator in decorators], define(frame)
            for wrapper in reversed(wrappers):
                function = frame.m.call(wrapper, [function])
            store(frame, function)

        return run

    def Yield(self, node: ast.Yield) -> Code:
        value = self.value(node.value)

        def run(frame: Frame) -> None:
            frame.yields(value(frame))

        return run

    def Expr(self, node: ast.Expr) -> Code:
        if not isinstance(node.value, ast.YieldFrom):
            return super().Expr(node)
        iterable = self.value(node.value.value)
        return lambda frame: frame.m.each(iterable(frame), frame.yields)


def _annotations_of(node: ast.FunctionDef) -> list[ast.expr]:
    parameters = [part for part in ast.iter_child_nodes(node.args) if isinstance(part, ast.arg)]
    return [part for part in (*(one.annotation for one in parameters), node.returns) if part is not None]


class Function:
    """The compiled form of a `def` or a `lambda`. Its body is compiled when it is first called."""

    def __init__(self, node: Definition, names: Names) -> None:
        self.node, self.names, parameters = node, names, node.args
        self.positional = [parameter.arg for parameter in (*parameters.posonlyargs, *parameters.args)]
        self.by_name = [parameter.arg for parameter in (*parameters.args, *parameters.kwonlyargs)]
        self.rest = parameters.vararg.arg if parameters.vararg else None
        self.other_names = parameters.kwarg.arg if parameters.kwarg else None
        self.is_simple = not (self.rest or self.other_names or parameters.kwonlyargs)
        self.body: Code | None = None
        self.is_generator = self.returns_early = False

    def compile(self) -> Code:
        node, names = self.node, self.names
        statements: Any = node.body
        if isinstance(node, ast.Lambda):
            statements = [ast.copy_location(ast.Return(node.body), node.body)]
        parts = list(own_nodes(statements))
        names.globals = {name for part in parts if isinstance(part, ast.Global) for name in part.names}
        outer = {name for part in parts if isinstance(part, ast.Nonlocal) for name in part.names}
        parameters = [*self.positional, *self.by_name, self.rest, self.other_names]
        names.local = {*filter(None, parameters), *assigned_names(statements)} - outer - names.globals
        names.first_parameter = next(iter(self.positional), None)
        self.is_generator = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts)
        last = statements[-1] if isinstance(statements[-1], ast.Return) else None
        self.returns_early = any(isinstance(part, ast.Return) and part is not last for part in parts)

        compiler = Compiler(names)
        leading = statements[:-1] if last else statements
        run, result = leading and compiler.block(leading), compiler.value(last and last.value)
        place = last and names.place(last)

        def body(frame: Frame) -> Value:
            if run:
                run(frame)
            frame.m.place = place or frame.m.place
            return result(frame)

        self.body = body
        return body


class Closure(Symbolic):
    """A function, with the frame in which it was defined. Its source is in that of the `real` function."""

    kind = FunctionType

    def __init__(
        self,
        function: Function,
        real: FunctionType,
        outer: Frame | None,
        defaults: Sequence[Value],
        named: dict[str, Value],
    ) -> None:
        self.function, self.real, self.outer = function, real, outer
        self.defaults, self.named = defaults, named

    @property
    def assigns_around(self) -> bool:
        return any(isinstance(part, ast.Nonlocal) for part in ast.walk(self.function.node))

    def captured(self) -> list[Any]:
        """The histories of the variables around it that it may read."""
        around = self.function.names.outer
        return [] if around is None or self.outer is None else around.captured(self.function.node)(self.outer)

    def truth(self, m: Machine) -> Guard:
        return True

    def call(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        function = self.function
        body = function.body or function.compile()
        if function.is_simple and not keywords and len(arguments) == len(function.positional):
            given: Any = zip(function.positional, arguments)
        else:
            given = self._bind(m, arguments, keywords).items()
        if function.is_generator:
            given = list(given)

            def produce(yields: Body, sink: Sink | None) -> None:
                self._run(m, body, given, yields)

            return Generator(m, produce, [self, given])
        return self._run(m, body, given, None)

    def _run(self, m: Machine, body: Code, given: Any, yields: Any) -> Value:
        frame, path = Frame(m, self.real, self.outer), m.path
        for name, value in given:
            frame.variables[name] = path, value, None
        frame.yields = yields
        if not self.function.returns_early:
            return body(frame)
        frame.returns = m.exits()
        return m.region(frame.returns, body, frame)

    def _bind(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> dict[str, Value]:
        function, names = self.function, self.function.positional
        given, extra = dict(zip(names, arguments)), arguments[len(names) :]
        others = {name: value for name, value in keywords.items() if name not in function.by_name}
        named = {name: value for name, value in keywords.items() if name in function.by_name}
        defaults = dict(zip(reversed(names), reversed(self.defaults))) | self.named
        bound = defaults | given | named
        is_wrong = (extra and not function.rest) or (others and not function.other_names)
        if is_wrong or given.keys() & named.keys() or not bound.keys() >= {*names, *function.by_name}:
            raise CannotFollow("calls a function with the wrong arguments")
        if function.rest:
            bound[function.rest] = make_series(m, tuple, fixed(extra))
        if function.other_names:
            bound[function.other_names] = Dict(m)
            bound[function.other_names].py_update(m, **others)
        return bound
