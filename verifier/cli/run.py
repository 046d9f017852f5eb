from dataclasses import replace

import click

from ballpress.schemes.errors import InputError
from ballpress.verifier import exits
from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("run")
@options.scheme_argument
@options.some_instance_options("graph", "graphs", "format", "concepts", "family")
@click.option("--rows", metavar="001,011", help="A set system, spelt out.")
@click.option("--positive", metavar="U,V", multiple=True, help="The positive vertices, by name.")
@click.option("--negative", metavar="U,V", multiple=True, help="The negative vertices, by name.")
@click.option("--sample", metavar="U=2,V=0", multiple=True, help="Points with their labels.")
@click.option("--names", metavar="A,B", help="Names for the vertices, in order.")
@click.option("--intervals", metavar="0:2,1:3", help="An interval model of the graph.")
@click.option("--rotation", metavar="1:2,0:2,0:1", help="An embedding: each vertex's neighbours, clockwise.")
@options.radius_option
@options.run_options("solver", "timeout")
@options.draw_options
@options.json_option
def command(
    scheme: str,
    selection: Selection,
    rows: str | None,
    positive: tuple[str, ...],
    negative: tuple[str, ...],
    sample: tuple[str, ...],
    names: str | None,
    intervals: str | None,
    rotation: str | None,
    radius: int | None,
    settings: Settings,
    picture: options.Picture | None,
    as_json: bool,
) -> int:
    """Compress and reconstruct one sample, step by step.

    Every choice is tried. If one fails it is the one shown, and the exit code is 1.

    \b
    Examples:
      ballpress run tree --graph Ch --positive 1,2 --negative 3
      ballpress run mine.py --graphs roads.csv --positive Oslo,Bergen --draw run.svg
      ballpress run halving --concepts class.txt --sample 0=2,3=1
    """
    from ballpress.schemes.trial import NEGATIVE, POSITIVE
    from ballpress.verifier.loading import load_claim
    from ballpress.verifier.reports import spelling
    from ballpress.verifier.tasks.certify.running import run_sample
    from ballpress.verifier.tasks.certify.subjects import source_for

    if len(selection.given()) + (rows is not None) != 1:
        raise InputError("give one instance: --graph G6, --graphs FILE, --concepts FILE or --rows")
    if rows is not None:
        selection = replace(selection, graph=spelling.read_rows(rows))
    loaded = load_claim(scheme)
    instance = spelling.with_structure(source_for(loaded, selection).only(), names, intervals, rotation)
    labeled = [pair for text in sample for pair in spelling.read_labels(text)]
    for texts, label in ((positive, POSITIVE), (negative, NEGATIVE)):
        labeled += [(name, label) for text in texts for name in spelling.split(text)]
    outcome = run_sample(
        loaded, instance, spelling.numbered_sample(instance, labeled), radius, selection, settings
    )
    options.print_result(outcome, as_json)
    if picture:
        options.draw_run(outcome, picture)
    return exits.OK if outcome else exits.REFUTED
