from fractions import Fraction

import click

from ballpress.verifier.cli.answering import print_answers, probability_option
from ballpress.verifier.cli.options import instance_options, json_option, radius_option, run_options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("approximate")
@instance_options
@radius_option
@probability_option("--epsilon", "1/8", "The error allowed")
@click.option("--dual", is_flag=True, help="Choose concepts (Lemma 2.2), not points (Theorem 2.1).")
@click.option(
    "--weights",
    metavar="W,W,...",
    help="The distribution, if not uniform: a weight for each point, or with --dual as in 011=2,110=1.",
)
@run_options("jobs", "scheduler", "timeout")
@json_option
def command(
    selection: Selection,
    radius: int | None,
    epsilon: Fraction,
    dual: bool,
    weights: str | None,
    settings: Settings,
    as_json: bool,
) -> int:
    """A least epsilon-approximation of a distribution.

    The fewest points, repeats allowed, that give every concept its measure to within epsilon.

    \b
    Examples:
      ballpress approximate --concepts class.txt --epsilon 1/4
      ballpress approximate --graph Dhc --weights 3,1,1,1,1
    """
    from ballpress.verifier.tasks.learning.sparse import Approximation
    from ballpress.verifier.tasks.learning.text import approximation_text

    inquiry = Approximation(epsilon, dual, None if weights is None else weights.split(","))
    return print_answers(inquiry, selection, settings, radius, None if as_json else approximation_text)
