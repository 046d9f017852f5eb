"""Compression by a vote of blocks, in two ways.

`least_majority` is Theorem 1.4 of Moran and Yehudayoff. Their Section 3 says that a block has at most
d points, the VC-dimension; it must be s, the sample size of the learner. And where they sparsify an
optimal mixture by Lemma 2.2, this takes the fewest voters outright, which is never more.

`boost` is the scheme of Freund and Schapire that the same paper describes. Its length grows with the
logarithm of the sample.
"""

from functools import cached_property

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.compression import block_lists, parameters
from ballpress.schemes.learning.compression.learner import Labels, Learner, vote
from ballpress.schemes.learning.compression.pool import Block, Pool
from ballpress.schemes.learning.exact.games import row_gains
from ballpress.schemes.set_system import SetSystem


class Voting:
    """Both compressors and their one reconstructor, for blocks of at most `s` points.

    Unless it is given, s is the least that serves a small class, and a proven bound for a large one.
    """

    def __init__(self, system: SetSystem, s: int | None = None) -> None:
        if s is not None and s < 0:
            raise InputError("the size of a block must not be negative")
        self.system = system
        self.learner = Learner(system)
        self.small = parameters.is_small(system)
        self._bounded = s is None and not self.small
        if s is None:
            s = parameters.least_block_size(system) if self.small else parameters.block_size_bound(system)
        self.s = min(s, system.n)

    @cached_property
    def voters(self) -> int:
        """T: the least for a small class. For a large one, what boosting proves to be enough."""
        if self.small:
            return parameters.least_voters(self.system, self.s)
        return parameters.rounds_bound(self.system.n)

    def kernel_size(self, voters: int) -> int:
        return min(self.system.n, self.s * voters)

    def bits(self, voters: int) -> int:
        return (block_lists.count_lists(self.kernel_size(voters), self.s, voters) - 1).bit_length()

    def pool(self, sample: Labels) -> Pool:
        if not self._bounded:
            return Pool(self.learner, sample, self.s)
        pool = Pool(self.learner, sample)
        pool.fill_until_weakly_learnt(self.s)
        return pool

    def least_majority(self, sample: Labels, voters: int | None = None) -> list[Block] | None:
        """Fewest blocks with a strict majority that is right on the sample, if `voters` are enough."""
        return self.pool(sample).majority(voters)

    def boost(self, sample: Labels, rounds: int | None = None) -> list[Block] | None:
        """The blocks that boosting picks, or None if it has no strict majority after `rounds`."""
        pool = self.pool(sample)
        mistakes, blocks = [0] * len(sample), []
        for t in range(1, 1 + (parameters.rounds_bound(len(sample)) if rounds is None else rounds)):
            gains = row_gains(pool.right, self.weights(mistakes))
            best = gains.index(max(gains))
            blocks.append(pool.blocks[best])
            mistakes = [count + (~pool.right[best] >> j & 1) for j, count in enumerate(mistakes)]
            if 2 * max(mistakes, default=0) < t:
                return blocks
        return None

    def weights(self, mistakes: list[int]) -> dict[int, int]:
        """Each mistake doubles the weight of its point."""
        return {j: 1 << count for j, count in enumerate(mistakes)}

    def encode(self, blocks: list[Block]) -> tuple[list[int], int]:
        return block_lists.encode(blocks, self.s)

    def reconstruct(self, kernel: Labels, info: int) -> list[int]:
        """The vote, at every point, of the hypotheses of the blocks."""
        blocks = block_lists.decode(sorted(kernel), info, self.s)
        hypotheses = [self.learner.learn({x: kernel[x] for x in block}) for block in blocks]
        return list(hypotheses[0] if len(hypotheses) == 1 else map(vote, zip(*hypotheses)))
