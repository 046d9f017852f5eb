"""Setting up the library of BDDs, once for each process."""

import os
from functools import lru_cache
from typing import Any

MOST_NODES = 1 << 25  # about a gigabyte
KEPT_NODES = 1 << 15  # from earlier instances, with which the next may share some
LARGE_ORDER = 15  # from here on a larger cache is worth the time that it takes to set up


class TooLarge(MemoryError):
    """The BDDs have outgrown their budget."""


def diagram_manager(order: int, variables: int) -> Any:
    """One for an instance of this order, with at least so many variables."""
    manager = _manager(os.getpid(), order >= LARGE_ORDER)
    if manager.num_inner_nodes() > KEPT_NODES:
        manager.gc()
    manager.add_vars(max(0, variables - manager.num_vars()))
    return manager


@lru_cache(maxsize=1)
def _manager(process: int, is_large: bool) -> Any:
    """Its threads do not survive a fork."""
    from oxidd.bcdd import BCDDManager

    return BCDDManager(MOST_NODES, 1 << (21 if is_large else 16), 1)
