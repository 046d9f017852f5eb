"""`ballpress hunt`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ballpress.verifier.cli import options

if TYPE_CHECKING:
    from ballpress.verifier.instances.selection import Selection
    from ballpress.verifier.options import Settings


@click.command("hunt")
@click.argument("question")
@options.instance_options
@options.radius_option
@click.option("--bound", type=int, metavar="B", help="The bound to refute; a question has its own.")
@options.run_options("jobs", "scheduler", "timeout", "keep_going", "log")
@options.json_option
def command(
    question: str,
    selection: Selection,
    radius: int | None,
    bound: int | None,
    settings: Settings,
    as_json: bool,
) -> int:
    """Search for a counterexample to an open question.

    QUESTION is a name from `ballpress list questions`, file.py, file.py:Class or module:Class. The
    greatest value at each order is reported, and the search stops at an instance that exceeds the bound.

    \b
    Examples:
      ballpress hunt cactus-size --up-to 8
      ballpress hunt cube-free-median-vc --up-to 13 --log logs
      ballpress hunt planar-vc --bound 3 --random 100 --order 20
    """
    from ballpress.verifier.tasks.hunt.hunting import run_hunt

    outcome = run_hunt(question, selection, settings, bound, radius)
    options.print_result(outcome, as_json)
    return outcome.exit_code
