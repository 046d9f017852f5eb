from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ballpress.verifier.cli import options

if TYPE_CHECKING:
    from ballpress.verifier.instances.selection import Selection
    from ballpress.verifier.options import Settings


@click.command("prove")
@options.scheme_argument
@options.instance_options
@options.radius_option
@options.run_options("jobs", "scheduler", "numberings", "solver", "simplify", "timeout", "keep_going", "log")
@click.option(
    "--smtlib",
    type=click.Path(file_okay=False),
    metavar="DIR",
    help="Write the proof's queries as SMT-LIB 2.",
)
@options.json_option
def command(
    scheme: str,
    selection: Selection,
    radius: int | None,
    settings: Settings,
    smtlib: str | None,
    as_json: bool,
) -> int:
    """Prove a scheme for graphs of every size.

    The proof assumes a few lemmas about the family. They are listed, and checked on the instances: by
    default, a few hundred small graphs. If there is no proof, a counterexample is sought on them instead.

    \b
    Examples:
      ballpress prove interval
      ballpress prove cube-free-median --up-to 12 --log logs
      ballpress prove mine.py --radius 2 --smtlib queries
    """
    from ballpress.verifier.loading import load_claim
    from ballpress.verifier.tasks.prove.procedure import prove_claim

    verdict = prove_claim(load_claim(scheme), selection, settings, radius, smtlib)
    options.print_result(verdict, as_json)
    return verdict.exit_code
