import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("hunt")
@click.argument("question")
@options.some_instance_options(*(name for name in options.INSTANCE_OPTIONS if name != "seed"))
@click.option(
    "--search", type=float, metavar="SECONDS", help="With --up-to: search for so long, and do not list."
)
@click.option("--seed", type=int, metavar="S", help="The seed for --random or --search; the default is 0.")
@options.radius_option
@click.option("--bound", type=int, metavar="B", help="The bound to refute; a question has its own.")
@options.run_options("jobs", "scheduler", "timeout", "keep_going", "log")
@options.json_option
def command(
    question: str,
    selection: Selection,
    search: float | None,
    seed: int | None,
    radius: int | None,
    bound: int | None,
    settings: Settings,
    as_json: bool,
) -> int:
    """Look for a counterexample to an open question.

    QUESTION is a name from `ballpress list questions`, file.py, file.py:Class or module:Class. The
    greatest value at each order is reported, and the hunt stops at an instance that exceeds the bound.
    With --search it climbs within the family, on at most N vertices for any N, and shrinks what it finds.

    \b
    Examples:
      ballpress hunt cactus-size --up-to 8
      ballpress hunt cube-free-median-vc --up-to 13 --log logs
      ballpress hunt helly-vc --search 60 --up-to 30
      ballpress hunt planar-vc --bound 3 --random 100 --order 20
    """
    from ballpress.verifier.tasks.hunt.hunting import run_hunt

    outcome = run_hunt(question, selection, settings, bound, radius, search, seed)
    options.print_result(outcome, as_json)
    return outcome.exit_code
