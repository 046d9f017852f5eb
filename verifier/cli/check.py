import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("check")
@click.argument("paths", nargs=-1, required=True, type=click.Path(), metavar="PATH...")
@click.option(
    "--scheme",
    "schemes",
    multiple=True,
    metavar="SCHEME",
    shell_complete=options.complete_scheme,
    help="A user's scheme or question that a log is about. May be repeated.",
)
@click.option("--proof", "need_proof", is_flag=True, help="Exit with 3 if a log is no more than a record.")
@options.some_instance_options("graphs", "format", "family")
@options.run_options("jobs", "timeout")
@options.json_option
def command(
    paths: tuple[str, ...],
    schemes: tuple[str, ...],
    need_proof: bool,
    selection: Selection,
    settings: Settings,
    as_json: bool,
) -> int:
    """Re-check logs, and say how much of each is confirmed.

    A folder means every log in it. A log never loads code by itself: name yours with --scheme and --family.
    For a log about a file of graphs, --graphs confirms that it covers that file.

    \b
    Examples:
      ballpress check proofs_log
      ballpress check logs --scheme mine.py --proof
    """
    from ballpress.verifier.tasks.check.checking import check_logs

    if as_json:
        report = check_logs(paths, schemes, selection, settings, need_proof)
        options.print_json(report.to_json())
    else:
        report = check_logs(paths, schemes, selection, settings, need_proof, lambda log: click.echo(str(log)))
    return report.exit_code
