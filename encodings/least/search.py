"""The least size, by every method at once.

No method wins everywhere: local search finds most tables but never says no, the solver says no but is
slow to find tight tables, and symmetry helps only where there is some. So they share the core, by
processor time. Larger sizes get a smaller share, so that a hard size still leaves an upper bound.
The sizes found do not depend on the clock; which table is found may.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ballpress.encodings.least.counting import counting_bound, wider_counting
from ballpress.encodings.least.lazy import lazy_search
from ballpress.encodings.least.local import local_search
from ballpress.encodings.least.problem import Answer, Problem, Refusal, Rules, Steps, Table
from ballpress.encodings.solver import Solver, Undecided
from ballpress.schemes.set_system import SetSystem

TURN = 0.002
"""Seconds for which a method runs before the next is chosen."""
PATIENCE = 0.25
"""Seconds spent on a size before the next is tried too. Most classes take far less."""
HEAD_START = 0.03
"""Seconds that the plain solver gets before symmetry is tried, which first has to import igraph."""
LOCAL_SHARE, SYMMETRY_SHARE = 2, 2
"""How much more time these get than the plain solver."""
PROGRESS_SHARE = 10
"""How much less a step counts if it reports progress."""
SIZE_SHARE = 4
"""How much more time a size gets than the next."""

Symmetries = Callable[[], Iterable[Sequence[int]]]


@dataclass(frozen=True)
class Bounds:
    """The largest size shown to be too small, and the smallest shown to be enough."""

    no: Refusal | None = None
    yes: Table | None = None

    @property
    def at_least(self) -> int:
        return self.no.size + 1 if self.no else 0


@dataclass(eq=False)
class _Method:
    steps: Steps[Answer | None]
    share: float = 1
    spent: float = 0  # divided by the share

    def turn(self) -> None:
        """Raises StopIteration with the answer."""
        now = start = time.thread_time()
        while now - start < TURN:
            share = self.share * (PROGRESS_SHARE if next(self.steps) else 1)
            before, now = now, time.thread_time()
            self.spent += (now - before) / share


def narrow(
    system: SetSystem, rules: Rules, sizes: range, solver: Solver, symmetries: Symmetries = tuple
) -> Iterator[Bounds]:
    """Ever better bounds, until each of the sizes is known to be enough or too small."""
    bounds, too_large = Bounds(), sizes.stop
    searches: dict[int, _Method] = {}
    while sizes:
        spent = searches[sizes[0]].spent if sizes[0] in searches else 0
        size = sizes[0]
        for larger in range(size + 1, min(sizes.stop, too_large)):
            spent = (spent - PATIENCE) / SIZE_SHARE
            if larger not in searches or searches[larger].spent < spent:
                size = larger if spent > 0 else size
                break
        if size not in searches:
            searches[size] = _Method(_decide(Problem(system, rules, size), solver, symmetries))
        try:
            searches[size].turn()
            continue
        except StopIteration as stop:
            answer = stop.value
        except Undecided:
            if size == sizes[0]:
                raise
            too_large = size
            del searches[size]
            continue
        if isinstance(answer, Table):
            bounds, sizes = replace(bounds, yes=answer), range(sizes.start, size)
        else:
            bounds, sizes = replace(bounds, no=answer), range(size + 1, sizes.stop)
        searches = {size: search for size, search in searches.items() if size in sizes}
        yield bounds


def _decide(problem: Problem, solver: Solver, symmetries: Symmetries) -> Steps[Answer]:
    if counting := (yield from counting_bound(problem)):
        return counting
    methods = [
        _Method(local_search(problem, solver), LOCAL_SHARE),
        _Method(lazy_search(problem, solver), spent=TURN),
        _Method(_symmetric(problem, solver, symmetries), SYMMETRY_SHARE, HEAD_START),
        _Method(wider_counting(problem), spent=PATIENCE),
        _Method(_weighed(problem, symmetries), spent=PATIENCE),
    ]
    while True:
        method = min(methods, key=lambda method: method.spent)
        try:
            method.turn()
        except StopIteration as stop:
            if stop.value is not None:
                return stop.value
            methods.remove(method)
        yield False


def _weighed(problem: Problem, symmetries: Symmetries) -> Steps[Answer | None]:
    if not problem.rules.proper:
        return None
    from ballpress.encodings.least.weighing import weighing  # it imports scipy, which is slow

    return (yield from weighing(problem, list(symmetries())))


def _symmetric(problem: Problem, solver: Solver, symmetries: Symmetries) -> Steps[Answer | None]:
    for symmetry in symmetries():
        if table := (yield from lazy_search(problem, solver, symmetry)):
            return table
    return None
