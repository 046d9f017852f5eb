"""`ballpress least`."""

from __future__ import annotations

from collections import Counter, defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ballpress.schemes.errors import InputError
from ballpress.verifier import exits
from ballpress.verifier.cli import options

if TYPE_CHECKING:
    from ballpress.verifier.instances.selection import Selection
    from ballpress.verifier.instances.sources import Item
    from ballpress.verifier.options import Settings


@click.command("least")
@options.instance_options
@options.radius_option
@click.option("--unlabeled", is_flag=True, help="The reconstructor does not see the labels.")
@click.option("--improper", is_flag=True, help="The reconstruction need not be in the class.")
@click.option("--bits", type=int, default=0, metavar="B", help="Bits of side information; the default is 0.")
@click.option("--size", type=int, metavar="K", help="Only decide whether K is enough; exit 1 if it is not.")
@click.option(
    "--table", type=click.Path(dir_okay=False), metavar="FILE", help="Write the table to a new scheme file."
)
@options.run_options("jobs", "scheduler", "timeout", "log", "proof")
@options.json_option
def command(
    selection: Selection,
    radius: int | None,
    unlabeled: bool,
    improper: bool,
    bits: int,
    size: int | None,
    table: str | None,
    settings: Settings,
    as_json: bool,
) -> int:
    """The least size of any scheme.

    By default schemes are labeled and proper, with no side information. After a time-out, the bounds
    known so far are given.

    \b
    Examples:
      ballpress least --graph Dhc --table found.py
      ballpress least --family cactus --up-to 7 --size 2
      ballpress least --concepts class.csv --unlabeled --improper --log logs --proof
    """
    from ballpress.encodings.least.problem import Rules
    from ballpress.verifier.instances.codec import encode_instance
    from ballpress.verifier.logs.files import write_whole
    from ballpress.verifier.tasks.learning.classes import only_class
    from ballpress.verifier.tasks.least.job import LeastJob, answer_all

    rules, status = Rules(not unlabeled, not improper, bits), exits.OK
    if table is not None:
        if settings.log is not None:
            raise InputError("--table and --log do not go together; a log keeps its own tables")
        if Path(table).exists():
            raise InputError(f"{table} exists already")
        selection = type(selection)(graph=only_class(selection.source(), radius).instance)

    outcomes: dict[int, Counter[str]] = defaultdict(Counter)

    def show(item: Item, record: dict[str, Any]) -> None:
        nonlocal status
        scheme = record.pop("scheme", None)
        if record.get("enough") is False:
            status = exits.REFUTED
        elif "unfinished" in record and status == exits.OK:
            status = exits.INCONCLUSIVE
        if as_json:
            options.print_json({**encode_instance(item.instance), **record})
        else:
            click.echo(f"{item}: {_sentence(item, record)} ({rules})")
            outcomes[item.instance.n][_outcome(record)] += 1
        if table and scheme:
            write_whole(Path(table), scheme.encode())
        elif table:
            click.echo(f"note: {table} was not written", err=True)

    source = selection.source()
    answer_all(LeastJob(rules, size, radius, settings, with_scheme=table is not None), source, show)
    if selection.up_to is not None and outcomes:
        click.echo("\nBy order")
        for n, counts in outcomes.items():
            parts = (f"{outcome} on {count:,}" for outcome, count in sorted(counts.items()))
            click.echo(f"  {n}: {', '.join(parts)}")
    options.print_notes(source)
    return status


def _outcome(record: dict[str, Any]) -> str:
    if "at_least" in record:
        return "undecided"
    if "enough" in record:
        return f"size {record['size']} is {'' if record['enough'] else 'not '}enough"
    return "no scheme of any size" if record["least"] is None else f"least size {record['least']}"


def _sentence(item: Item, record: dict[str, Any]) -> str:
    parts = [_outcome(record)]
    if "at_least" in record:
        at_most = "" if record["at_most"] is None else f" and at most {record['at_most']}"
        parts[0] += f", the least size is at least {record['at_least']}{at_most}"
    if (why := record.get("too_small")) and why["by"] == "counting":
        points = ", ".join(map(item.instance.name, why["points"]))
        parts.append(
            f"at size {why['size']}, {{{points}}} has {why['traces']} traces for {why['codes']} codes"
        )
    elif why and why["by"] == "weighing":
        parts.append(
            f"at size {why['size']}, {why['samples']:,} samples weigh {why['weight']:,}, "
            f"and no table serves more than {why['served']:,}"
        )
    elif why:
        parts.append(f"at size {why['size']}, the solver found {why['samples']} samples that no table serves")
    return "; ".join(filter(None, [*parts, record.get("unfinished")])).replace(" 1 codes", " 1 code")
