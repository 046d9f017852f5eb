"""Calls: deciding which code is interpreted, which has a model, and which is run as it is."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import cache, partial
from types import BuiltinFunctionType, CodeType, FunctionType, MethodDescriptorType, MethodType
from typing import Any, TypeVar

from ballpress.encodings.python import foreign, objects
from ballpress.encodings.python.attributes import READ_LIKE_A_CLAIM, Attributes
from ballpress.encodings.python.builtins import MODELS, Model, get_items
from ballpress.encodings.python.containers.sequences import is_named_tuple
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Dead, Value
from ballpress.encodings.python.sources import definition
from ballpress.encodings.python.syntax.frames import Names
from ballpress.encodings.python.syntax.functions import Closure, Function
from ballpress.encodings.python.values import Builtin, Symbolic, are_plain, kind_of
from ballpress.encodings.solver import Undecided
from ballpress.schemes.language import candidates
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.places import NOWHERE
from ballpress.schemes.language.reachable import is_cache
from ballpress.schemes.language.run import Shared, running
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.state import chance

T = TypeVar("T")
DEEPEST_CALL = 40  # each takes a dozen frames of Python's own stack
_FUNCTIONS: dict[tuple[CodeType, str], Function | None] = {}


def _compiled(function: FunctionType, is_claims: bool) -> Function | None:
    code = function.__code__
    key = code, code.co_filename
    if key not in _FUNCTIONS:
        node = definition(function)
        _FUNCTIONS[key] = None if node is None else Function(node, Names(set(), None, code, is_claims))
    return _FUNCTIONS[key]


class Interpreter(Attributes):
    models: dict[Any, Model] = MODELS

    def __init__(self, subject: Subject, shared: Shared) -> None:
        super().__init__(subject, shared)
        self._depth = 0
        self._callee = cache(self._find_callee)

    def perform(self, function: Callable[[], T]) -> T | None:
        """Run part of a claim. The result is None if no run gets to its end."""
        token, before = running.set(self.foreign), self.runs_preprocessing and chance()
        try:
            try:
                return function()
            finally:
                self.check_nothing_changed()
                if self.runs_preprocessing and chance() != before:
                    raise CannotFollow("draws on `random`")
        except Dead:
            return None
        except CannotFollow as obstacle:
            obstacle.place = self.place if obstacle.place is NOWHERE else obstacle.place
            raise
        except RecursionError:
            raise self.obstacle("nests too deeply") from None
        except (Undecided, MemoryError):
            raise
        except Exception as error:
            raise self.obstacle("does something that the interpreter did not foresee") from error
        finally:
            running.reset(token)

    def obstacle(self, action: str) -> CannotFollow:
        obstacle = CannotFollow(action)
        obstacle.place = self.place
        return obstacle

    # Calls.

    def call(
        self, function: Value, arguments: Sequence[Value], keywords: dict[str, Value] | None = None
    ) -> Value:
        keywords, kind = keywords or {}, type(function)
        if isinstance(function, Symbolic):
            return function.call(self, arguments, keywords)
        callee = None
        if kind is FunctionType or kind is BuiltinFunctionType or isinstance(function, type):
            callee = self._callee(function)
        elif kind is MethodType and (callee := self._callee(function.__func__)) is not None:
            function, arguments, kind = function.__func__, [function.__self__, *arguments], FunctionType
        if callee is None:
            return self._call_other(function, arguments, keywords)
        if kind is not FunctionType:
            given = [*arguments, *keywords.values()] if keywords else arguments
            if are_plain(given) and foreign.is_pure(function, given, keywords):
                return self.apply(partial(function, **keywords) if keywords else function, *arguments)
        if type(callee) is Builtin:
            return callee.call(self, arguments, keywords)
        return self.interpret(function, callee, arguments, keywords)

    def _find_callee(self, function: Any) -> Symbolic | None:
        """What stands for a function or a class, unless it is foreign."""
        if function in self.models:
            return Builtin(self.models[function])
        if isinstance(function, type) and is_named_tuple(function):
            return Builtin(lambda m, /, *given, **named: objects.make_named_tuple(m, function, given, named))
        if isinstance(function, type) and self.scope.owns_class(function) and objects.is_ordinary(function):
            return _Class(function)
        if type(function) is not FunctionType:
            return None
        is_claims = self.scope.owns_function(function)
        is_read = is_claims or function.__globals__.get("__name__") in READ_LIKE_A_CLAIM
        if not is_read or (compiled := _compiled(function, is_claims)) is None:
            return None
        return Closure(compiled, function, None, function.__defaults__ or (), function.__kwdefaults__ or {})

    def interpret(
        self, function: Any, callee: Symbolic, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        """A function that cannot be followed, and that has had no effect so far, is run as it is instead."""
        if function in self._run_as_is and are_plain([*arguments, *keywords.values()]):
            return self.call_foreign(function, arguments, keywords)
        if self._depth > DEEPEST_CALL:
            raise CannotFollow("nests its calls very deeply")
        come_back, place = self.checkpoint(), self.place
        effects = self.choices, self._overlay_writes
        self._depth += 1
        try:
            return callee.call(self, arguments, keywords)
        except CannotFollow as obstacle:
            obstacle.place = self.place if obstacle.place is NOWHERE else obstacle.place
            is_ours = function.__module__.startswith(("ballpress.schemes.language", "ballpress.encodings"))
            unchangeable = all(map(self._is_unchangeable, (*arguments, *keywords.values())))
            if is_ours or not unchangeable or effects != (self.choices, self._overlay_writes):
                raise
            come_back()
            try:
                result = self.call_foreign(function, arguments, keywords)
            except CannotFollow:
                raise obstacle from obstacle.__cause__
            self._run_as_is.add(function)
            return result
        finally:
            self._depth -= 1
            self.place = place if self._depth else self.place

    def _call_other(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        kind = type(function)
        if kind is Table:
            return self.models[Table](self, function, *arguments, **keywords)
        if kind is partial or kind is candidates.Uncalled:
            return self.call(function.func, [*function.args, *arguments], function.keywords | keywords)
        if kind in (operator.itemgetter, operator.attrgetter) and len(arguments) == 1 and not keywords:
            return get_items(self, function, arguments[0])
        if is_cache(function):
            return self._call_cached(function, arguments, keywords)
        if kind is MethodType and is_cache(function.__func__):
            return self._call_cached(function.__func__, [function.__self__, *arguments], keywords)
        if kind is MethodDescriptorType and arguments and isinstance(arguments[0], Symbolic):
            receivers = self.cases(arguments[0])
            if all(issubclass(kind_of(case), function.__objclass__) for _, case in receivers):
                return self.call(self.attribute(arguments[0], function.__name__), arguments[1:], keywords)
        owner = function.__self__ if kind in (BuiltinFunctionType, MethodType) else None
        reads_a_set = isinstance(owner, set | frozenset) and function.__name__ in foreign.PURE_METHODS
        if reads_a_set and not are_plain([*arguments, *keywords.values()]):
            method = self.attribute(Set(self, type(owner), None, owner), function.__name__)
            return self.call(method, arguments, keywords)
        if self.scope.owns_class(kind) and (method := objects.special(function, "__call__")):
            return self.call(method, [function, *arguments], keywords)
        return self.call_foreign(function, arguments, keywords)


class _Class(Symbolic):
    def __init__(self, made: type) -> None:
        self.made = made

    def call(self, m: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return objects.make_record(m, self.made, arguments, keywords)
