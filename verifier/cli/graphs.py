import sys

import click

from ballpress.schemes.graph import Graph
from ballpress.verifier.cli import options
from ballpress.verifier.instances.selection import Selection


@click.command("graphs")
@options.some_instance_options(*(name for name in options.INSTANCE_OPTIONS if name != "concepts"))
@click.option("--count", is_flag=True, help="Print only how many there are.")
def command(selection: Selection, count: bool) -> None:
    """Print the chosen graphs as graph6, one a line.

    \b
    Examples:
      ballpress graphs --family cactus --up-to 9 --count
      ballpress graphs --graphs mixed.g6 --family planar --filter
    """
    source = selection.source()
    if count:
        click.echo(sum(1 for _ in source))
    else:
        sys.stdout.writelines(f"{graph.graph6}\n" for graph, _ in source if isinstance(graph, Graph))
    options.print_notes(source)
