from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import click

from ballpress.schemes.errors import InputError
from ballpress.verifier import exits
from ballpress.verifier.cli import options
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
    from ballpress.verifier.tasks.least.job import LeastJob, answer_all
    from ballpress.verifier.tasks.least.text import answer_text, outcome_text

    rules, status = Rules(not unlabeled, not improper, bits), exits.OK
    if table is not None:
        if settings.log is not None:
            raise InputError("--table and --log do not go together; a log keeps its own tables")
        if Path(table).exists():
            raise InputError(f"{table} exists already")
        selection = Selection(graph=selection.source().only())

    outcomes: dict[int, Counter[str]] = defaultdict(Counter)

    def show(item: Item, answer: dict[str, Any]) -> None:
        nonlocal status
        scheme = answer.pop("scheme", None)
        if answer.get("enough") is False:
            status = exits.REFUTED
        elif "unfinished" in answer and status == exits.OK:
            status = exits.INCONCLUSIVE
        if as_json:
            options.print_json({**encode_instance(item.instance), **answer})
        else:
            click.echo(f"{item}: {answer_text(item.instance, answer)} ({rules})")
            outcomes[item.instance.n][outcome_text(answer)] += 1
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
