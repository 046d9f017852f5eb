import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Radius, Settings


@click.command("certify")
@options.scheme_argument
@options.instance_options
@options.radii_option
@options.run_options()
@options.smtlib_option
@options.draw_options
@options.json_option
def command(
    scheme: str,
    selection: Selection,
    radius: Radius,
    settings: Settings,
    smtlib: str | None,
    picture: options.Picture | None,
    as_json: bool,
) -> int:
    """Certify a scheme, or give a smallest counterexample.

    SCHEME is a name from `ballpress list`, file.py, file.py:Class or module:Class. It is checked on every
    realizable sample of each instance, and for every way its free choices can go.

    \b
    Examples:
      ballpress certify interval --up-to 8
      ballpress certify mine.py --up-to 10 --log logs --proof
      ballpress certify tree --radius 2 --random 50 --order 30
      geng -c 8 | ballpress certify interval --graphs - --filter
    """
    from ballpress.verifier.loading import load_claim
    from ballpress.verifier.tasks.certify.procedure import certify_claim

    verdict = certify_claim(load_claim(scheme), selection, settings, radius, smtlib, _advise)
    options.print_result(verdict, as_json)
    if picture and verdict.counterexamples:
        options.draw_run(verdict.counterexamples[0], picture)
    elif picture:
        click.echo(f"note: there is no counterexample, so {picture.path} was not written", err=True)
    return verdict.exit_code


def _advise(advice: str) -> None:
    click.echo(f"\nnote: this is slow. {advice}", err=True)
