"""The kernel, with the shipped tactics or with none."""

from ballpress.encodings.kernel.decision import Kernel
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.simplifier import Simplifier


class Decider(Kernel):
    """Keep one for many batches, since the tactics remember what worked."""

    def __init__(self, solver: Solver, simplify: bool = True) -> None:
        super().__init__(solver, Simplifier(solver) if simplify else None)
