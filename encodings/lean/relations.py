"""`compress` and `reconstruct` as relations: the paths of each, joined into the tree that the source has."""

from __future__ import annotations

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.abstract.theory import Outline, Passage
from ballpress.encodings.balls import MEMBER
from ballpress.encodings.lean.choices import Choice
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.readable import AND, NAME, Readable
from ballpress.encodings.lean.text import indented, joined, word, wrapped
from ballpress.encodings.obligations import Pick
from ballpress.encodings.python.terms.events import Answer, Branch, Decision, Event, Path, Use
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.places import NOWHERE
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import BOOL, EMPTY, FALSE, Term
from ballpress.schemes.trial import POSITIVE


@dataclass(frozen=True)
class Node:
    """An event and what follows it. A `Decision` has two children, the one for true first.

    A node with no event ends the run, with the `path` that led there, or with none if the run fails.
    """

    event: Event | None = None
    children: Sequence[Node] = ()
    choice: Choice | None = None
    path: Path | None = None


def tree_of(paths: Sequence[Path], smt: Smt, depth: int = 0) -> Node:
    if not paths or len(paths[0].events) == depth:
        return Node(path=paths[0] if paths and paths[0].result is not None else None)
    event = paths[0].events[depth]
    if isinstance(event, Decision) and event.question.sort is not BOOL:
        raise NotExportable("it needs the value of a number")
    count = 2 if isinstance(event, Decision) else event.options if isinstance(event, Branch) else 1
    groups = [[path for path in paths if _turn(path.events[depth]) == turn] for turn in range(count)]
    children = [tree_of(group, smt, depth + 1) for group in groups]
    return Node(event, children, Choice(event, smt) if isinstance(event, Pick) else None)


def _turn(event: Event) -> int:
    """Which child of its node the event leads to."""
    if isinstance(event, Decision):
        return int(not event.answer)
    return event.index if isinstance(event, Branch) else 0


def terms_of(paths: Sequence[Path]) -> Iterator[Term]:
    for path in paths:
        for event in path.events:
            if isinstance(event, Pick):
                yield event.eligible
            elif isinstance(event, Decision | Use):
                yield event.question if isinstance(event, Decision) else event.filled
        if isinstance(path.result, Answer):
            yield from (*path.result.gives, *(path.result.ball or ()))
        elif path.result is not None:
            yield from (part for part in (*path.result.slots, path.result.info) if isinstance(part, Term))


def lines_of(node: Node, readable: Readable, ending: Callable[[Path, Readable], str]) -> list[str]:
    """The formula that holds of the results of the runs from this node on."""
    event, readable = node.event, readable.copy()
    place = getattr(event, "place", NOWHERE)
    note = "" if place == NOWHERE else str(place)
    if event is None:
        return ["False  -- the run fails"] if node.path is None else wrapped(ending(node.path, readable))
    if isinstance(event, Decision):
        then, otherwise = (lines_of(child, readable, ending) for child in node.children)
        start = wrapped(f"if {readable.text(event.question)} then", note)
        if isinstance(node.children[1].event, Decision):
            return [*start, *indented(then), f"else {otherwise[0]}", *otherwise[1:]]
        return [*start, *indented(then), "else", *indented(otherwise)]
    if isinstance(event, Branch):
        options = [lines_of(child, readable, ending) for child in node.children]
        return ["((", *joined(options, "∨"), "))"] if len(options) > 1 else options[0]
    if isinstance(event, Use):
        condition = f"{readable.text(event.filled, AND + 1)} ∧"
    else:
        assert node.choice is not None
        condition = node.choice.text(readable)
    return [*wrapped(condition, note), *lines_of(node.children[0], readable, ending)]


def kept_by(passage: Passage, outline: Outline) -> list[Term]:
    """The list that a path of the compressor gives."""
    return [slot for slot in passage.slots if outline.ordered or slot is not EMPTY]


def code_text(outline: Outline, path: Path, readable: Readable) -> str:
    passage = outline.passage(path)
    kept = f"[{', '.join(map(readable.text, kept_by(passage, outline)))}]"
    return f"code = ({kept}, {readable.text(passage.info)})" if outline.bits else f"kept = {kept}"


def ball_of(answer: Answer) -> tuple[Term, Term] | None:
    """The centre and the radius, if the answer is a ball about a vertex."""
    if answer.ball is None:
        return None
    centre, _, radius = answer.ball
    is_ball = answer.gives[POSITIVE] is t.le(Metric.distance.term(centre, MEMBER), radius)
    return (centre, radius) if is_ball else None


def answer_text(outline: Outline, path: Path, readable: Readable) -> str:
    ball, members = ball_of(path.result), path.result.gives[POSITIVE]
    if ball and not (outline.slack and path.result.fraction):
        centre, radius = (readable.text(term, NAME) for term in ball)
        return f"answer = {'.about' if outline.slack else 'G.ball'} {centre} {radius}"
    if not outline.slack:
        inner, name = readable.bind(MEMBER)
        return f"answer = {{{name} ∈ G.V | {inner.text(members)}}}"
    if members is not FALSE:
        raise NotExportable("it is approximate, and an answer is not a ball of whole radius about a vertex")
    return "answer = .nothing"


def slot_names(reconstruct: Callable[..., object], size: int) -> list[str]:
    """The names in a line such as `u, v = code.slots`. A slot that has none is called after its position."""
    names = [f"s{position}" for position in range(size)]
    try:
        source = ast.parse(textwrap.dedent(inspect.getsource(reconstruct)))
    except (OSError, TypeError, SyntaxError):
        return names
    for statement in ast.walk(source):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Attribute(ast.Name(), "slots")):
                for position, target in zip(range(size), targets):
                    if not isinstance(target, ast.Name):
                        break
                    names[position] = word(target.id)
    return names
