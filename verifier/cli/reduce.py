import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection


@click.command("reduce")
@options.one_instance_options
@options.radius_option
@options.json_option
def command(selection: Selection, radius: int | None, as_json: bool) -> None:
    """A split graph whose unit balls hold a given class.

    Prints graph6. The points come first, then an apex, then a centre for each concept in lexicographic
    order. The class is the unit balls about those centres, restricted to the points.

    \b
    Example:
      ballpress reduce --concepts class.txt
    """
    from ballpress.schemes.learning.split_reduction import split_reduction
    from ballpress.verifier.tasks.learning.classes import ConceptClass

    source = selection.source()
    concepts = ConceptClass(source.only(), radius)
    found = split_reduction(concepts.system)
    if as_json:
        roles = {"points": list(found.points), "apex": found.apex, "centres": list(found.centres)}
        rows = concepts.concepts(range(len(found.centres)))
        options.print_json({"graph6": found.graph.graph6, **roles, "concepts": rows})
    else:
        click.echo(found.graph.graph6)
        click.echo(
            f"note: the class is the unit balls about vertices {found.centres[0]} to {found.centres[-1]}, "
            f"restricted to vertices 0 to {found.points[-1]}",
            err=True,
        )
    options.print_notes(source)
