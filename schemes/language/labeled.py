"""The sample that `compress` is given, and the code that `reconstruct` is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, overload

from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.values import Condition, Lazy
from ballpress.schemes.trial import NEGATIVE, POSITIVE


class Labeled:
    """Some vertices, each with a label. In a binary class, the labels 1 and 0 are positive and negative.

    `parts` has the vertices of each label, or is None if the labels are not passed on.
    """

    def __init__(self, vertices: Vertices, parts: Sequence[Vertices] | None) -> None:
        self._vertices = vertices
        self._parts = parts

    def _labeled_parts(self) -> Sequence[Vertices]:
        if self._parts is None:
            raise TypeError("the code of a scheme with labeled = False has no signs, only `vertices`")
        return self._parts

    @property
    def vertices(self) -> Vertices:
        return self._vertices

    @property
    def positive(self) -> Vertices:
        return self._labeled_parts()[POSITIVE]

    @property
    def negative(self) -> Vertices:
        return self._labeled_parts()[NEGATIVE]

    def with_label(self, label: int | None) -> Vertices:
        if label is None:
            return self._vertices
        parts = self._labeled_parts()
        return parts[label] if 0 <= label < len(parts) else self._vertices - self._vertices

    def label(self, vertex: int) -> int | None:
        """The label of one vertex, or None if it is absent."""
        for label, part in enumerate(self._labeled_parts()):
            if vertex in part:
                return label
        return None

    @property
    def labels(self) -> dict[int, int]:
        """Every vertex with its label, in increasing order."""
        parts = list(enumerate(self._labeled_parts()))
        return {vertex: label for vertex in self._vertices for label, part in parts if vertex in part}


class Sample(Labeled):
    """A realizable sample."""


class Code(Labeled):
    """What the reconstructor knows of the sample. It is built anew from integers, and holds nothing else.

    `slots` is None unless the code is ordered.
    """

    def __init__(
        self, vertices: Vertices, parts: Sequence[Vertices] | None, slots: tuple[Any, ...] | None, info: Any
    ) -> None:
        super().__init__(vertices, parts)
        self._slots = slots
        self._info = info

    @property
    def slots(self) -> tuple[Lazy, ...]:
        """The slots of an ordered code: each a vertex, or None."""
        if self._slots is None:
            raise TypeError("a code has positions only if the scheme declares ordered = True")
        return self._slots

    @overload
    def __getitem__(self, position: int) -> Lazy: ...
    @overload
    def __getitem__(self, position: slice) -> tuple[Lazy, ...]: ...
    def __getitem__(self, position: int | slice) -> Lazy | tuple[Lazy, ...]:
        return self.slots[position]

    def __iter__(self) -> Iterator[Lazy]:
        return iter(self._vertices if self._slots is None else self._slots)

    def __len__(self) -> int:
        return len(self._vertices if self._slots is None else self._slots)

    @property
    def info(self) -> Lazy:
        """The side information."""
        return self._info

    def bit(self, position: int) -> Condition:
        """One bit of the side information."""
        return self.info // 2**position % 2 == 1
