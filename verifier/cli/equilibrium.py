from fractions import Fraction

import click

from ballpress.verifier.cli import answering, options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("equilibrium")
@options.instance_options
@options.radius_option
@answering.probability_option("--epsilon", "1/8", "How far from the value each player may be")
@options.run_options("jobs", "scheduler", "timeout")
@options.json_option
def command(
    selection: Selection, radius: int | None, epsilon: Fraction, settings: Settings, as_json: bool
) -> int:
    """The value and a sparsest near-equilibrium of a 0/1 game.

    One player picks a concept and the other a point, and the first wins at a 1. Each gets a least
    multiset from which a uniform choice is within epsilon of the value.

    \b
    Example:
      ballpress equilibrium --concepts game.csv --epsilon 1/4
    """
    from ballpress.verifier.tasks.learning.sparse import SparseEquilibrium
    from ballpress.verifier.tasks.learning.text import equilibrium_text

    text = None if as_json else equilibrium_text
    return answering.print_answers(SparseEquilibrium(epsilon), selection, settings, radius, text)
