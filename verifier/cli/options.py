"""The options that commands share.

`@instance_options` passes `selection`, a `Selection`; `@run_options(...)` passes `settings`, a `Settings`.
"""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Callable
from dataclasses import Field, fields
from typing import Any, NamedTuple

import click

from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.options import InstanceOptions, Settings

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


def _parse_shard(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text):
        return int(match[1]), int(match[2])
    raise click.BadParameter("expected I/M, such as 0/4")


def _parse_radius(text: str) -> int | str:
    if re.fullmatch(r"each|\+?[0-9]{1,100}", text):
        return text if text == "each" else int(text)
    raise click.BadParameter(f"expected a whole number, 0 or more, or each, not {text!r}")


class Picture(NamedTuple):
    path: str
    style: dict[str, Any]


def _check_picture(context: click.Context, parameter: click.Parameter, path: str | None) -> str | None:
    if path is not None and not context.resilient_parsing:
        from ballpress.verifier.drawing import check_picture_path

        check_picture_path(path)
    return path


TYPES: dict[str, Any] = {
    **dict.fromkeys(["N", "COUNT", "S", "J"], int),
    "SECONDS": float,
    "FILE": click.Path(readable=False),
    "DIR": click.Path(file_okay=False),
    "I/M": _parse_shard,
}
"""How the value of an option is read, by its metavar. Any other is text."""
COMPLETIONS = {"family": complete_family}


def _option(field: Field[Any]) -> Decorator:
    name, help, metavar = field.name.replace("_", "-"), field.metadata["help"], field.metadata.get("metavar")
    if metavar is None:
        spelt = f"--no-{name}" if field.default else f"--{name}"
        return click.option(spelt, field.name, flag_value=not field.default, default=field.default, help=help)
    if isinstance(metavar, tuple):
        return click.option(f"--{name}", type=click.Choice(metavar), default=field.default, help=help)
    names = [f"--{name}", *(["-j"] if name == "jobs" else [])]
    kind, complete = TYPES.get(metavar), COMPLETIONS.get(name)
    return click.option(
        *names, type=kind, default=field.default, metavar=metavar, shell_complete=complete, help=help
    )


INSTANCE_OPTIONS = {field.name: _option(field) for field in fields(InstanceOptions)}
RUN_OPTIONS = {field.name: _option(field) for field in fields(Settings) if field.metadata}

scheme_argument = click.argument("scheme", shell_complete=complete_scheme)
radius_option = click.option(
    "--radius",
    type=click.IntRange(min=0),
    metavar="R",
    help="Balls of radius R only; the default is all radii.",
)
radii_option = click.option(
    "--radius",
    type=_parse_radius,
    metavar="R|each",
    help="Balls of radius R only, or of each fixed radius in turn; the default is all radii together.",
)
smtlib_option = click.option(
    "--smtlib", type=TYPES["DIR"], metavar="DIR", help="Write the queries as SMT-LIB 2."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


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


def some_instance_options(*names: str) -> Decorator:
    return _bundle("selection", {name: INSTANCE_OPTIONS[name] for name in names}, Selection.from_user)


instance_options = some_instance_options(*INSTANCE_OPTIONS)


one_instance_options = some_instance_options("concepts", "graph", "graphs", "format")


def run_options(*names: str) -> Decorator:
    """The named keys of `RUN_OPTIONS`, or all of them."""
    return _bundle(
        "settings",
        {name: RUN_OPTIONS[name] for name in names or RUN_OPTIONS},
        functools.partial(Settings, progress=True),
    )


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_result(result: Any, as_json: bool) -> None:
    click.echo(json.dumps(result.to_json()) if as_json else str(result))


def _picture(draw: str | None, no_legend: bool, no_caption: bool, positions: str | None) -> Picture | None:
    if draw is None and (no_legend or no_caption or positions):
        raise InputError("--no-legend, --no-caption and --positions go with --draw FILE")
    style = {"legend": not no_legend, "caption": not no_caption, "positions": positions}
    return None if draw is None else Picture(draw, style)


draw_options = _bundle(
    "picture",
    {
        "draw": click.option(
            "--draw",
            type=TYPES["FILE"],
            metavar="FILE",
            callback=_check_picture,
            help="Draw the outcome to a .svg, .png, .pdf or .tex file.",
        ),
        "no_legend": click.option("--no-legend", is_flag=True, help="Draw no legend."),
        "no_caption": click.option("--no-caption", is_flag=True, help="Draw no caption."),
        "positions": click.option(
            "--positions", metavar="FILE", help="Place the vertices as a file or a layout of networkx does."
        ),
    },
    _picture,
)


def draw_run(run: Any, picture: Picture) -> None:
    """The verdict is already printed, so a picture that cannot be made does not change the exit code."""
    try:
        run.draw(picture.path, **picture.style)
    except InputError as error:
        click.echo(f"ballpress: no picture was written: {error}", err=True)


def print_notes(source: Source) -> None:
    """Tell, on standard error, what a source ignored or left out. For commands that print no verdict."""
    for note in source.notes:
        click.echo(f"note: {note}", err=True)
    if source.filter:
        click.echo(f"note: took {source.describe()}", err=True)
