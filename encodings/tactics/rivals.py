"""Using that the last pick is a best candidate, when what makes a candidate involves many slots.

A relaxation drops so wide a fact. Said of one earlier pick, the rival, it falls into narrow cases: the rival
breaks one of the conditions on a candidate, or else it is no better.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.tactics.budgets import Budget
from ballpress.encodings.tactics.relaxations import WIDEST_FACT, Case
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.normal_forms import cases_of
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import VERTEX

MOST_RIVALS = 2  # the compressor picks its centre early


def splits_by_rival(
    obligation: Obligation, target: Pick, budget: Budget
) -> Iterator[tuple[list[Reduction], list[Case]]]:
    """Refuting every case of any one of them closes the obligation, by its reductions in turn."""
    if obligation.wanted or not obligation.picks:
        return
    *earlier, best = obligation.picks
    wide = [f for f in t.conjuncts(best.definition) if f.op is Op.FORALL and len(f.free) > WIDEST_FACT]
    rivals = [variable for pick in earlier for variable in pick.variables if variable.sort is VERTEX]
    for universal, rival in product(wide, rivals[:MOST_RIVALS]):
        consequences = Consequences(obligation.formula, target)
        comparison = consequences.specialize(universal, rival)
        by_rival = consequences.split(comparison, [obligation.formula, target.definition])
        reductions, cases = [], []
        for formula, fact in zip(by_rival.cases, cases_of(comparison)):
            if fact.free.isdisjoint(best.variables):
                cases.append(Case(formula, obligation.steps, fact, target, budget))
                continue
            consequences = Consequences(formula)
            goal = consequences.name_witnesses(obligation.goal)
            reductions.append(by_goal := consequences.split(goal, [formula]))
            for whole, case in zip(by_goal.cases, cases_of(goal)):
                cases.append(Case(whole, obligation.steps, t.conjoin((fact, case)), target, budget))
        yield [*reductions, by_rival], cases
