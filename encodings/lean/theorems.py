"""The small theorems of a proof. Each says that some premises cannot all hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.facts import replaced
from ballpress.encodings.abstract.query import Fact, Stated, Witnessed
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.lean import conflicts
from ballpress.encodings.lean.conflicts import Conflict
from ballpress.encodings.lean.formulas import atom_of, is_positive
from ballpress.encodings.lean.grounding import Grounding
from ballpress.encodings.lean.models import is_unknown, unknowns_in
from ballpress.encodings.lean.plain import Plain
from ballpress.encodings.lean.resolution import Resolution, Step
from ballpress.encodings.lean.setting import Setting
from ballpress.schemes.logic.terms import BOOL, ZERO, Term, negate


class Theorem(NamedTuple):
    """It takes the setting, the variables, proofs that the `ranged` ones are in range, and the premises."""

    name: str
    variables: list[Term]
    ranged: list[Term]
    premises: list[Term]


class Theorems:
    """The theorems of one file. `texts` has each after those that it uses."""

    def __init__(self, setting: Setting, smt: Smt) -> None:
        self.setting, self.smt = setting, smt
        self.texts: list[str] = []
        self._arithmetic: dict[str, str] = {}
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
            grounding.add(conflicts.of_truth(premise, lambda plain, number=number: f"given{number}"))  # type: ignore[misc]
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
        body = _Proof(self, header.names, grounding.witnesses, Resolution(core, self.smt)).write()
        variables = list(header.names)
        ranged = [variable for variable in variables if re.search(rf"\b{header.text(variable)}_in\b", body)]
        binders = [f"({header.text(variable)} : Int)" for variable in variables]
        binders += [
            f"({header.text(v)}_in : {header.text(v)} ∈ range {header.limits(v.sort)})" for v in ranged
        ]
        name = f"step_{len(self.texts)}"
        head = "\n    ".join([" ".join([f"theorem {name}", self.setting.proof_binders, *binders]), *givens])
        self.texts.append(f"{head} : False := by\n{body}")
        return Theorem(name, variables, ranged, [premise for _, premise in taken])

    def arithmetic(self, formulas: Sequence[Term]) -> tuple[str, list[Term]]:
        """The name of the lemma that these comparisons cannot all hold, and the numbers to give it."""
        plain, numbers = self.setting.plain(), list(dict.fromkeys(unknowns_in(formulas)))
        plain.names = {number: f"a{position}" for position, number in enumerate(numbers)}
        binders = f" ({' '.join(plain.names.values())} : Int)" if numbers else ""
        statement = f"{binders} : {' → '.join([*map(plain.text, formulas), 'False'])}"
        if statement not in self._arithmetic:
            name = self._arithmetic[statement] = f"linear_{len(self.texts)}"
            self.texts.append(f"theorem {name}{statement} := by linear")
        return self._arithmetic[statement], numbers


class _Proof(Plain):
    """The tactics of one theorem. Each term gets a name when it is first used, and so does each step.

    The proof that an atom holds, or that it does not, always has the same name.
    """

    def __init__(
        self, theorems: Theorems, names: dict[Term, str], witnesses: dict[Term, Term], resolution: Resolution
    ) -> None:
        super().__init__(theorems.setting.tables, theorems.setting.ranges)
        self.names = dict(names)
        self._theorems, self._witnesses, self._resolution = theorems, witnesses, resolution
        self._lines: list[str] = []
        self._learnt: dict[Step, str] = {}

    def write(self) -> str:
        final, settled = self._resolution.run(), self._resolution.settled
        for item in self._in_order(final):
            if isinstance(item, Term):
                name, reason = self._proof_of(item), self._apply(settled[item])
                indirect = "Classical.byContradiction " if is_positive(item) else ""
                self._lines.append(f"have {name} : {self.text(item)} := {indirect}fun {name} => {reason}")
            elif item.last is not None:
                self._learn(item, item.last)
        self._lines.append(f"exact {self._apply(final)}")
        return "\n".join(f"  {line}" for line in self._lines)

    def _in_order(self, final: Step) -> list[Step | Term]:
        """The steps and settled formulas that the final step rests on, each after those that it needs."""
        settled = self._resolution.settled
        order: dict[Step | Term, None] = {}
        stack: list[tuple[Step | Term, bool]] = [(item, False) for item in self._needs(final, None)]
        seen = set()
        while stack:
            item, is_ready = stack.pop()
            if is_ready:
                order[item] = None
            elif item not in seen:
                seen.add(item)
                stack.append((item, True))
                if isinstance(item, Term):
                    stack += [(needed, False) for needed in self._needs(settled[item], negate(item))]
                elif item.last is not None:
                    links = [*((step, negate(formula)) for formula, step in item.chain), (item.last, None)]
                    assumed = {*item.formulas, *(formula for formula, _ in item.chain)}
                    stack += [
                        (each, False) for link in links for each in self._needs(*link) if each not in assumed
                    ]
        return list(order)

    def _needs(self, step: Step, denied: Term | None) -> list[Step | Term]:
        return [step, *(formula for formula in step.formulas if formula is not denied)]

    def _learn(self, step: Step, last: Step) -> None:
        binders = " ".join(f"({self._proof_of(formula)} : {self.text(formula)})" for formula in step.formulas)
        links = []
        for formula, reason in step.chain:
            rule, name = "it_holds" if is_positive(formula) else "it_fails", self._proof_of(formula)
            links.append(
                f"{rule} {self.text(atom_of(formula))} (fun {name} => {self._apply(reason)}) fun {name} =>"
            )
        links.append(self._apply(last))
        name = self._learnt[step] = f"c{len(self._learnt)}"
        self._lines.append("\n    ".join([f"have {name} {binders} : False :=", *links]))

    def _apply(self, step: Step) -> str:
        if step.given is not None:
            return step.given.prove(self, [self._proof_of(formula) for formula in step.given.formulas])
        proofs = [self._proof_of(formula) for formula in step.formulas]
        if step.last is not None:
            return " ".join([self._learnt[step], *proofs])
        name, numbers = self._theorems.arithmetic(step.formulas)
        return " ".join([name, *map(self.text, numbers), *proofs])

    def _proof_of(self, formula: Term) -> str:
        return f"h{self.text(atom_of(formula))}"

    def spell(self, term: Term) -> str:
        text = super().spell(term)
        if not term.free.isdisjoint(self.bound) or not (term.sort is BOOL or is_unknown(term)):
            return text
        name = self.names[term] = f"{'p' if term.sort is BOOL else 't'}{len(self.names)}"
        self._lines.append(f"let {name} : {'Prop' if term.sort is BOOL else 'Int'} := {text}")
        return name

    def declare(self, variable: Term) -> None:
        """A variable that is not a parameter is a witness, or else any value will do for it."""
        existential = self._witnesses.get(variable)
        universal = None if existential is None else self.text(negate(existential))
        super().declare(variable)
        name, extent = self.names[variable], variable.sort.extent
        if extent:
            inhabited = f"(some_{'vertex' if extent == 'vertices' else 'radius'} G)"
            limits = f"{self.limits(variable.sort)} (by decide) {inhabited}"
            rule = f"witness_in {limits} {universal} rfl" if universal else f"any_in {limits}"
            self._lines.append(
                f"refine {rule} fun {name} {name}_in{f' {name}_is' if universal else ''} => ?_"
            )
        else:
            witness = f"refine witness {universal} rfl fun {name} {name}_is => ?_"
            self._lines.append(witness if universal else f"have {name} : Int := 0")
