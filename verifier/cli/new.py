import shlex
from pathlib import Path

import click

from ballpress.schemes.errors import InputError

TEMPLATE = '''\
"""A sample compression scheme for the balls of trees, to start from.

Keep two positive vertices that are farthest apart. The smallest ball around them holds every positive
vertex, and lies inside every ball that holds the two. Its centre may be the middle of an edge, so the
scheme is not proper: set `proper = True` to see a counterexample.
"""

from ballpress.schemes import Scheme


class FarthestPair(Scheme):
    family = "tree"  # where `ballpress certify --up-to N` looks
    size = 2  # how many vertices of the sample a code may hold
    proper = False  # whether the reconstruction must be a ball

    def compress(self, sample):
        """Any Python works here. `sample.positive` and `sample.negative` are sets of vertices."""
        if not sample.positive:
            return []
        distance = self.graph.distance
        pairs = [(u, v) for u in sample.positive for v in sample.positive if u <= v]
        diameter = max(distance(u, v) for u, v in pairs)
        # `self.any` is a free choice: every candidate is checked.
        return self.any([(u, v) for u, v in pairs if distance(u, v) == diameter])

    def reconstruct(self, code):
        """Sees only the kept vertices and their signs. Returns a set of vertices."""
        if not code.positive:
            return []
        distance = self.graph.distance
        u, v = min(code.positive), max(code.positive)
        return [w for w in self.graph.vertices if max(distance(w, u), distance(w, v)) <= distance(u, v)]
'''


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Write a working scheme to start from.

    \b
    Example:
      ballpress new mine.py
    """
    if file.suffix != ".py":
        raise InputError(f"a scheme is a Python file, so its name ends in .py: try {file}.py")
    try:
        with open(file, "x", encoding="utf-8") as stream:
            stream.write(TEMPLATE)
    except FileExistsError:
        raise InputError(f"{file} exists already, and was left as it is") from None
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from None
    click.echo(f"Wrote {file}. Check it with:\n  ballpress certify {shlex.quote(str(file))} --up-to 8")
