"""Putting the options of a choice in order and into words, and the choices that both sides share."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from types import CodeType, FrameType
from typing import Any, TypeVar

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.places import Place, callers, calling_place
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.trial import SHARED, Choice

T = TypeVar("T")
SIDES = (COMPRESS, RECONSTRUCT, STATEMENT)
MOST_SHARED = 10_000  # shared choices on one instance; more mean that they are made anew on every call


def _by_class(value: object) -> str:
    return f"a {type(value).__name__}"


def spelling(option: Any, other: Callable[[object], str] = _by_class) -> str:
    """A text for a plain value, the same in every process. Any `other` object gets its text from that."""

    def spell(part: Any) -> str:
        return spelling(part, other)

    if isinstance(option, tuple | list | range):
        return f"({', '.join(map(spell, option))})"
    if isinstance(option, frozenset) and hasattr(option, "centre"):
        return f"B_{option.radius}({option.centre})"  # type: ignore[attr-defined]
    if isinstance(option, set | frozenset):
        return "{" + ", ".join(sorted(map(spell, option), key=lambda text: (len(text), text))) + "}"
    if isinstance(option, dict):
        return "{" + ", ".join(f"{spell(key)}: {spell(value)}" for key, value in option.items()) + "}"
    if hasattr(type(option), "__dataclass_fields__"):
        fields = (f"{name}={spell(getattr(option, name, None))}" for name in option.__dataclass_fields__)
        return f"{type(option).__name__}({', '.join(fields)})"
    if hasattr(option, "dtype") and hasattr(option, "tolist"):
        return spell(option.tolist())
    return repr(option) if isinstance(option, int | float | str | None) else other(option)


def place_in_a_set(option: object) -> tuple[int, int, str]:
    return (0, option, "") if type(option) is int else (1, 0, spelling(option))


def in_order(candidates: Iterable[T]) -> list[T]:
    """The options of a choice. Those from a set are sorted, since its own order may differ between runs."""
    return (
        sorted(candidates, key=place_in_a_set)
        if isinstance(candidates, set | frozenset)
        else list(candidates)
    )


class SharedChoices:
    """The calls of `shared_any` on one instance. `fixed` gives the index that some of them take.

    The two sides run apart, so a choice is known by where it is made. Inside preprocessing, which is the
    code in `once`, each call is a choice of its own. Elsewhere a function makes the same choices whenever it
    is called with the same arguments, and `compress` makes the same as `reconstruct`. Where two calls could
    be read as one choice or as two, the scheme is refused.
    """

    def __init__(
        self, fixed: Mapping[Hashable, int] | None = None, recorded: Sequence[int] | None = None
    ) -> None:
        self.fixed = dict(fixed or {})
        self.recorded = recorded  # in place of `fixed`: the indices in the order in which they are needed
        self.made: dict[Hashable, Choice] = {}
        self.calls = 0
        self._calls: dict[FrameType, Counter[Hashable]] = {}  # by each function that is running

    def choose(self, options: Sequence[T], files: Collection[str], once: Collection[CodeType]) -> T:
        self.calls += 1
        try:
            key = self._key(tuple(map(spelling, options)), once)
        except _Ambiguous as problem:
            advice = "Make the choices in a cached property of the scheme, where each call is a new one"
            raise SchemeError(f"{calling_place(files)}: {problem}. {advice}") from None
        return self._take(key, options, lambda: calling_place(files))

    def choose_first_of_side(self, options: Sequence[T], place: Place) -> T:
        """As when `compress`, `reconstruct` or `statement` itself first asks for one of these options."""
        return self._take((tuple(map(spelling, options)), 1), options, lambda: place)

    def _take(self, key: Hashable, options: Sequence[T], find_place: Callable[[], Place]) -> T:
        if key not in self.made:
            place = find_place()
            if not options or len(self.made) >= MOST_SHARED:
                problem = "is called too often" if options else "has nothing to choose from"
                raise SchemeError(f"{place}: shared_any {problem}, in `{place.source}`")
            index = self.fixed.get(key, 0)
            if self.recorded is not None and len(self.made) < len(self.recorded):
                index = self.recorded[len(self.made)]
            if not 0 <= index < len(options):
                raise InputError(f"the shared choice at {place} has only {len(options)} options")
            shown = spelling(options[index])
            self.made[key] = Choice(SHARED, str(place), place.source, shown, len(options), index)
        return options[self.made[key].index]

    def _key(self, options: tuple[str, ...], once: Collection[CodeType]) -> Hashable:
        stack = [frame for frame, _ in callers()]
        stack = stack[1 + [frame.f_code.co_name for frame in stack].index("shared_any") :]
        caller = next(frame for frame in stack if not _is_a_comprehension(frame))
        owner = next((frame for frame in stack if frame.f_code in once), caller)
        self._calls = {frame: counts for frame, counts in self._calls.items() if frame in stack}
        serial, code = self._count(owner, options), owner.f_code
        if code.co_name in SIDES:
            return options, serial
        is_helper = code not in once and not _is_a_property(owner)
        key = options, serial, code.co_qualname, code.co_firstlineno, _arguments_of(owner, is_helper)
        if is_helper:
            side = next((frame for frame in stack if frame.f_code.co_name in SIDES), None)
            if side is None or self._count(side, key) > 1:
                raise _Ambiguous(
                    f"`{code.co_name}` makes a shared choice and is not cached, so two calls of it "
                    "may mean one choice or two"
                )
        return key

    def _count(self, frame: FrameType, event: Hashable) -> int:
        counts = self._calls.setdefault(frame, Counter())
        counts[event] += 1
        return counts[event]

    @property
    def indices(self) -> dict[Hashable, int]:
        return self.fixed | {key: choice.index for key, choice in self.made.items()}

    def others(self) -> Iterator[SharedChoices]:
        """Where the choices that were not fixed can go instead. Following these in turn visits every way."""
        fixed = dict(self.fixed)
        for key, choice in self.made.items():
            if key not in self.fixed:
                yield from (SharedChoices(fixed | {key: index}) for index in range(1, choice.options))
                fixed[key] = 0


class _Ambiguous(Exception):
    """It is not clear which earlier choice, if any, a call of `shared_any` means."""


def _arguments_of(frame: FrameType, with_outer_variables: bool) -> tuple[str, ...]:
    def other(value: object) -> str:
        if hasattr(value, "shared_any") or isinstance(value, Graph):  # the scheme, a geometry or its graph
            return _by_class(value)
        raise _Ambiguous(
            f"`{frame.f_code.co_name}` makes a shared choice for {_by_class(value)}, "
            "and the two sides cannot tell such objects apart"
        )

    given = inspect.getargvalues(frame)
    values = [given.locals.get(name or "") for name in (*given.args, given.varargs, given.keywords)]
    outer = [given.locals.get(name) for name in frame.f_code.co_freevars if with_outer_variables]
    values += [value for value in outer if not callable(value)]
    return tuple(spelling(value, other) for value in values)


def _is_a_property(frame: FrameType) -> bool:
    given = inspect.getargvalues(frame)
    owner = given.locals.get(given.args[0]) if given.args else None
    members = (member for kind in type(owner).__mro__ for member in vars(kind).values())
    getters = (member.fget for member in members if isinstance(member, property))
    return any(getattr(getter, "__code__", None) is frame.f_code for getter in getters)


def _is_a_comprehension(frame: FrameType) -> bool:
    return frame.f_code.co_name in ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")
