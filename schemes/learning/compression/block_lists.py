"""The code of `majority-vote` and `boosting`: a kernel, and a list of blocks of it as one integer.

The kernel is the union of the blocks. A block is a set of positions in the sorted kernel, numbered
by size and then colexicographically. With B blocks, the lists of length 1 take the first B numbers,
those of length 3 the next B^3, and so on.
"""

from collections.abc import Sequence
from math import comb

from ballpress.schemes.learning.compression.pool import Block


def count_blocks(kernel_size: int, s: int) -> int:
    return sum(comb(kernel_size, j) for j in range(min(s, kernel_size) + 1))


def count_lists(kernel_size: int, s: int, length: int) -> int:
    """How many lists of blocks have an odd length of at most `length`."""
    blocks = count_blocks(kernel_size, s)
    return sum(blocks**t for t in range(1, length + 1, 2))


def encode(blocks: Sequence[Block], s: int) -> tuple[list[int], int]:
    """The kernel and the side information for an odd number of blocks of at most s points."""
    kernel = sorted({x for block in blocks for x in block})
    base, number = count_blocks(len(kernel), s), 0
    for block in blocks:
        rank = sum(comb(kernel.index(x), i) for i, x in enumerate(block, 1))
        number = number * base + count_blocks(len(kernel), len(block) - 1) + rank
    return kernel, count_lists(len(kernel), s, len(blocks) - 2) + number


def decode(kernel: Sequence[int], info: int, s: int) -> list[Block]:
    """The blocks that `info` names in a sorted kernel. Every number names some list."""
    base, length = count_blocks(len(kernel), s), 1
    if base == 1:
        return [()]  # however often the empty block is repeated, the vote is the same
    while info >= base**length:
        info -= base**length
        length += 2
    return [_block(kernel, info // base**place % base) for place in reversed(range(length))]


def _block(kernel: Sequence[int], rank: int) -> Block:
    size = 0
    while rank >= comb(len(kernel), size):
        rank -= comb(len(kernel), size)
        size += 1
    block = []
    for position in reversed(range(len(kernel))):
        if size and rank >= comb(position, size):
            rank -= comb(position, size)
            size -= 1
            block.append(kernel[position])
    return tuple(reversed(block))
