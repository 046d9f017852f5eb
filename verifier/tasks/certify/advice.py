"""When to tell the author of a slow scheme which line is the cause."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable

from ballpress.schemes.language.places import Place
from ballpress.verifier.reports.advice import fork_advice

# A user's scheme gets advice once a run has lasted this long, if it forks this often on an average instance.
SLOW_SECONDS = 3.0
MANY_FORKS = 100


class Adviser:
    """Gives advice at most once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._told = tell, False
        self._due, self._instances = time.monotonic() + SLOW_SECONDS, 0
        self._forks: Counter[Place] = Counter()

    def count(self, instances: int, forks: Counter[Place]) -> None:
        self._instances += instances
        self._forks += forks
        if time.monotonic() >= self._due and self._forks.total() >= MANY_FORKS * max(1, self._instances):
            self.give(fork_advice(self._forks))

    def give(self, advice: str) -> None:
        if not self._told:
            self._told = True
            self._tell(advice)
