"""Floyd and Warmuth's proper scheme of size d for maximum classes of VC-dimension d.

A class is maximum if it meets the bound of Sauer and Shelah. Then, for each set A of d points, exactly
one labeling of the other points extends to a concept in all 2^d ways: the cube of A. A sample of d or
more points holds a set A whose cube agrees with the rest of it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.compression.block_lists import count_blocks
from ballpress.schemes.learning.compression.learner import Labels, Learner
from ballpress.schemes.learning.dimensions import vc_dimension
from ballpress.schemes.learning.masks import require_binary
from ballpress.schemes.set_system import SetSystem


class Cubes:
    """The cubes of a maximum class. Any other class is refused."""

    def __init__(self, system: SetSystem) -> None:
        require_binary(system, "the scheme `maximum`")
        self.d = vc_dimension(system).value
        if len(system.rows) != (bound := count_blocks(system.n, self.d)):
            raise InputError(
                f"the class is not maximum: with VC-dimension {self.d} on {system.n} points it would have "
                f"{bound:,} concepts, and it has {len(system.rows):,}"
            )
        self.learner = Learner(system)

    def labels(self, kernel: Sequence[int], points: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Each of these points that is outside a kernel of d points, with its label in the cube."""
        cells = [self.learner.everything]
        for x in kernel:
            cells = [cell & agreeing for cell in cells for agreeing in self.learner.agreeing[x].values()]
        for x in points:
            if x not in kernel:
                positive = self.learner.agreeing[x].get(1, 0)
                yield x, int(all(cell & positive for cell in cells))

    def kernels(self, sample: Labels) -> Iterator[tuple[int, ...]]:
        """The sets of points that the compressor may keep."""
        points = sorted(sample)
        for kernel in combinations(points, min(self.d, len(points))):
            if len(kernel) < self.d or all(sample[x] == label for x, label in self.labels(kernel, points)):
                yield kernel

    def reconstruct(self, kernel: Labels) -> list[int]:
        if len(kernel) < self.d:
            return list(self.learner.learn(kernel))
        points = range(self.learner.system.n)
        labels = {**kernel, **dict(self.labels(list(kernel), points))}
        return [labels[x] for x in points]
