"""Setting up the library of BDDs, once for each process."""

import os
from functools import lru_cache
from typing import Any

MOST_NODES = 1 << 25  # about a gigabyte
KEPT_NODES = 1 << 15  # from earlier instances, with which the next may share some
# By the least order. A large cache takes time to set up, and does not fit in the processor's own.
CACHE_ENTRIES = {15: 1 << 21, 12: 1 << 16, 0: 1 << 14}


class TooLarge(MemoryError):
    """The BDDs have outgrown their budget."""


def diagram_manager(order: int, variables: int) -> Any:
    """One for an instance of this order, with at least so many variables."""
    cache = next(entries for least, entries in CACHE_ENTRIES.items() if order >= least)
    manager = _manager(os.getpid(), cache)
    if manager.num_inner_nodes() > KEPT_NODES:
        manager.gc()
    manager.add_vars(max(0, variables - manager.num_vars()))
    return manager


@lru_cache(maxsize=1)
def _manager(process: int, cache: int) -> Any:
    """Its threads do not survive a fork."""
    from oxidd.bcdd import BCDDManager

    return BCDDManager(MOST_NODES, cache, 1)
