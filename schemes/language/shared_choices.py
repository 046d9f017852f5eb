"""The choices that both sides share, and every way in which they can go."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from types import CodeType
from typing import TypeVar

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.language.choices import spelling
from ballpress.schemes.language.places import Place, calling_place
from ballpress.schemes.language.shared_keys import Ambiguous, SharedKeys
from ballpress.schemes.trial import SHARED, Choice

T = TypeVar("T")
MOST_SHARED = 10_000  # shared choices on one instance; more mean that they are made anew on every call


class SharedChoices:
    """The calls of `shared_any` on one instance. `fixed` gives the index that some of them take."""

    def __init__(
        self, fixed: Mapping[Hashable, int] | None = None, recorded: Sequence[int] | None = None
    ) -> None:
        self.fixed = dict(fixed or {})
        self.recorded = recorded  # in place of `fixed`: the indices in the order in which they are needed
        self.made: dict[Hashable, Choice] = {}
        self.calls = 0
        self._keys = SharedKeys()

    def choose(self, options: Sequence[T], files: Collection[str], once: Collection[CodeType]) -> T:
        self.calls += 1
        try:
            key = self._keys.of_this_call(tuple(map(spelling, options)), once)
        except Ambiguous as problem:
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
