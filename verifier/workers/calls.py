"""Work that must finish. It runs in workers, where a time limit and Ctrl-C can stop it whatever it does."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence

from ballpress.encodings.solver import Undecided
from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.options import WorkerOptions
from ballpress.verifier.workers.job import Job, R, Report, Unfinished
from ballpress.verifier.workers.stream import Stream


def all_results(
    job: Job[R], items: Iterable[Item], options: WorkerOptions, stop_after: Callable[[R], bool] | None = None
) -> Generator[tuple[Item, R]]:
    """Each item with its result. Raises `Undecided`, naming the instance, if one gets none."""
    with Stream(job, items, options, stop_after) as stream:
        for item, result in stream:
            yield item, _finished(item, result)


class _Call(Job[R]):
    def __init__(self, function: Callable[[], R]) -> None:
        self.function = function

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[R]:
        yield self.function()


def try_once(function: Callable[[], R], instance: Instance, options: WorkerOptions) -> R | Unfinished:
    """The value of a function that works on this instance."""
    with Stream(_Call(function), [Item(instance)], options) as stream:
        [(_, result)] = stream
    return result


def once(function: Callable[[], R], instance: Instance, options: WorkerOptions) -> R:
    """The same, but it raises `Undecided` if there is no value."""
    return _finished(Item(instance), try_once(function, instance, options))


def _finished(item: Item, result: R | Unfinished) -> R:
    if isinstance(result, Unfinished):
        raise Undecided(f"{item}: {result.detail}")
    return result
