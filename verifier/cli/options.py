"""The options that commands share.

`@instance_options` passes `selection`, a `Selection`; `@run_options(...)` passes `settings`, a `Settings`.
"""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Callable
from typing import Any

import click

from ballpress.schemes.errors import InputError

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def complete_family(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from ballpress.verifier.families import FAMILIES

    return [name for name in FAMILIES if name.startswith(start)]


def complete_scheme(context: click.Context, parameter: click.Parameter, start: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from ballpress.schemes.catalog import LEMMAS, SCHEMES

    entries = {**SCHEMES, **LEMMAS}.items()
    shipped = [CompletionItem(name, help=entry.summary) for name, entry in entries if name.startswith(start)]
    return shipped or [CompletionItem(start, type="file")]


def _parse_shard(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    if match := re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text):
        return int(match[1]), int(match[2])
    raise click.BadParameter("expected I/M, such as 0/4")


def _check_picture(context: click.Context, parameter: click.Parameter, path: str | None) -> str | None:
    if path is not None and not context.resilient_parsing:
        from ballpress.verifier.drawing import check_picture_path

        check_picture_path(path)
    return path


def _file_option(name: str, help: str, **more: Any) -> Decorator:
    return click.option(name, type=click.Path(readable=False), metavar="FILE", help=help, **more)


INSTANCE_OPTIONS: dict[str, Decorator] = {
    "up_to": click.option(
        "--up-to", type=int, metavar="N", help="Every graph of the family with 1 to N vertices."
    ),
    "order": click.option(
        "--order", type=int, metavar="N", help="Every graph of the family with N vertices."
    ),
    "family": click.option(
        "--family", metavar="NAME", shell_complete=complete_family, help="Which family; a scheme has its own."
    ),
    "graphs": _file_option("--graphs", "The graphs in a file; - is standard input."),
    "format": click.option(
        "--format", metavar="NAME", help="The format of that file, if its name does not tell."
    ),
    "graph": click.option("--graph", metavar="G6", help="One graph, in graph6 or sparse6."),
    "concepts": _file_option("--concepts", "A set system: one concept a line, or a CSV matrix."),
    "random": click.option(
        "--random", type=int, metavar="COUNT", help="With --order: so many random graphs."
    ),
    "seed": click.option("--seed", type=int, metavar="S", help="The seed for --random; the default is 0."),
    "filter": click.option(
        "--filter",
        is_flag=True,
        help="Leave out, and count, graphs that are disconnected or outside the family.",
    ),
    "shard": click.option(
        "--shard", metavar="I/M", callback=_parse_shard, help="Part I of M, counted from 0."
    ),
}

RUN_OPTIONS: dict[str, Decorator] = {
    "jobs": click.option(
        "--jobs", "-j", type=int, metavar="J", help="Worker processes; the default is all cores."
    ),
    "scheduler": click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
    "solver": click.option(
        "--solver", type=click.Choice(["z3", "cadical"]), default="z3", help="The default is z3."
    ),
    "simplify": click.option(
        "--no-simplify",
        "simplify",
        flag_value=False,
        default=True,
        help="Hand every query to the solver whole.",
    ),
    "timeout": click.option("--timeout", type=float, metavar="SECONDS", help="A limit for each instance."),
    "keep_going": click.option(
        "--keep-going", is_flag=True, help="Do not stop at the first instance that fails."
    ),
    "log": click.option(
        "--log",
        type=click.Path(file_okay=False),
        metavar="DIR",
        help="Write a certificate here, or resume from it.",
    ),
    "proof": click.option("--proof", is_flag=True, help="Also keep the queries and their refutation proofs."),
}

scheme_argument = click.argument("scheme", shell_complete=complete_scheme)
radius_option = click.option(
    "--radius",
    type=click.IntRange(min=0),
    metavar="R",
    help="Balls of radius R only; the default is all radii.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
draw_option = _file_option(
    "--draw", "Draw the outcome to a .svg, .png, .pdf or .tex file.", callback=_check_picture
)


def _bundle(keyword: str, options: dict[str, Decorator], build: Callable[..., Any]) -> Decorator:
    """Add the options to a command, which gets them as one object."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def bundled(**values: Any) -> Any:
            bundle = build(**{name: values.pop(name) for name in options})
            return function(**values, **{keyword: bundle})

        decorated: Callable[..., Any] = bundled
        for option in reversed(options.values()):
            decorated = option(decorated)
        return decorated

    return decorate


def _selection(**values: Any) -> Any:
    from ballpress.verifier.instances.selection import Selection

    return Selection(**values)


def _settings(**values: Any) -> Any:
    from ballpress.verifier.workers.settings import Settings

    return Settings(**values, progress=True)


def some_instance_options(*names: str) -> Decorator:
    return _bundle("selection", {name: INSTANCE_OPTIONS[name] for name in names}, _selection)


instance_options = some_instance_options(*INSTANCE_OPTIONS)


def run_options(*names: str) -> Decorator:
    """The named keys of `RUN_OPTIONS`, or all of them."""
    return _bundle("settings", {name: RUN_OPTIONS[name] for name in names or RUN_OPTIONS}, _settings)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_result(result: Any, as_json: bool) -> None:
    click.echo(json.dumps(result.to_json()) if as_json else str(result))


def draw_run(run: Any, path: str) -> None:
    """The verdict is already printed, so a picture that cannot be made does not change the exit code."""
    try:
        run.draw(path)
    except InputError as error:
        click.echo(f"ballpress: no picture was written: {error}", err=True)


def print_notes(source: Any) -> None:
    """Tell, on standard error, what a source ignored or left out. For commands that print no verdict."""
    for note in source.notes:
        click.echo(f"note: {note}", err=True)
    if source.filter:
        click.echo(f"note: took {source.describe()}", err=True)
