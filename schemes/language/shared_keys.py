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
from functools import cached_property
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

        key: tuple[Hashable, ...] = (options, counts[options])
        code, arguments = owner.f_code, _arguments_of(owner)
        attributes = _attributes_with(code, type(arguments[0])) if arguments else []
        if _is_a_constructor(owner):
            key += (type(arguments[0]).__qualname__,)
        elif code.co_name in (COMPRESS, RECONSTRUCT) and counts[options] > 1:
            raise Ambiguous(owner, "twice among the same candidates, and the other side may mean either")
        elif code.co_name not in SIDES:
            _check_known_by_its_arguments(owner, attributes)
            key += (
                code.co_qualname,
                tuple(code.co_positions()),
                _spelt(arguments + _outer_variables_of(owner), owner),
            )

        if any(isinstance(attribute, property | Table) for attribute in attributes):  # each reading runs it
            holder = arguments[0]
            if isinstance(holder, Geometry) and self._geometries.setdefault(key, holder) is not holder:
                raise Ambiguous(owner, "in two geometries that have one name")
            return key
        if _is_preprocessing(owner, cached):  # the scheme has an object for each side; all else is there once
            schemes = (one for one in arguments if isinstance(one, Sharing) and not isinstance(one, Geometry))
            self._check_only_taker(next(schemes, self), key, owner, stack)
        elif code.co_name not in SIDES:
            _check_helper(owner, stack, arguments)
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


def _is_preprocessing(frame: FrameType, cached: Collection[CodeType]) -> bool:
    fills_a_property = frame.f_back is not None and frame.f_back.f_code is cached_property.__get__.__code__
    return frame.f_code in cached or fills_a_property or _is_a_constructor(frame)


def _is_a_constructor(frame: FrameType) -> bool:
    """Of a scheme or a geometry that ballpress makes. One that the scheme's own code calls is a helper."""
    if frame.f_back is None or not frame.f_back.f_globals.get("__name__", "").startswith(__package__):
        return False
    kinds = [type(first) for first in _arguments_of(frame)[:1] if isinstance(first, Sharing)]
    return any(getattr(kind.__init__, "__code__", None) is frame.f_code for kind in kinds)


def _check_known_by_its_arguments(frame: FrameType, attributes: list[object]) -> None:
    if len(attributes) > 1:
        raise Ambiguous(frame, "for several attributes at once")
    parameters = inspect.getargs(frame.f_code).args
    for step in dis.get_instructions(frame.f_code):
        if step.opname in ("STORE_FAST", "STORE_DEREF") and step.argval in parameters:
            raise Ambiguous(frame, f"and assigns to its parameter `{step.argval}`")


def _check_helper(frame: FrameType, stack: list[FrameType], arguments: list[Any]) -> None:
    """Nothing keeps its result, so only its arguments can say which choice the side means."""
    names = (outer.f_code.co_name for outer in stack[stack.index(frame) + 1 :])
    if next((name for name in names if name not in INNER), None) not in SIDES:
        raise Ambiguous(frame, "and is neither cached nor called by a side itself")
    try:
        hash(tuple(arguments))
    except TypeError:
        raise Ambiguous(frame, "for an argument that it could have changed") from None


def _arguments_of(frame: FrameType) -> list[Any]:
    given = inspect.getargvalues(frame)
    named = given.locals.get(given.keywords or "", {})
    return [*(given.locals.get(name) for name in (*given.args, given.varargs) if name), *named.items()]


def _outer_variables_of(frame: FrameType) -> list[Any]:
    values = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    return [getattr(value, "__qualname__", value) if callable(value) else value for value in values]


def _spelt(values: list[Any], frame: FrameType) -> str:
    def other(value: object) -> str:
        if isinstance(value, Graph):
            return value.graph6
        if not isinstance(value, Sharing):
            raise Ambiguous(frame, f"for {by_class(value)}, and the two sides cannot tell such objects apart")
        return by_class(value)

    return spelling(values, other)


def _attributes_with(code: CodeType, kind: type) -> list[object]:
    """The methods, properties and tables of the class that run this code, as all under one decorator do."""

    def runs_it(member: object) -> bool:
        inner = [getattr(member, name, None) for name in ("fget", "func", "function", "__wrapped__")]
        return any(getattr(function, "__code__", None) is code for function in (member, *inner))

    members = {id(member): member for base in kind.__mro__ for member in vars(base).values()}
    return list(filter(runs_it, members.values()))


def _has_raised(finished: FrameType) -> bool:
    """Then it has kept nothing, and is run again when it is next needed."""
    return not dis.opname[finished.f_code.co_code[finished.f_lasti]].startswith(("RETURN", "YIELD", "RESUME"))
