"""The least size, by every method at once.

No method wins everywhere: local search finds most tables but never says no, the solver says no but is
slow to find tight tables, and symmetry helps only where there is some. So they share the core, by
the work that they have done. Larger sizes get a smaller share, so that a hard size still leaves an upper
bound. No clock is read, so the same question gets the same answer, and the same table, on any machine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ballpress.encodings.least.counting import counting_bound, wider_counting
from ballpress.encodings.least.lazy import lazy_search
from ballpress.encodings.least.local import local_search
from ballpress.encodings.least.problem import Answer, Problem, Reconstructor, Refusal, Rules, Steps
from ballpress.encodings.solver import MeteredSolver, Undecided
from ballpress.schemes.set_system import SetSystem

TURN = 2_000
"""The work for which a method runs before the next is chosen, in the unit of `Problem.work`."""
PATIENCE = 250_000
"""The work spent on a size before the next is tried too. Most classes take far less."""
HEAD_START = 30_000
"""The work that the plain solver gets before symmetry is tried, which first has to import igraph."""
LOCAL_SHARE, SYMMETRY_SHARE = 2, 2
"""How much more work these get than the plain solver."""
PROGRESS_SHARE = 10
"""How much less a step counts if it reports progress."""
SIZE_SHARE = 4
"""How much more work a size gets than the next."""

Symmetries = Callable[[], Iterable[Sequence[int]]]


@dataclass(frozen=True)
class Bounds:
    """The largest size shown to be too small, and the smallest shown to be enough."""

    no: Refusal | None = None
    yes: Reconstructor | None = None

    @property
    def at_least(self) -> int:
        return self.no.size + 1 if self.no else 0


@dataclass(eq=False)
class _Method:
    problem: Problem
    steps: Steps[Answer | None]
    share: float = 1
    spent: float = 0  # divided by the share

    def turn(self) -> None:
        """Raises StopIteration with the answer."""
        end = self.problem.work + TURN
        while (before := self.problem.work) < end:
            share = self.share * (PROGRESS_SHARE if next(self.steps) else 1)
            self.problem.work += 1  # so that every step counts
            self.spent += (self.problem.work - before) / share


def narrow(
    system: SetSystem, rules: Rules, sizes: range, solver: MeteredSolver, symmetries: Symmetries = tuple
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
            problem = Problem(system, rules, size)
            searches[size] = _Method(problem, _decide(problem, solver, symmetries))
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
        if isinstance(answer, Reconstructor):
            bounds, sizes = replace(bounds, yes=answer), range(sizes.start, size)
        else:
            bounds, sizes = replace(bounds, no=answer), range(size + 1, sizes.stop)
        searches = {size: search for size, search in searches.items() if size in sizes}
        yield bounds


def _decide(problem: Problem, solver: MeteredSolver, symmetries: Symmetries) -> Steps[Answer]:
    if counting := (yield from counting_bound(problem)):
        return counting
    methods = [
        _Method(problem, local_search(problem, solver), LOCAL_SHARE),
        _Method(problem, lazy_search(problem, solver), spent=TURN),
        _Method(problem, _symmetric(problem, solver, symmetries), SYMMETRY_SHARE, HEAD_START),
        _Method(problem, wider_counting(problem), spent=PATIENCE),
        _Method(problem, _weighed(problem, symmetries), spent=PATIENCE),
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


def _symmetric(problem: Problem, solver: MeteredSolver, symmetries: Symmetries) -> Steps[Answer | None]:
    for symmetry in symmetries():
        if table := (yield from lazy_search(problem, solver, symmetry)):
            return table
    return None
