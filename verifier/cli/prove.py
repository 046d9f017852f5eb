import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Radius, Settings


@click.command("prove")
@options.scheme_argument
@options.instance_options
@options.radii_option
@options.run_options("jobs", "scheduler", "numberings", "solver", "simplify", "timeout", "keep_going", "log")
@options.smtlib_option
@click.option(
    "--lean",
    type=click.Path(dir_okay=False),
    metavar="FILE",
    help="Write the theorem and its proof as one file for Lean 4.",
)
@options.json_option
def command(
    scheme: str,
    selection: Selection,
    radius: Radius,
    settings: Settings,
    smtlib: str | None,
    lean: str | None,
    as_json: bool,
) -> int:
    """Prove a scheme for graphs of every size.

    The proof assumes a few lemmas about the family. Those that are not proved in Lean are checked on the
    instances. If there is no proof, a counterexample is sought on the instances instead.

    \b
    Examples:
      ballpress prove interval --lean interval.lean
      ballpress prove cube-free-median --up-to 12 --log logs
      ballpress prove mine.py --radius 2 --smtlib queries
    """
    from ballpress.verifier.loading import load_claim
    from ballpress.verifier.tasks.prove.procedure import prove_claim

    verdict = prove_claim(load_claim(scheme), selection, settings, radius, smtlib, lean)
    options.print_result(verdict, as_json)
    return verdict.exit_code
