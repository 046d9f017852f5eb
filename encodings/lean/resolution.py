"""A proof that some conflicts leave no assignment, by resolution and by lemmas of linear arithmetic.

It is a small solver that learns from conflicts (Marques-Silva and Sakallah, "GRASP", 1999), and keeps how
each learnt conflict follows from earlier ones. An SMT solver is asked only whether a conjunction of
comparisons is possible, and if not, which of them are to blame.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ballpress.encodings.abstract.query import satisfiable, unsat_core
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.lean import conflicts
from ballpress.encodings.lean.conflicts import Conflict
from ballpress.encodings.lean.formulas import atom_of
from ballpress.encodings.lean.grounding import CORES
from ballpress.encodings.lean.models import Unknowns
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term, negate

DECAY = 1.05


@dataclass(eq=False)
class Step:
    """Formulas that cannot all hold, and why not.

    It is `given`, or else it has a `last` step, or else it is a lemma of arithmetic. In the second case,
    assume the formulas. Each link of the `chain` then has a formula that holds, because the step beside it
    has only the negation of that formula left. In the end all the formulas of `last` hold.
    """

    formulas: tuple[Term, ...]
    given: Conflict | None = None
    chain: list[tuple[Term, Step]] = field(default_factory=list)
    last: Step | None = None
    premise: Term | None = None  # the disjunction or conjunction whose meaning it gives


class Resolution:
    """Once `run` has given the final step, `settled` has the formulas that hold outright, in order."""

    def __init__(self, given: Sequence[Conflict], smt: Smt) -> None:
        self.settled: dict[Term, Step] = {}
        self._session, self._script = smt(), Unknowns()
        self._session.run(CORES)
        self._switches: dict[Term, str] = {}
        self._steps: list[Step] = []  # those that an assignment must avoid
        self._holding: defaultdict[Term, list[Step]] = defaultdict(list)
        self._defined: set[Term] = set()
        self._trail: list[Term] = []
        self._reasons: dict[Term, tuple[int, Step | None]] = {}  # the level of each formula on the trail
        self._level = self._done = 0
        self._activity: defaultdict[Term, float] = defaultdict(float)
        self._bump = 1.0
        for conflict in given:
            self._take(conflict, None)

    def _take(self, conflict: Conflict, premise: Term | None) -> None:
        step = Step(tuple(dict.fromkeys(conflict.formulas)), conflict, premise=premise)
        self._steps.append(self._watch(step))
        for formula in (negate(formula) for formula in step.formulas if formula is not premise):
            if formula not in self._defined:
                self._defined.add(formula)
                for meaning in conflicts.of_connective(formula):
                    self._take(meaning, formula)

    def _watch(self, step: Step) -> Step:
        for formula in step.formulas:
            self._holding[formula].append(step)
        return step

    def run(self) -> Step:
        """A step whose formulas are all settled."""
        broken = self._visit(self._steps)
        while True:
            broken = broken or self._propagate() or self._arithmetic()
            if broken is None:
                self._decide()
            elif all(formula in self.settled for formula in broken.formulas):
                return broken
            else:
                broken = self._visit([self._learn(broken)])

    def _assume(self, formula: Term, reason: Step | None) -> None:
        self._trail.append(formula)
        self._reasons[formula] = self._level, reason
        if not self._level and reason:
            self.settled[formula] = reason

    def _visit(self, steps: Iterable[Step]) -> Step | None:
        for step in steps:
            left = [formula for formula in step.formulas if formula not in self._reasons]
            if not left:
                return step
            if len(left) == 1 and negate(left[0]) not in self._reasons:
                self._assume(negate(left[0]), step)
        return None

    def _propagate(self) -> Step | None:
        while self._done < len(self._trail):
            self._done += 1
            if broken := self._visit(self._holding[self._trail[self._done - 1]]):
                return broken
        return None

    def _arithmetic(self) -> Step | None:
        comparisons = [each for each in self._trail if atom_of(each).op is Op.LE or each.op is Op.EQ]
        for formula in comparisons:
            if formula not in self._switches:
                name = self._switches[formula] = f"switch{len(self._switches)}"
                text = self._script.text(formula)
                self._script.write(f"(declare-fun {name} () Bool)(assert (=> {name} {text}))")
        if satisfiable(self._session, self._script.take(), [self._switches[each] for each in comparisons]):
            return None
        core = unsat_core(self._session)
        return self._watch(Step(tuple(each for each in comparisons if self._switches[each] in core)))

    def _decide(self) -> None:
        """Deny a formula of some step that is not yet avoided."""
        options = [
            formula
            for step in self._steps
            if (step.premise is None or step.premise in self._reasons)
            and not any(negate(formula) in self._reasons for formula in step.formulas)
            for formula in step.formulas
            if formula not in self._reasons
        ]
        self._level += 1
        self._assume(negate(max(options, key=lambda formula: self._activity[atom_of(formula)])), None)

    def _learn(self, broken: Step) -> Step:
        """Resolve until one formula of the highest level is left, and go back to where it is the only one."""
        formulas = dict.fromkeys(formula for formula in broken.formulas if formula not in self.settled)
        level = max(self._reasons[formula][0] for formula in formulas)
        chain = []
        for latest in (formula for formula in reversed(self._trail) if formula in formulas):
            self._activity[atom_of(latest)] += self._bump
            reason = self._reasons[latest][1]
            if reason is None or sum(self._reasons[formula][0] == level for formula in formulas) == 1:
                break
            chain.append((latest, reason))
            del formulas[latest]
            causes = (other for other in reason.formulas if other is not negate(latest))
            formulas |= dict.fromkeys(other for other in causes if other not in self.settled)
        for formula in formulas:
            self._activity[atom_of(formula)] += self._bump
        self._bump *= DECAY
        levels = (self._reasons[formula][0] for formula in formulas if formula is not latest)
        self._level = max(levels, default=0)
        while self._trail and self._reasons[self._trail[-1]][0] > self._level:
            del self._reasons[self._trail.pop()]
        self._done = min(self._done, len(self._trail))
        return self._watch(Step(tuple(formulas), chain=chain[::-1], last=broken)) if chain else broken
