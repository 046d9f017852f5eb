from fractions import Fraction

import click

from ballpress.schemes.errors import InputError
from ballpress.verifier.cli import answering, options
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.names import plural


@click.command("pac")
@click.argument("scheme", required=False, shell_complete=options.complete_scheme)
@click.option("--size", type=int, metavar="K", help="In place of a scheme: the most points in a code.")
@click.option("--bits", type=int, metavar="B", help="With --size: the bits of side information.")
@answering.probability_option("--epsilon", "1/3", "The error allowed")
@answering.probability_option("--delta", "1/3", "The probability of a larger error")
@options.one_instance_options
@options.radius_option
@options.json_option
def command(
    scheme: str | None,
    size: int | None,
    bits: int | None,
    epsilon: Fraction,
    delta: Fraction,
    selection: Selection,
    radius: int | None,
    as_json: bool,
) -> None:
    """How many examples make a scheme a PAC learner.

    The bound of Littlestone and Warmuth, Theorem 1.2 in Moran and Yehudayoff. It takes the scheme to
    be correct. Give an instance if the scheme's size depends on it.

    \b
    Examples:
      ballpress pac tree --epsilon 0.1 --delta 0.05
      ballpress pac halving --concepts class.txt
      ballpress pac --size 2 --bits 3
    """
    from ballpress.schemes.learning.pac import pac_bound

    if scheme is not None and size is None and bits is None:
        from ballpress.verifier.tasks.learning.pac import code_size

        size, bits = code_size(scheme, selection, radius)
    elif scheme is not None or size is None or selection.given() or radius is not None:
        raise InputError(
            "give either a scheme, with its instance if it needs one, or --size K with any --bits B"
        )
    bits = bits or 0
    bound = pac_bound(size, epsilon, delta, bits)
    if as_json:
        given = {"size": size, "bits": bits, "epsilon": str(epsilon), "delta": str(delta)}
        options.print_json({**given, "examples": bound.examples, "union_examples": bound.union_examples})
        return
    click.echo(f"size {size}, side information {plural(bits, 'bit')}, epsilon {epsilon}, delta {delta}")
    click.echo(f"Theorem 1.2: {bound.examples:,} examples suffice")
    if bound.union_examples is not None:
        click.echo(f"the union bound in its proof, evaluated exactly: {bound.union_examples:,} suffice")
