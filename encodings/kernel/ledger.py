"""The record of which formulas are refuted on which instances, and the only steps that add to it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import numpy as np

from ballpress.encodings.kernel.batch import Batch
from ballpress.encodings.kernel.consequences import Reduction
from ballpress.encodings.kernel.join import Join
from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.meter import Meter, OverBudget
from ballpress.encodings.obligations import Obligation, Witness, realizing_concept
from ballpress.encodings.proposals import Solution
from ballpress.encodings.solver import ContradictoryAssumptions, Solver
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric, Numbering
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import FALSE, Term

MOST_ENTRIES = 1 << 14  # a fuller record is not used again, which keeps memory flat
ByOrder = dict[tuple[Term, int], bool]  # whether a formula is refuted on all graphs of an order


class Ledger:
    """A formula is refuted on an instance if no realizable sample and no values of its variables satisfy it.

    The instances are graphs of one order, and the `target` describes their balls. With a `sample`, only
    that one counts. The `meter` and `gates` count the work done so far, on arrays and for the solver.
    """

    def __init__(
        self, contexts: Sequence[Context], solver: Solver, sample: int | None, by_order: ByOrder
    ) -> None:
        if any(context.is_listed for context in contexts):
            raise ValueError("an obligation is about the balls of a graph")
        self.contexts = tuple(contexts)
        self.sample = sample
        self.target = realizing_concept(contexts[0])
        self.meter, self.gates = Meter(), 0
        self._solver = solver
        self._masks = Masks(Batch(self.contexts), self.meter)
        self._by_order = by_order
        self._unrefuted = {FALSE: np.zeros(len(contexts), dtype=bool)}
        is_concept = t.conjoin(part for part in t.conjuncts(self.target.definition) if not part.asks)
        if not Evaluator(contexts[0]).value(exists(self.target.variables, is_concept), {}):
            raise ContradictoryAssumptions

    def is_about(self, contexts: Sequence[Context], sample: int | None) -> bool:
        """Does each term mean the same on these as on its own contexts?"""
        pairs = zip(contexts, self.contexts)
        same = all(a.tables is b.tables and a.subject is b.subject for a, b in pairs)
        has_room = len(self._unrefuted) < MOST_ENTRIES
        return same and len(contexts) == len(self.contexts) and sample == self.sample and has_room

    def unrefuted(self, formula: Term) -> np.ndarray:
        """For each instance, whether the formula may still have a solution."""
        known = self._unrefuted.get(formula)
        return np.ones(len(self.contexts), dtype=bool) if known is None else known.copy()

    def _refute(self, formula: Term, instances: np.ndarray | int | slice) -> None:
        self._unrefuted[formula] = unrefuted = self.unrefuted(formula)
        unrefuted[instances] = False

    def conclude(self, reduction: Reduction) -> None:
        """Refute the premise wherever all its cases are refuted."""
        if type(reduction) is Reduction and reduction.target in (None, self.target):
            some_case = np.zeros(len(self.contexts), dtype=bool)
            for case in reduction.cases:
                some_case |= self.unrefuted(case)
            self._refute(reduction.premise, ~some_case)

    def inherit(self, earlier: "Ledger", formula: Term) -> None:
        """Refute a formula about distances wherever another ledger has, on the same graph."""
        if type(earlier) is Ledger and earlier.sample == self.sample and _reads_only_distances(formula):
            refuted = compress(earlier.contexts, ~earlier.unrefuted(formula))
            graphs = {(context.subject, context.instance) for context in refuted}
            self._refute(formula, np.array([(c.subject, c.instance) in graphs for c in self.contexts]))

    def search(self, join: Join, wanted: np.ndarray, budget: float) -> dict[int, Solution] | None:
        """A solution for each wanted instance that has one. The join's formulas are refuted on the others.

        It gives up, and returns None, rather than make more rows than the budget.
        """
        if type(join) is not Join:
            return None
        instances = np.flatnonzero(wanted[: len(self.contexts)])
        self.meter.start(budget)
        try:
            search = join.search(self._masks, instances, self.sample)
        except OverBudget:
            return None
        for formula in join.formulas:
            self._refute(formula, instances[~search.solved[instances]])
        return search.solutions

    def solve(self, obligations: Sequence[Obligation], position: int) -> Witness | None:
        """The solver's witness against one of the obligations on one instance. With none, all are refuted."""
        query = SampleQuery(self.contexts[position], self._solver, self.sample)
        witness = query.break_any(obligations)
        self.gates += query.circuit.variables
        for obligation in obligations if witness is None else ():
            self._refute(obligation.formula, position)
        return witness

    def solve_by_order(self, formula: Term) -> None:
        """Ask the solver about the conjuncts that mean the same on all graphs of this order. All it is told
        of the sample is that some vertex is not negative, since no ball about a vertex is empty."""
        context = self.contexts[0]
        if context.subject.claim.mid_edge:
            return
        if (formula, context.n) not in self._by_order:
            query = SampleQuery(context, self._solver, realizable=False)
            query.circuit.require([-negative for negative in query.bits[: context.n]])
            facts = tuple(filter(reads_only_order, t.conjuncts(formula)))
            if len(self._by_order) > MOST_ENTRIES:
                self._by_order.clear()
            self._by_order[formula, context.n] = query.break_any([Obligation(facts, t.TRUE)]) is None
        if self._by_order[formula, context.n]:
            self._refute(formula, slice(None))


def reads_only_order(formula: Term) -> bool:
    """Does it mean the same on every graph of one order?"""
    return all(
        term.data.owner is Numbering if term.op is Op.TABLE else term.sort.extent in ("", "vertices")
        for term in t.subterms([formula])
    )


@lru_cache(maxsize=MOST_ENTRIES)
def _reads_only_distances(formula: Term) -> bool:
    """Does it mean the same on one graph, whatever else both sides have fixed?"""
    tables = (term.data for term in t.subterms([formula]) if term.op is Op.TABLE)
    return all(table.owner in (Metric, Numbering) for table in tables)
