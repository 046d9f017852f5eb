import click

from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection


@click.command("dual")
@options.one_instance_options
@options.radius_option
@options.json_option
def command(selection: Selection, radius: int | None, as_json: bool) -> None:
    """The dual class, in the form that --concepts reads.

    Its concepts are the distinct columns, and its points the concepts in lexicographic order.
    `ballpress dimension` compares its VC-dimension with Assouad's bound.

    \b
    Example:
      ballpress dual --concepts class.txt > dual.txt
    """
    from ballpress.schemes.learning.dimensions import dual
    from ballpress.verifier.formats.concepts import MULTI_LABELED
    from ballpress.verifier.instances.codec import concept_rows
    from ballpress.verifier.tasks.learning.classes import ConceptClass

    source = selection.source()
    concepts = ConceptClass(source.only(), radius)
    result = dual(concepts.system)
    if as_json:
        options.print_json({"concepts": concept_rows(result), "points": concepts.concepts(range(result.n))})
    else:
        header = [MULTI_LABELED, ",".join(f"c{i}" for i in range(result.n))] if result.labels > 10 else []
        click.echo("\n".join(header + concept_rows(result)))
    options.print_notes(source)
