"""Which kind of climb gets the next turn."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ballpress.verifier.tasks.hunt.record import Nearest
from ballpress.verifier.tasks.hunt.search.climbs import DIRECT, KINDS, Climb, Kind

DIRECT_SHARE = 0.1  # of the time that the other kinds get, if any of them finds starts
STALE_CLIMBS = 8  # so many climbs that only equal the record of their kind quarter its share
UNTRIED_SHARE = 1.0
WEIGHTS = {"symmetric": 3, "product": 3, "member": 1}  # all the known witnesses are of the first two sorts


def shortfall(nearest: Nearest | None) -> float:
    """How many times the traces would have to double."""
    return math.log2(nearest.goal / nearest.traces) if nearest else math.inf


@dataclass
class _Account:
    seconds: float = 0.0
    shortfall: float = math.inf  # the least of any climb
    staleness: float = 0.0  # climbs that have ended since, of which those that fell shorter count less
    false_starts: int = 0

    @property
    def share(self) -> float:
        if self.shortfall == math.inf:
            return UNTRIED_SHARE / 4 ** min(self.false_starts, 20)
        return 1 / ((0.15 + self.shortfall) * (1 + self.staleness / STALE_CLIMBS)) ** 2


class Shares:
    """A kind gets more time the nearer it has come to its goal, and less while it comes no nearer."""

    def __init__(self) -> None:
        self._accounts = {kind: _Account() for kind in KINDS}

    def next_kind(self, under_way: dict[Kind, float]) -> Kind:
        """`under_way` has the seconds that running turns are expected to take."""
        shares = {kind: WEIGHTS[kind.start] * self._accounts[kind].share for kind in KINDS if kind != DIRECT}
        started = [shares[kind] for kind in shares if self._accounts[kind].shortfall < math.inf]
        shares[DIRECT] = DIRECT_SHARE * sum(started) or UNTRIED_SHARE
        return min(
            KINDS, key=lambda kind: (self._accounts[kind].seconds + under_way.get(kind, 0)) / shares[kind]
        )

    def charge(self, climb: Climb, seconds: float, has_find: bool) -> None:
        account = self._accounts[climb.kind]
        reached = 0.0 if has_find else shortfall(climb.nearest)
        account.seconds += seconds
        if reached < account.shortfall:
            account.shortfall, account.staleness = reached, 0.0
        elif climb.is_over and reached == math.inf:
            account.false_starts += 1
        elif climb.is_over:
            account.staleness += 1 if reached == account.shortfall else 0.15
