import click

from ballpress.verifier.cli.answering import print_answers
from ballpress.verifier.cli.options import instance_options, json_option, radius_option, run_options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings


@click.command("dimension")
@instance_options
@radius_option
@click.option("--no-dual", is_flag=True, help="Leave out the dual VC-dimension, which can take far longer.")
@click.option("--clique-number", is_flag=True, help="Also give the size of a largest clique.")
@click.option("--median-dimension", is_flag=True, help="Also give the dimension of a median graph.")
@run_options("jobs", "scheduler", "timeout")
@json_option
def command(
    selection: Selection,
    radius: int | None,
    no_dual: bool,
    clique_number: bool,
    median_dimension: bool,
    settings: Settings,
    as_json: bool,
) -> int:
    """VC-dimension and dual VC-dimension, with a shattered set.

    A multi-labeled class gets its distinguishing dimension. After a time-out, the largest shattered
    set found so far gives a lower bound.

    \b
    Examples:
      ballpress dimension --graph Dhc
      ballpress dimension --family cactus --up-to 8 --json
      ballpress dimension --concepts class.csv
    """
    from ballpress.verifier.tasks.learning.dimension import Dimensions
    from ballpress.verifier.tasks.learning.text import dimension_text

    inquiry = Dimensions(not no_dual, settings.timeout is not None, clique_number, median_dimension)
    advice = "--timeout gives the bounds so far" + ("" if no_dual else ", and --no-dual may be far quicker")
    return print_answers(inquiry, selection, settings, radius, None if as_json else dimension_text, advice)
