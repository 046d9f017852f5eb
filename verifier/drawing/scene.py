"""What a picture is made of. Lengths are in points, y grows upwards, and a place is a complex number."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

# These differ in lightness as well as in hue, so that they can be told apart in greyscale.
COLOURS = {
    "ink": "111111",
    "paper": "FFFFFF",
    "edge": "6B6B6B",
    "guide": "DDDDDD",
    "target": "C9DFF3",
    "centre": "7FAEDC",
    "returned": "8A3800",
    "alarm": "B00020",
}
DASH = (2.6, 1.8)


@dataclass(frozen=True)
class Shape:
    """A line through the points, closed if `fill` is set. With a `radius`, a circle about the one point."""

    points: tuple[complex, ...]
    stroke: str | None = None
    fill: str | None = None
    width: float = 0.8
    dashed: bool = False
    radius: float = 0


@dataclass(frozen=True)
class Text:
    """One line of plain text, centred vertically on `at`."""

    at: complex
    text: str
    align: Literal["left", "center", "right"] = "center"
    size: float = 9


Scene = list[Shape | Text]
"""Later parts cover earlier ones."""


def text_width(text: str, size: float = 9) -> float:
    """A generous estimate, since each format has its own font."""
    wide = sum(char.isupper() or char in "mw%&#@+<=>~^" for char in text)
    spelled = sum(char > "\u052f" for char in text)  # may be set as `code_point`
    return size * (0.6 * len(text) + 0.3 * wide + 4.5 * spelled)


def code_point(char: str) -> str:
    """What stands for a character that a format cannot set, so that names stay distinct."""
    return f"[U+{ord(char):04X}]"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else code_point(char) for char in text)


def bounds(scene: Scene) -> tuple[complex, complex]:
    """The lower left and upper right corners."""
    corners = [corner for part in scene for corner in _corners(part)]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _corners(part: Shape | Text) -> Iterator[complex]:
    if isinstance(part, Text):
        width = text_width(part.text, part.size)
        corner = part.at - width * {"left": 0, "center": 0.5, "right": 1}[part.align] - 0.6j * part.size
        yield from (corner, corner + complex(width, 1.2 * part.size))
    else:
        reach = (part.radius + part.width / 2) * (1 + 1j)
        for point in part.points:
            yield from (point - reach, point + reach)


def stacked(panels: list[Scene], gap: float, left: float = 0) -> Scene:
    """The panels one below the other, flush left."""
    scene: Scene = []
    top = 0.0
    for panel in filter(None, panels):
        low, high = bounds(panel)
        shift = complex(left - low.real, top - high.imag)
        for part in panel:
            if isinstance(part, Text):
                scene.append(replace(part, at=part.at + shift))
            else:
                scene.append(replace(part, points=tuple(point + shift for point in part.points)))
        top -= high.imag - low.imag + gap
    return scene
