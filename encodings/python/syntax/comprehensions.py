"""Comprehensions and generator expressions."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from ballpress.encodings.python.containers.dicts import Dict, View
from ballpress.encodings.python.containers.iterators import Generator
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import Value
from ballpress.encodings.python.objects import Record
from ballpress.encodings.python.syntax.displays import Displays
from ballpress.encodings.python.syntax.frames import Code, Frame
from ballpress.encodings.python.values import Body, Items, Machine, Sink, Unknown, kind_of


class Comprehensions(Displays):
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
                guard = test(frame) if test else True
                if guard is True:
                    passed()
                elif guard is not False:
                    m.when(m.decide(guard), passed)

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
            frame.m.note_drained()
            return frame.m.gathered(sink)

        return gather

    def ListComp(self, node: ast.ListComp) -> Code:
        items = self._comprehension(node, node.elt)
        return lambda frame: items(frame).as_kind(frame.m, list)

    def SetComp(self, node: ast.SetComp) -> Code:
        items = self._comprehension(node, node.elt)
        return lambda frame: frame.m.consuming(lambda: items(frame).as_kind(frame.m, set))

    def DictComp(self, node: ast.DictComp) -> Code:
        items = self._comprehension(node, ast.Tuple([node.key, node.value], ast.Load()))
        return lambda frame: frame.m.consuming(lambda: frame.m.call(dict, [items(frame)]))

    def GeneratorExp(self, node: ast.GeneratorExp) -> Code:
        (source, run), captured = self._clauses(node, node.elt), self.names.captured(node)

        def make(frame: Frame) -> Value:
            iterable = started(frame.m, source(frame))
            inner = iterable if isinstance(iterable, Generator) else None
            return Generator(
                frame.m, partial(run, frame, iterable), iterable, partial(captured, frame), inner
            )

        return make


def started(m: Machine, iterable: Value) -> Value:
    """What stands for an iterator that Python takes now and reads later. A list may change in between."""
    if isinstance(iterable, (Set, Dict, View)):
        return m.collect(iterable)
    if type(iterable) in (tuple, list, range):
        return iterable
    cases = m.cases(iterable)
    if any(
        isinstance(case, Record) or (isinstance(case, Series) and case.kind is deque) for _, case in cases
    ):
        return m.call(iter, [iterable])
    for guard, case in cases:
        if not hasattr(kind_of(case), "__iter__"):
            m.when(guard, m.collect, case)
    if not any(isinstance(case, Set | Dict | View) for _, case in cases):
        return iterable
    is_lazy = any(hasattr(kind_of(case), "__next__") for _, case in cases)
    return m.call(iter, [iterable]) if is_lazy else m.collect(iterable)
