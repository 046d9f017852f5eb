"""The choices that both sides share, and every way in which they can go.

The sides run on separate objects, so a choice is known by where it is made: in which constructor or cached
attribute of the scheme or of a geometry, on which lines, and for which time there. Each of those runs once on
an object, so each call is a choice of its own. Anywhere else a call might be meant as a new choice or as an
earlier one, and is refused.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from inspect import getargs
from types import FrameType
from typing import Any, TypeVar

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.language.choices import spelling
from ballpress.schemes.language.places import Place, callers, calling_place
from ballpress.schemes.language.run import Run, preprocess
from ballpress.schemes.trial import SHARED, Choice

T = TypeVar("T")
MOST_SHARED = 10_000  # shared choices on one instance; more mean a loop that does not end
MISPLACED = (
    "belongs in `__init__` or a cached property, of the scheme or of a Geometry. Move it there, and read the "
    "result where you need it:\n"
    "    @functools.cached_property\n"
    "    def root(self):\n"
    "        return self.shared_any(self.graph.vertices)"
)


class SharedChoices:
    """The calls of `shared_any` on one instance. `fixed` gives the index that some of them take."""

    def __init__(
        self, fixed: Mapping[Hashable, int] | None = None, recorded: Sequence[int] | None = None
    ) -> None:
        self.fixed = dict(fixed or {})
        self.recorded = recorded  # in place of `fixed`: the indices in the order in which they are needed
        self.made: dict[Hashable, Choice] = {}
        self._choosers: dict[int, object] = {}  # the schemes and geometries that ballpress made, by their ids
        self._calls: Counter[Hashable] = Counter()

    def initialize(self, chooser: Any, *arguments: Any) -> None:
        """Run the `__init__` of a scheme or a geometry, which from now on may make shared choices."""
        self._choosers[id(chooser)] = chooser
        chooser.__init__(*arguments)

    def choose(self, options: Sequence[T], files: Collection[str], caches: Collection[Any]) -> T:
        """`files` hold the claim's code, and `caches` are its functions under `functools.cache`."""
        site = self._site(caches)
        if site is None:
            place = calling_place(files)
            raise SchemeError(f"{place}: in `{place.source}`, shared_any {MISPLACED}")
        key = site, tuple(map(spelling, options))
        if key not in self.made:
            self.made[key] = self._new_choice(key, options, calling_place(files))
        return options[self.made[key].index]

    def _site(self, caches: Collection[Any]) -> Hashable | None:
        """What the running call is known by, or None if it is misplaced."""
        lines: tuple[Place, ...] = ()
        for frame, line in callers():
            lines += (Place(frame.f_code.co_filename, line),)
            if keeper := _keeper(frame, caches):
                chooser, attribute = keeper
                self._calls[frame, lines] += 1
                site: Any = type(chooser), attribute, lines, self._calls[frame, lines]
                return site if id(chooser) in self._choosers else None
        return None

    def _new_choice(self, key: Hashable, options: Sequence[T], place: Place) -> Choice:
        if not options or len(self.made) >= MOST_SHARED:
            problem = "is called too often" if options else "has nothing to choose from"
            raise SchemeError(f"{place}: shared_any {problem}, in `{place.source}`")
        index = self.fixed.get(key, 0)
        if self.recorded is not None and len(self.made) < len(self.recorded):
            index = self.recorded[len(self.made)]
        if not 0 <= index < len(options):
            raise InputError(f"the shared choice at {place} has only {len(options)} options")
        return Choice(SHARED, str(place), place.source, spelling(options[index]), len(options), index)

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


def _keeper(frame: FrameType, caches: Collection[Any]) -> tuple[object, Hashable] | None:
    """If the frame computes something that is then kept, the object and the attribute that keep it. Those are
    None for what is not one attribute of one object, such as the entry of a table."""
    code = frame.f_code
    if code is SharedChoices.initialize.__code__:
        return frame.f_locals["chooser"], "__init__"
    if code is cached_property.__get__.__code__:
        return frame.f_locals["instance"], frame.f_locals["self"]
    filled = [cache for cache in caches if getattr(cache.__wrapped__, "__code__", None) is code]
    if len(filled) == 1 and getargs(code) == (["self"], None, None):
        return frame.f_locals["self"], filled[0]
    if filled or code in (preprocess.__code__, Run.perform.__code__):
        return None, None
    return None
