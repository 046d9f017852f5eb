"""What the commands that print one answer for each concept class have in common."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

import click

from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning.exact.rationals import probability
from ballpress.verifier import exits
from ballpress.verifier.cli.options import Decorator, print_json, print_notes
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.options import Settings

if TYPE_CHECKING:
    from ballpress.verifier.tasks.learning.classes import AnswerJson, Inquiry

SHORT_GRAPH6 = 27  # the most vertices whose graph6 fits in 60 characters
PATIENCE = 5.0  # seconds of silence after which a user at a terminal is told what to do about it


def probability_option(name: str, default: str, help: str) -> Decorator:
    def parse(context: click.Context, parameter: click.Parameter, text: str) -> Fraction:
        return probability(text, name)

    return click.option(
        name, default=default, callback=parse, metavar="P", help=f"{help}; the default is {default}."
    )


def print_answers(
    inquiry: Inquiry,
    selection: Selection,
    settings: Settings,
    radius: int | None,
    text: Callable[[Instance, AnswerJson], str] | None,
    advice: str = "--timeout sets a limit",
) -> int:
    """Print each answer as `text` words it, or else as JSON, and return the exit code."""
    from ballpress.verifier.tasks.learning.classes import answers

    source, status = selection.source(), exits.OK
    last_answer, advised = time.monotonic(), settings.timeout is not None or not sys.stderr.isatty()

    def advise() -> None:
        nonlocal advised
        if not advised and time.monotonic() > last_answer + PATIENCE:
            advised = True
            click.echo(f"note: still searching; {advice}", err=True)

    for item, answer in answers(inquiry, source, settings, radius, advise):
        last_answer = time.monotonic()
        if "unfinished" in answer:
            status = exits.INCONCLUSIVE
        if text is None:
            print_json({**encode_instance(item.instance), **answer})
        else:
            parts = filter(None, [text(item.instance, answer), answer.get("unfinished")])
            click.echo(f"{_short_name(item)}: {'; '.join(parts)}")
    print_notes(source)
    return status


def _short_name(item: Item) -> str:
    instance = item.instance
    return instance.graph6 if isinstance(instance, Graph) and instance.n <= SHORT_GRAPH6 else str(item)
