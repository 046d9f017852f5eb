"""The kernel, with the shipped tactics or with none."""

from ballpress.encodings.kernel.decision import Kernel
from ballpress.encodings.solver import Query, Solver
from ballpress.encodings.tactics.simplifier import Simplifier


class Decider(Kernel):
    """Keep one for many batches, since the tactics remember what worked."""

    def __init__(self, solver: Solver, simplify: bool = True) -> None:
        self.queries = 0  # how many it has started

        def counted() -> Query:
            self.queries += 1
            return solver()

        super().__init__(counted, Simplifier(counted) if simplify else None)
