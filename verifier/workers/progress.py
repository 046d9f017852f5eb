"""A progress bar, shown only on a terminal and only once a run has lasted a moment."""

from __future__ import annotations

import sys
import time
from typing import Any

DELAY_SECONDS = 0.5


class Progress:
    def __init__(self, wanted: bool) -> None:
        self._due = time.monotonic() + DELAY_SECONDS if wanted and sys.stderr.isatty() else None
        self._bar: Any = None

    def show(self, done: int, order: int | None) -> None:
        if self._due is None or time.monotonic() < self._due:
            return
        if self._bar is None:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # no thread, since workers are forked
            self._bar = tqdm(unit=" instances", initial=done, leave=False, miniters=0)
        if order is not None:
            self._bar.set_description_str(f"order {order}", refresh=False)
        self._bar.update(done - self._bar.n)

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
