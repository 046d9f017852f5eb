"""Telling the author of a slow scheme which line is the cause."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable

from ballpress.encodings.search import Unfollowed

# A user's scheme gets advice once a run has lasted this long, if so many samples of an average instance were
# run one by one.
SLOW_SECONDS = 3.0
MANY_SAMPLES = 100


def advice_on(unfollowed: Counter[Unfollowed]) -> str:
    [((place, action), _)] = unfollowed.most_common(1)
    line = f":\n    {place.source}" if place.source else "."
    return f"The scheme is run on each sample in turn, because {place} {action}{line}\nSee docs/language.md."


class Adviser:
    """Gives advice at most once."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._told = tell, False
        self._due, self._instances = time.monotonic() + SLOW_SECONDS, 0
        self._unfollowed: Counter[Unfollowed] = Counter()

    def count(self, instances: int, unfollowed: Counter[Unfollowed]) -> None:
        self._instances += instances
        self._unfollowed += unfollowed
        is_slow = self._unfollowed.total() >= MANY_SAMPLES * max(1, self._instances)
        if time.monotonic() >= self._due and is_slow:
            self.give(advice_on(self._unfollowed))

    def give(self, advice: str) -> None:
        if not self._told:
            self._told = True
            self._tell(advice)
