"""Which choice a call of `shared_any` means. The two sides run apart, so it is known by where it is made.

Inside preprocessing, each call is a choice of its own. Elsewhere a function makes the same choices whenever
it gets the same arguments, and `compress` makes the same as `reconstruct`. Two calls that would get one key,
but that may be meant as two choices, are `Ambiguous`.
"""

from __future__ import annotations

import dis
import inspect
from collections import Counter
from collections.abc import Collection, Hashable
from types import CodeType, FrameType
from typing import Any

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.choices import by_class, spelling
from ballpress.schemes.language.geometry import Geometry, Sharing, Table
from ballpress.schemes.language.places import callers
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT

SIDES = (COMPRESS, RECONSTRUCT, STATEMENT)
INNER = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")  # parts of the function around


class Ambiguous(Exception):
    def __init__(self, frame: FrameType, problem: str) -> None:
        super().__init__(f"`{frame.f_code.co_name}` makes a shared choice {problem}")


class SharedKeys:
    """For the calls on one instance."""

    def __init__(self) -> None:
        self._counts: dict[FrameType, Counter[Hashable]] = {}  # of the choices of each running function
        self._takers: dict[tuple[int, Hashable], tuple[object, FrameType]] = {}  # by a scope's id and a key
        self._geometries: dict[Hashable, Geometry] = {}

    def of_this_call(self, options: tuple[str, ...], cached: Collection[CodeType]) -> Hashable:
        stack = [frame for frame, _ in callers()]
        stack = stack[1 + [frame.f_code.co_name for frame in stack].index("shared_any") :]
        caller = next(frame for frame in stack if frame.f_code.co_name not in INNER)
        owner = next((frame for frame in stack if _is_preprocessing(frame, cached)), caller)
        side = next((frame for frame in reversed(stack) if frame.f_code.co_name in SIDES), None)
        self._counts = {frame: counts for frame, counts in self._counts.items() if frame in stack}
        counts = self._counts.setdefault(owner, Counter())
        counts[options] += 1

        code, arguments = owner.f_code, _arguments_of(owner)
        first = arguments[0] if arguments else None
        is_once = _is_preprocessing(owner, cached)
        is_read_again = _is_a_property_or_table(code, type(first))
        key: tuple[Hashable, ...] = (options, counts[options])
        if code.co_name not in SIDES:
            outer = [] if is_once or is_read_again else _outer_variables_of(owner)
            key += (code.co_qualname, code.co_firstlineno, _spelt(arguments + outer, owner))

        if is_read_again:
            self._check_same_meaning(key, owner, first)
            return key
        if is_once:  # the scheme has an object for each side, and all else is there once
            is_a_side = isinstance(first, Sharing) and not isinstance(first, Geometry)
            self._check_only_taker(first if is_a_side else self, key, owner, stack)
        elif side is None:
            raise Ambiguous(owner, "and is not cached")
        if side is not None:
            self._check_only_taker(side, key, owner, stack)
        return key

    def _check_only_taker(
        self, scope: object, key: Hashable, frame: FrameType, stack: list[FrameType]
    ) -> None:
        _, earlier = self._takers.get((id(scope), key), (scope, None))
        if earlier is not None and (earlier in stack or not _has_raised(earlier)):
            raise Ambiguous(frame, "and runs twice, which may mean one choice or two")
        self._takers[id(scope), key] = scope, frame  # holding the scope keeps its id its own

    def _check_same_meaning(self, key: Hashable, frame: FrameType, holder: object) -> None:
        if isinstance(holder, Geometry) and self._geometries.setdefault(key, holder) is not holder:
            raise Ambiguous(frame, "in two geometries that have one name")
        parameters = inspect.getargs(frame.f_code).args
        for step in dis.get_instructions(frame.f_code):
            if step.opname in ("STORE_FAST", "STORE_DEREF") and step.argval in parameters:
                raise Ambiguous(frame, f"and assigns to its parameter `{step.argval}`")


def _is_preprocessing(frame: FrameType, cached: Collection[CodeType]) -> bool:
    if frame.f_code.co_name == "__init__":
        return any(isinstance(first, Sharing) for first in _arguments_of(frame)[:1])
    return frame.f_code in cached


def _arguments_of(frame: FrameType) -> list[Any]:
    given = inspect.getargvalues(frame)
    return [given.locals.get(name) for name in (*given.args, given.varargs, given.keywords) if name]


def _outer_variables_of(frame: FrameType) -> list[Any]:
    values = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    return [value for value in values if not callable(value)]


def _spelt(values: list[Any], frame: FrameType) -> str:
    def other(value: object) -> str:
        if not isinstance(value, Sharing | Graph):
            raise Ambiguous(frame, f"for {by_class(value)}, and the two sides cannot tell such objects apart")
        return by_class(value)

    return spelling(values, other)


def _is_a_property_or_table(code: CodeType, kind: type) -> bool:
    members = [member for base in kind.__mro__ for member in vars(base).values()]
    functions = [member.fget for member in members if isinstance(member, property)]
    functions += [member.function for member in members if isinstance(member, Table)]
    return any(getattr(function, "__code__", None) is code for function in functions)


def _has_raised(finished: FrameType) -> bool:
    """Then it has kept nothing, and is run again when it is next needed."""
    return not dis.opname[finished.f_code.co_code[finished.f_lasti]].startswith(("RETURN", "YIELD", "RESUME"))
