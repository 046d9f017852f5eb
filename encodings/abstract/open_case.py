"""For an author whose claim was not proved: the lines of the open case, and a configuration in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.names import Names
from ballpress.encodings.abstract.refutation import Unrefuted
from ballpress.encodings.abstract.situation import Situation
from ballpress.encodings.abstract.theory import Uniform, passed, step_of
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.python.terms.events import Branch, Decision, Event, Path, Use
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.places import NOWHERE, Place
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import SAMPLE, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE


class Line(NamedTuple):
    """A line that the run passes."""

    file: str
    line: int
    source: str
    outcome: str  # what was chosen or found there


class Point(NamedTuple):
    """A vertex of the configuration."""

    names: list[str]
    sign: str  # "positive", "negative", or empty if it is not in the sample
    distances: list[int | None]  # to each point in turn; None if the search left it open


class OpenCase(NamedTuple):
    """A way to fail, and vertices that meet it as far as the lemmas were applied. No graph need have them."""

    lines: list[Line]
    points: list[Point]
    notes: list[str]  # what the other names stand for


def open_case(claim: Uniform, obligation: Obligation, unrefuted: Unrefuted) -> OpenCase:
    situation, names = unrefuted.situation, Names()
    events = _events(claim, obligation)
    lines = [_line(event, obligation, names, situation) for event in events if _is_shown(event)]
    notes = []
    centre, radius = claim.ball
    if centre in situation.values:
        about = names.give(centre, "centre")
        length = situation.value(radius) if radius.free <= situation.values.keys() else "any"
        notes.append(f"the ball of radius {length} about {about} realizes the sample")
    suspects = [term for term in unrefuted.suspects if t.is_vertex(term) and term in situation.terms]
    if suspects:
        notes.append(f"the failure is at {', '.join(names.give(term, 'fault') for term in suspects)}")
    return OpenCase(lines, _points(names, situation), notes)


def _events(claim: Uniform, obligation: Obligation) -> list[Event]:
    """Those that lead to the obligation, on the paths that agree with it for longest."""
    outline, known = claim.outline, {t.TRUE, *obligation.formulas[:-1]}

    def agreeing(path: Path, put: Callable[[Term], Term]) -> Sequence[Event]:
        for position, event in enumerate(path.events):
            if step_of(event, put) not in known:
                is_stuck = isinstance(event, Pick) and passed(event, put) == obligation.wanted
                fails = isinstance(event, Use) and t.negate(step_of(event, put)) is obligation.formulas[-1]
                return path.events[: position + (is_stuck or fails)]
        return path.events

    runs = []
    for path in outline.sample_paths:
        events = agreeing(path, lambda term: term)
        runs.append(list(events))
        if len(events) == len(path.events) and path.result is not None and outline.code_paths:
            put = outline.passage(path).put
            runs += [[*events, *agreeing(code_path, put)] for code_path in outline.code_paths]
    return max(runs, key=len)


def _place(event: Event) -> Place:
    return NOWHERE if isinstance(event, Branch) else event.place


def _is_shown(event: Event) -> bool:
    """A decision that is made inside an operation has no test in the source to be true or false."""
    if isinstance(event, Decision) and not re.search(r"\b(if|elif|while|case)\b", event.place.source):
        return False
    return _place(event) != NOWHERE


def _line(event: Event, obligation: Obligation, names: Names, situation: Situation) -> Line:
    outcome = ""
    if isinstance(event, Decision):
        outcome = "true" if event.answer else "false"
    elif isinstance(event, Pick):
        wanted = obligation.wanted
        if wanted is not None and wanted.variables == event.variables:
            outcome = "has no candidate"
        else:
            chosen = (_choice(*named, situation) for named in zip(event.variables, names.of_pick(event)))
            outcome = f"chooses {', '.join(chosen)}"
    place = _place(event)
    return Line(place.file, place.line, place.source, outcome)


def _choice(variable: Term, name: str, situation: Situation) -> str:
    value = situation.values.get(variable)
    if value is None or (t.is_vertex(variable) and value >= 0):
        return name
    return f"{name} = {None if t.is_vertex(variable) else value}"


def _points(names: Names, situation: Situation) -> list[Point]:
    values = situation.values
    named: dict[int, list[Term]] = {}
    for term in names.given:
        if t.is_vertex(term) and values.get(term, -1) >= 0:
            named.setdefault(values[term], []).append(term)
    distances = {(vertex, vertex): 0 for vertex in named}
    for term in list(situation.terms):
        if term.data is Metric.distance:
            u, v = map(situation.value, term.args)
            distances[u, v] = distances[v, u] = situation.value(term)

    def sign(term: Term) -> str:
        signs = {"positive": POSITIVE, "negative": NEGATIVE}
        return next((word for word, label in signs.items() if values.get(t.has(SAMPLE, label, term))), "")

    return [
        Point([names.given[term] for term in terms], sign(terms[0]), [distances.get((u, v)) for v in named])
        for u, terms in named.items()
    ]
