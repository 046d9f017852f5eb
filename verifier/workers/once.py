"""One call in a worker, where a time limit and Ctrl-C can stop it whatever it does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ballpress.encodings.solver import Undecided
from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.workers.job import Job, R, Unfinished
from ballpress.verifier.workers.settings import Settings
from ballpress.verifier.workers.stream import Stream


class _Call(Job[R]):
    def __init__(self, function: Callable[[], R]) -> None:
        self.function = function

    def run(self, instances: Sequence[Instance]) -> Iterator[R]:
        yield self.function()


def once(function: Callable[[], R], instance: Instance, settings: Settings) -> R:
    """The function's value. Raises `Undecided`, naming the instance, if it gives none."""
    with Stream(_Call(function), [Item("", instance)], settings) as stream:
        [(item, result)] = stream
    if isinstance(result, Unfinished):
        raise Undecided(f"{item}: {result.detail}")
    return result
