"""The small theorems of a proof. Each says that some premises cannot all hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.facts import replaced
from ballpress.encodings.abstract.query import Fact, Stated, Witnessed
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.lean import conflicts
from ballpress.encodings.lean.arithmetic import Arithmetic
from ballpress.encodings.lean.conflicts import Conflict
from ballpress.encodings.lean.grounding import Grounding
from ballpress.encodings.lean.refutations import Proof
from ballpress.encodings.lean.resolution import Resolution
from ballpress.encodings.lean.setting import Setting
from ballpress.encodings.lean.text import Texts
from ballpress.schemes.logic.terms import ZERO, Term, negate


class Theorem(NamedTuple):
    """It takes the setting, the variables, proofs that the `ranged` ones are in range, and the premises."""

    name: str
    variables: list[Term]
    ranged: list[Term]
    premises: list[Term]


class Theorems:
    """The theorems of one file."""

    def __init__(self, setting: Setting, smt: Smt) -> None:
        self.setting, self.smt = setting, smt
        self.stated = Texts()
        self._arithmetic = Arithmetic(setting, self.stated)
        self._known: dict[object, Theorem | None] = {}

    def replayed(self, premises: Sequence[Term], core: Sequence[Fact]) -> Theorem | None:
        """The theorem whose proof states the quantified formulas just where the facts of `core` do."""
        key = tuple(premises), "replayed"
        if key not in self._known:
            grounding = self._grounding(premises, ())
            for step in (fact.step for fact in core):
                if isinstance(step, Witnessed):
                    grounding.witnesses[step.variable] = step.existential
                    grounding.add(conflicts.of_witness(*step))
                elif isinstance(step, Stated):
                    values = {variable: ZERO for _, variable in step.clause.opened}
                    values |= zip(step.clause.variables, step.terms)
                    for universal, variable in step.clause.opened:
                        grounding.add(conflicts.of_instance(replaced(universal, values), values[variable]))
            self._known[key] = self._write(premises, grounding, grounding.close(None))
        return self._known[key]

    def by_logic(
        self, premises: Sequence[Term], terms: Sequence[Term], unranged: Sequence[Term]
    ) -> Theorem | None:
        """A theorem that needs no insight. Its quantified premises may have to be stated at the `terms`."""
        key = tuple(premises), tuple(terms), tuple(unranged)
        if key not in self._known:
            grounding = self._grounding(premises, unranged)
            self._known[key] = self._write(premises, grounding, grounding.close(terms))
        return self._known[key]

    def _grounding(self, premises: Sequence[Term], unranged: Sequence[Term]) -> Grounding:
        grounding = Grounding(self.smt, unranged)
        for number, premise in enumerate(premises):
            grounding.add(conflicts.of_truth(premise, f"given{number}"))
        return grounding

    def _write(
        self, premises: Sequence[Term], grounding: Grounding, core: list[Conflict] | None
    ) -> Theorem | None:
        if core is None:
            return None
        needed = {conflict.formulas for conflict in core}
        taken = [(number, premise) for number, premise in enumerate(premises) if (negate(premise),) in needed]
        header = self.setting.plain()
        givens = [f"(given{number} : {header.text(premise)})" for number, premise in taken]
        body = Proof(self._arithmetic, header.names, grounding.witnesses, Resolution(core, self.smt)).write()
        variables = list(header.names)
        ranged = [v for v in variables if re.search(rf"\b{header.in_range(v)}\b", body)]
        binders = [f"({header.text(v)} : Int)" for v in variables]
        binders += [
            f"({header.in_range(v)} : {header.text(v)} ∈ range {header.limits(v.sort)})" for v in ranged
        ]
        head = "\n    ".join([" ".join([self.setting.proof_binders, *binders]), *givens])
        name = self.stated.name_of("step", f"{head} : False := by\n{body}")
        return Theorem(name, variables, ranged, [premise for _, premise in taken])
