"""Sets of small integers as bitmasks."""

from collections.abc import Iterable
from functools import lru_cache


def mask_of(members: Iterable[int]) -> int:
    mask = 0
    for member in members:
        mask |= 1 << member
    return mask


def members_of(mask: int) -> list[int]:
    """The positions of the set bits, in increasing order."""
    members = []
    while mask:
        lowest = mask & -mask
        members.append(lowest.bit_length() - 1)
        mask ^= lowest
    return members


@lru_cache(maxsize=1 << 14)
def frozen_members(mask: int) -> tuple[frozenset[int], tuple[int, ...]]:
    """The members as a set and in increasing order, for masks that keep coming back."""
    members = tuple(members_of(mask))
    return frozenset(members), members
