"""The patterns of `match`. Each gives the guard under which it matches, and captures values on the way."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Mapping, Sequence

from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.syntax.comprehensions import Comprehensions
from ballpress.encodings.python.syntax.frames import Frame, unsupported
from ballpress.encodings.python.values import Machine, Unknown, kind_of

Pattern = Callable[[Frame, Value], Guard]
CAPTURED = "?"  # before the name of a variable, until the whole pattern has matched
_MATCH_THEMSELVES = (bool, dict, float, frozenset, int, list, set, str, tuple)


def _each_case(m: Machine, subject: Value, test: Callable[[Value], Guard]) -> Guard:
    if any(isinstance(case, Unknown) for _, case in m.cases(subject)):
        raise CannotFollow("uses a value that was not worked out")
    return m.truth(m.split(m.cases(subject), lambda case: m.condition(test(case))))


def _in_turn(frame: Frame, pairs: Sequence[tuple[Pattern, Value]]) -> Guard:
    if not pairs:
        return True
    (pattern, value), *rest = pairs
    return frame.m.also(pattern(frame, value), lambda frame: _in_turn(frame, rest), frame)


class Patterns(Comprehensions):
    def pattern(self, node: ast.pattern) -> Pattern:
        return getattr(self, type(node).__name__)(node)

    def MatchValue(self, node: ast.MatchValue) -> Pattern:
        value = self.value(node.value)
        return lambda frame, subject: frame.m.truth(frame.m.operate(operator.eq, subject, value(frame)))

    def MatchSingleton(self, node: ast.MatchSingleton) -> Pattern:
        return lambda frame, subject: frame.m.identical(subject, node.value)

    def MatchStar(self, node: ast.MatchStar) -> Pattern:
        return self.MatchAs(ast.MatchAs(None, node.name))

    def MatchAs(self, node: ast.MatchAs) -> Pattern:
        inner = node.pattern and self.pattern(node.pattern)

        def match(frame: Frame, subject: Value) -> Guard:
            guard = inner(frame, subject) if inner else True
            if node.name:
                frame.m.write(frame.variables, CAPTURED + node.name, subject)
            return guard

        return match

    def MatchOr(self, node: ast.MatchOr) -> Pattern:
        def negated(pattern: Pattern) -> Pattern:
            return lambda frame, subject: frame.m.negate(pattern(frame, subject))

        failures = [negated(self.pattern(part)) for part in node.patterns]
        return lambda frame, subject: frame.m.negate(
            _in_turn(frame, [(fails, subject) for fails in failures])
        )

    def MatchSequence(self, node: ast.MatchSequence) -> Pattern:
        parts = [self.pattern(part) for part in node.patterns]
        star = next((i for i, part in enumerate(node.patterns) if isinstance(part, ast.MatchStar)), None)

        def match(frame: Frame, case: Value) -> Guard:
            m, kind = frame.m, kind_of(case)
            if not issubclass(kind, Sequence) or issubclass(kind, str | bytes | bytearray):
                return False
            compare, least = (operator.eq, len(parts)) if star is None else (operator.ge, len(parts) - 1)

            def inside(frame: Frame) -> Guard:
                return _in_turn(frame, list(zip(parts, unpack(m, case, len(parts), star))))

            return m.also(m.truth(m.operate(compare, m.length(case), least)), inside, frame)

        return lambda frame, subject: _each_case(frame.m, subject, lambda case: match(frame, case))

    def MatchMapping(self, node: ast.MatchMapping) -> Pattern:
        if node.rest:
            return unsupported("matches the rest of a mapping")
        keys, parts = [self.value(key) for key in node.keys], [self.pattern(part) for part in node.patterns]

        def match(frame: Frame, case: Value) -> Guard:
            m, wanted = frame.m, [key(frame) for key in keys]
            if not issubclass(kind_of(case), Mapping):
                return False
            present = m.all([m.contains(case, key) for key in wanted])
            return m.also(
                present, lambda f: _in_turn(f, [(p, m.item(case, k)) for p, k in zip(parts, wanted)]), frame
            )

        return lambda frame, subject: _each_case(frame.m, subject, lambda case: match(frame, case))

    def MatchClass(self, node: ast.MatchClass) -> Pattern:
        wanted = self.value(node.cls)
        parts = [self.pattern(part) for part in (*node.patterns, *node.kwd_patterns)]

        def match(frame: Frame, case: Value) -> Guard:
            m, kind = frame.m, wanted(frame)
            if not m.call(isinstance, [case, kind]):
                return False
            if kind in _MATCH_THEMSELVES and len(node.patterns) == len(parts) == 1:
                return parts[0](frame, case)
            names = [*getattr(kind, "__match_args__", ())[: len(node.patterns)], *node.kwd_attrs]
            if len(set(names)) != len(parts) or any(
                m.call(hasattr, [case, name]) is not True for name in names
            ):
                raise CannotFollow("matches attributes that an object may lack")
            return _in_turn(frame, [(part, m.attribute(case, name)) for part, name in zip(parts, names)])

        return lambda frame, subject: _each_case(frame.m, subject, lambda case: match(frame, case))
