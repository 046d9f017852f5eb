"""The pool of a sample: the hypotheses H(Z) of its blocks Z, the subsamples of at most s points.

Blocks are not listed. A smallest block for a hypothesis can be built by adding, each time, a point
that the hypothesis so far gets wrong, and two blocks that leave the same concepts alive have the same
future. So the pool grows breadth first over sets of live concepts.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from math import ceil
from operator import and_

from ballpress.schemes.bits import members_of
from ballpress.schemes.learning.compression.learner import Labels, Learner
from ballpress.schemes.learning.exact.covers import Covers
from ballpress.schemes.learning.exact.games import Weights, holding_below, row_gains, solve_game
from ballpress.schemes.learning.masks import lowest, mask_of_flags, maximal, transpose

Block = tuple[int, ...]

WEAK_LEARNING = Fraction(2, 3)
"""The value that the proof of Theorem 1.4 asks of the game between the pool and the sample."""

# The most blocks that `fill_until_weakly_learnt` lets one more level of the pool try: about a second.
GROWTH_STEPS = 5_000_000


class Pool:
    """The pool for blocks of at most `s` points.

    Its members are in the order of their first blocks, by size and then lexicographically. Member i
    has the block `blocks[i]`, and bit j of `right[i]` says that it is right at `points[j]`.
    Growth ends early at a member that is right everywhere, as none can do better.
    """

    def __init__(self, learner: Learner, sample: Labels, s: int = 0) -> None:
        self.points = sorted(sample)
        self.blocks: list[Block] = []
        self.right: list[int] = []
        self.s = 0
        self._whole = (1 << len(sample)) - 1
        # No block yields a concept that comes after H(sample).
        self._reachable = (2 << lowest(learner.consistent(sample))) - 1
        self._agreeing = [learner.agreeing[x][sample[x]] & self._reachable for x in self.points]
        self._right = transpose(self._agreeing, self._reachable.bit_length()) if sample else [0]
        self._wrong: dict[int, list[int]] = {}
        self._frontier: dict[int, Block] = {self._reachable: ()}
        self._seen = {self._reachable}
        self._admit(0, ())
        while self.s < s and not self.is_perfect():
            self._grow()

    def _grow(self) -> None:
        """Raise s by one. The frontier holds the blocks of s - 1 points."""
        if self.s:
            self._advance()
        self.s += 1
        found: dict[int, Block] = {}
        for alive, block in self._frontier.items():
            reached = {lowest(alive & self._agreeing[j]): j for j in reversed(self._wrong[lowest(alive)])}
            for concept in reached.keys() - self._wrong.keys():
                self._offer(found, concept, block, reached[concept])
        for concept in sorted(found, key=found.__getitem__):
            self._admit(concept, found[concept])

    def _advance(self) -> None:
        following: dict[int, Block] = {}
        for alive, block in self._frontier.items():
            for j in self._wrong[lowest(alive)]:
                if (left := alive & self._agreeing[j]) not in self._seen:
                    self._offer(following, left, block, j)
        self._frontier = following
        self._seen.update(following)

    def _offer(self, first_blocks: dict[int, Block], key: int, block: Block, j: int) -> None:
        longer = tuple(sorted((*block, self.points[j])))
        first_blocks[key] = min(first_blocks.get(key, longer), longer)

    def _admit(self, concept: int, block: Block) -> None:
        self._wrong[concept] = members_of(self._whole ^ self._right[concept])
        self.blocks.append(block)
        self.right.append(self._right[concept])

    def is_perfect(self) -> bool:
        return self._whole in self.right

    def value(self) -> Fraction:
        """The largest v such that some mixture of members is right with probability v at every point."""
        if self.is_perfect():
            return Fraction(1)
        return solve_game(self._undominated(), len(self.points)).value

    def grow_until_weakly_learnt(self) -> None:
        """Raise s until the value is at least 2/3."""
        while self._hard_distribution():
            self._grow()

    def fill_until_weakly_learnt(self, bound: int) -> None:
        """Reach a value of 2/3 in polynomial time, with blocks of at most `bound` points.

        `bound` is at least `block_size_bound`. Raises s while that is cheap, and from there on adds single
        members, each the weak learner's answer to a distribution on which all members so far do badly.
        """
        cheap = True
        while weights := self._hard_distribution():
            steps = sum(len(self._wrong[lowest(alive)]) for alive in self._frontier)
            cheap = cheap and steps * len(self.points) <= GROWTH_STEPS
            if cheap and self.s < bound:
                self._grow()
            else:
                self._learn_weakly(weights)

    def _hard_distribution(self) -> Weights | None:
        if self.is_perfect():
            return None
        return holding_below(self._undominated(), len(self.points), WEAK_LEARNING)

    def _learn_weakly(self, weights: Weights) -> None:
        """Admit a concept with error at most 1/3. Each point added kills over a third of the worse ones."""
        enough = ceil(WEAK_LEARNING * sum(weights.values()))
        bad = mask_of_flags([gain < enough for gain in row_gains(self._right, weights)])

        def left_to_kill(alive: int) -> int:
            return (alive & bad).bit_count() if bad >> lowest(alive) & 1 else 0

        def alive_after(chosen: Iterable[int]) -> int:
            return reduce(and_, (self._agreeing[j] for j in chosen), self._reachable)

        chosen: set[int] = set()
        while left_to_kill(alive := alive_after(chosen)):
            counts = [left_to_kill(alive & agreeing) for agreeing in self._agreeing]
            chosen.add(counts.index(min(counts)))
        for j in sorted(chosen):
            if not left_to_kill(alive_after(chosen - {j})):
                chosen.remove(j)
        self._admit(lowest(alive_after(chosen)), tuple(self.points[j] for j in sorted(chosen)))

    def _undominated(self) -> list[int]:
        return [self.right[i] for i in maximal(self.right)]

    def majority(self, most: int | None = None) -> list[Block] | None:
        """The blocks of fewest members of which more than half are right at every point, if there are
        at most `most`. Such members exist, in some number, exactly if the value is above 1/2.
        """
        if self.is_perfect() and (most is None or most >= 1):
            return [self.blocks[self.right.index(self._whole)]]
        covers = Covers(self.right, len(self.points))
        t = 3
        while most is None or t <= most:
            if chosen := covers.find(t, [t // 2 + 1] * len(self.points)).chosen:
                return [self.blocks[i] for i in chosen]
            if t == 3 and self.value() <= Fraction(1, 2):
                break
            t += 2
        return None
