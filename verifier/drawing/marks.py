"""How each role of a vertex looks. Roles differ by shape and lightness, never by hue alone."""

from __future__ import annotations

from collections.abc import Callable

from ballpress.schemes.trial import NEGATIVE, POSITIVE, Hypothesis, Trial
from ballpress.verifier.drawing.scene import Scene, Shape, Text

RADIUS = 12.0
"""All the marks of a vertex, but for the arrow, lie within this distance of it."""
ARROW_LENGTH = 17.0

Mark = Callable[[complex, bool], Scene]
"""A ball's mark at a place, for a member or for the centre."""


def vertex(trial: Trial, v: int, at: complex) -> Scene:
    scene: Scene = []
    if contains(trial.target, v) or v in trial.target.centre:
        scene += shade(at, centre=v in trial.target.centre)
    if (returned := trial.reconstruction) and (contains(returned, v) or v in returned.centre):
        scene += ring(at, centre=v in returned.centre)
    return scene + sign(at, trial.sample.get(v), kept=v in (trial.code or ()))


def contains(hypothesis: Hypothesis | None, v: int) -> bool:
    return hypothesis is not None and hypothesis.labels[v] == POSITIVE


def shade(at: complex, centre: bool = False) -> Scene:
    return [Shape((at,), fill="centre" if centre else "target", radius=RADIUS - 1.2)]


def ring(at: complex, centre: bool = False) -> Scene:
    return [Shape((at,), "returned", width=2.4 if centre else 1.3, dashed=not centre, radius=RADIUS - 0.8)]


def sign(at: complex, label: int | None, kept: bool = False, signs: bool = True) -> Scene:
    """A dot outside the sample; in it a disc, or a square if kept, with the sign or the label's number."""
    if label is None and not kept:
        return [Shape((at,), fill="ink", radius=2.4)]
    fill, ink = ("ink", "paper") if signs and label == POSITIVE else ("paper", "ink")
    if kept:
        body = Shape(tuple(at + (6 + 6j) * 1j**turn for turn in range(4)), "ink", fill, 1)
    else:
        body = Shape((at,), "ink", fill, 1, radius=6)
    if label is None:
        return [body]
    if not signs:
        return [body, Text(at, str(label), size=8)]
    arms = [3.0] if label == NEGATIVE else [3.0, 3j]
    return [body, *(Shape((at - arm, at + arm), ink, width=1.4) for arm in arms)]


def arrow(tip: complex, away: complex) -> Scene:
    """An arrow that lies in the direction `away` from its tip."""
    head = (tip, tip + away * (8 + 4j), tip + away * (8 - 4j))
    return [Shape((tip + 7 * away, tip + ARROW_LENGTH * away), "alarm", width=2.2), Shape(head, fill="alarm")]


def room() -> Scene:
    """Nothing visible, but as large as a vertex at the origin, to line up the legend."""
    return [Shape((0,), radius=RADIUS + 0.5)]
