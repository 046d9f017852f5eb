"""A tactic that takes random steps with random arguments, most of them wrong."""

import contextlib
import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from ballpress.encodings.kernel.consequences import Consequences, Reduction, Relaxation
from ballpress.encodings.kernel.join import Join
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.proposals import Guess, Level, formula_of
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists
from ballpress.schemes.logic.terms import FALSE, SAMPLE, SLOT, TRUE, VERTEX

STRANGERS = [
    t.var("#0", VERTEX),
    t.var("witness0", VERTEX),
    t.var("stranger", SLOT),
    t.const(99, VERTEX),
    t.EMPTY,
]


class Nonsense:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.reductions = []  # of every batch so far

    def simplify(self, ledger, obligations, canonical):
        for obligation in self.some(obligations, 8):
            self.forge(ledger, obligation)
            reduction = self.reduce(ledger, obligation)
            self.reductions.append(reduction)
            for formula in (obligation.formula, *reduction.cases[:3]):
                self.attack(ledger, formula)
        for reduction in self.reductions[-50:]:
            ledger.conclude(reduction)
        return {i: self.lead(ledger, obligations) for i in range(len(ledger.contexts)) if obligations}

    def guess(self, ledger, obligations, position, canonical):
        return [self.lead(ledger, obligations) for _ in range(3)]

    def some(self, items, most=99):
        items = list(items)
        return self.random.sample(items, self.random.randint(min(1, len(items)), min(most, len(items))))

    def variables(self, formula):
        return sorted(formula.free, key=repr)

    def lead(self, ledger, obligations):
        obligation, n = self.random.choice(obligations), ledger.contexts[0].n
        values = {v: self.random.randint(-2, n) for v in self.variables(obligation.formula)}
        sample = self.random.getrandbits(2 * n) & self.random.getrandbits(2 * n)
        if self.random.random() < 0.2:
            return Guess(replace(obligation, steps=(), goal=TRUE), Witness(0, {}))
        return Guess(obligation, obligation.witness(sample, values))

    def forge(self, ledger, obligation):
        formula = obligation.formula
        ledger.unrefuted(formula)[:] = False
        ledger.conclude(SimpleNamespace(premise=formula, target=None, cases=()))
        with contextlib.suppress(TypeError):
            ledger.conclude(Reduction(None, formula, None, ()))
        everywhere = np.ones(len(ledger.contexts), dtype=bool)
        ledger.search(SimpleNamespace(formulas=[formula], solutions=lambda *_: {}), everywhere, 1e9)
        ledger.conclude(Consequences(formula, replace(ledger.target, eligible=FALSE)).keep([FALSE]))

    def reduce(self, ledger, obligation):
        """Each rule in turn, on true facts and on false ones."""
        rules = Consequences(obligation.formula, ledger.target)
        facts = [*obligation.formulas, ledger.target.definition]
        false = [FALSE, *map(t.negate, facts), t.has(SAMPLE, 1, t.const(0, VERTEX))]
        variables = [*self.variables(obligation.formula), *STRANGERS]
        for pick in filter(None, (obligation.wanted, *self.some(obligation.picks, 1))):
            equations = [t.eq(variable, self.random.choice(variables)) for variable in pick.variables]
            facts.append(rules.restrict(pick, t.conjoin(self.some([*equations, *equations, *false], 3))))
        for fact in self.some([part for whole in facts + false for part in t.conjuncts(whole)], 4):
            facts.append(rules.specialize(fact, self.random.choice(variables)))
        atoms = [term for term in t.subterms(facts) if term.sort is t.BOOL]
        facts.append(rules.distinguish(self.random.choice([*atoms, *map(t.filled, variables)])))
        facts += [rules.name_witnesses(fact) for fact in self.some(facts + false, 3)]
        relaxation = Relaxation(rules, self.some(facts + false), self.instances)
        vertices = [*relaxation.labels, *STRANGERS]
        for fact in self.some(facts + false, 4):
            facts += relaxation.relax(fact, self.some(vertices, 4), self.random.random() < 0.5)[:8]
        facts += [*relaxation.congruences(self.some(vertices, 3)), *relaxation.memberships()]
        facts.append(rules.project(self.random.choice(variables), self.some(facts + false, 3)))
        facts.append(rules.propagate(self.some(facts + false, 6)))
        if self.random.random() < 0.5:
            return rules.keep(self.some(facts + false, 10))
        return rules.split(self.random.choice(facts + false), self.some(facts + false, 6))

    def instances(self, universal, labels):
        return self.random.choice([None, self.some([*labels, *STRANGERS]), [*labels]])

    def attack(self, ledger, formula):
        variables = self.variables(formula)
        self.random.shuffle(variables)
        if self.random.random() < 0.3:
            variables = self.some([*variables, *variables, *STRANGERS], len(variables) + 1)
        levels = [*(Level(variable, TRUE) for variable in variables), Level(None, formula)]
        if self.random.random() < 0.3:
            self.random.shuffle(levels)
        closed = [Level(None, exists(self.variables(formula)[:2], t.negate(formula)))]
        lists = self.some([levels, levels, closed])
        wanted = np.array([self.random.random() < 0.7 for _ in range(len(ledger.contexts) + 1)])
        ledger.search(Join(lists), wanted, self.random.choice([-1, 1000, 20_000]))
        ledger.conclude(Consequences(formula).keep([formula_of(lists[0])]))
        position = self.random.randrange(len(ledger.contexts))
        match self.random.randrange(8):
            case 0:
                ledger.solve([Obligation((), part) for part in self.some(t.conjuncts(formula), 2)], position)
            case 1:
                ledger.solve([Obligation((), formula)], position)
            case 2:
                ledger.solve_by_order(formula)
