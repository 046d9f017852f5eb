"""A proof in the making: its tactics so far, and what is known at this point of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from ballpress.encodings.abstract.proof import Argument
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.formulas import is_positive
from ballpress.encodings.lean.theorems import Theorem, Theorems
from ballpress.schemes.logic.terms import FALSE, TRUE, Term, negate
from ballpress.schemes.trial import Reason


class Tactics:
    """`proofs` has the name of a proof of each formula that is known, as `Plain` spells it. `steps` are those
    of them that the obligations know too."""

    def __init__(self, theorems: Theorems, argument: Argument) -> None:
        self.theorems, self.argument = theorems, argument
        self.plain = theorems.setting.plain()
        self.proofs: dict[Term, str] = {}
        self.steps: list[Term] = []
        self._lines: list[str] = []
        self._indent = 1
        self._serial = count()

    def write(self, tactic: str) -> None:
        self._lines.append(f"{'  ' * self._indent}{tactic}")

    def text(self) -> str:
        """The tactics, without the facts that turned out not to be needed."""
        kept: list[str] = []
        used: set[str] = set()
        for line in reversed(self._lines):
            fact = re.match(r" *have (k\d+) ", line)
            if fact is None or fact[1] in used:
                kept.append(line)
                used.update(re.findall(r"\bk\d+\b", line))
        return "\n".join(reversed(kept))

    @contextmanager
    def goal(self) -> Iterator[None]:
        """Work on the first goal. What is learnt there is forgotten afterwards."""
        proofs, steps = dict(self.proofs), list(self.steps)
        self.write("·")
        self._indent += 1
        yield
        self._indent -= 1
        self.proofs, self.steps = proofs, steps

    def _have(self, formula: Term, proof: str, spelt: bool) -> None:
        name = self.proofs[formula] = f"k{next(self._serial)}"
        self.write(f"have {name}{f' : {self.plain.text(formula)}' if spelt else ''} := {proof}")

    def restate(self, formula: Term, proof: str) -> None:
        """Take over a proof of the formula as the statement or the library spells it."""
        if formula not in self.proofs:
            self._have(formula, f"restate {proof} (by same)", spelt=True)

    def restated(self, formula: Term) -> str:
        """A proof of a known formula, as the statement spells it."""
        return f"(restate {self.proofs[formula]} (by same))"

    def derive(
        self, goal: Term, premises: Sequence[Term], terms: Sequence[Term] = (), unranged: Sequence[Term] = ()
    ) -> Term:
        """Prove the goal from known premises, by logic and arithmetic alone. Returns the goal."""
        if goal not in self.proofs:
            given = list(dict.fromkeys([*premises, negate(goal)]))
            self._conclude(goal, self.theorems.by_logic(given, terms, unranged))
        return goal

    def proof(self, goal: Term, premises: Sequence[Term], terms: Sequence[Term] = ()) -> str:
        """Derive the goal. Returns a proof of it as the statement spells it."""
        return self.restated(self.derive(goal, premises, terms))

    def establish(self, goal: Term) -> Term:
        """Prove the goal as `prove` did, if its negation is the goal of an obligation. Returns the goal."""
        if goal in self.proofs:
            return goal
        at_hand = {*self.steps, negate(goal)}
        for refutation in self.argument.refutations:
            if at_hand.issuperset(refutation.premises):
                axioms = (axiom.formula for axiom in refutation.axioms)
                premises = [*refutation.premises, self.argument.claim.target.definition, *axioms]
                self._conclude(goal, self.theorems.replayed(list(dict.fromkeys(premises)), refutation.core))
                return goal
        return self.derive(goal, self.steps)

    def ruled_out(self, reason: Reason) -> list[Term]:
        """Establish that the run so far does not fail for this reason."""
        steps = {TRUE, *self.steps}
        return [
            self.establish(negate(obligation.goal))
            for obligation in self.argument.claim.obligations
            if obligation.reason is reason and steps.issuperset(obligation.formulas[:-1])
        ]

    def absurd(self) -> None:
        """Close the goal, at a point that no run reaches."""
        self.write(f"exact False.elim {self.proofs[self.establish(FALSE)]}")

    def _conclude(self, goal: Term, theorem: Theorem | None) -> None:
        if theorem is None:
            raise NotExportable("a step of its proof could not be put into Lean")
        denial = f"{'Classical.byContradiction ' if is_positive(goal) else ''}fun denied =>"
        proofs = self.proofs | {negate(goal): "denied"}
        words = [denial, theorem.name, self.theorems.setting.proof_arguments]
        words += [*map(self.plain.text, theorem.variables), *map(self.plain.in_range, theorem.ranged)]
        words += [proofs[premise] for premise in theorem.premises]
        self._have(goal, " ".join(words), spelt=negate(goal) not in theorem.premises)
