"""A refutation by resolution, as the tactics of a theorem."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.lean.arithmetic import Arithmetic
from ballpress.encodings.lean.formulas import atom_of, is_positive
from ballpress.encodings.lean.models import is_unknown, unknowns_in
from ballpress.encodings.lean.plain import Plain
from ballpress.encodings.lean.resolution import Resolution, Step
from ballpress.encodings.lean.sums import Row, weighted_rows
from ballpress.schemes.logic.terms import BOOL, Term, negate

SHORT_LEMMA = 4  # one with no more comparisons is likely to recur, and is left to Lean's own arithmetic


class Proof(Plain):
    """The tactics of one theorem. Each term gets a name when it is first used, and so does each step.

    The proof that an atom holds, or that it does not, always has the same name.
    """

    def __init__(
        self,
        arithmetic: Arithmetic,
        names: dict[Term, str],
        witnesses: dict[Term, Term],
        resolution: Resolution,
    ) -> None:
        super().__init__(arithmetic.setting.tables, arithmetic.setting.ranges)
        self.names = dict(names)
        self._arithmetic, self._witnesses, self._resolution = arithmetic, witnesses, resolution
        self._lines: list[str] = []
        self._learnt: dict[Step, str] = {}
        self._sums: dict[Step, list[tuple[Term, Row, int]]] = {}

    def write(self) -> str:
        final, settled = self._resolution.run(), self._resolution.settled
        order = self._in_order(final)
        self._prepare_sums([item for item in order if isinstance(item, Step)])
        for item in order:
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
                    needs = (each for link in links for each in self._needs(*link))
                    stack += [(each, False) for each in needs if each not in assumed]
        return list(order)

    def _needs(self, step: Step, denied: Term | None) -> list[Step | Term]:
        return [step, *(formula for formula in step.formulas if formula is not denied)]

    def _learn(self, step: Step, last: Step) -> None:
        binders = " ".join(f"({self._proof_of(formula)} : {self.text(formula)})" for formula in step.formulas)
        links = []
        for formula, reason in step.chain:
            rule, name = "it_holds" if is_positive(formula) else "it_fails", self._proof_of(formula)
            atom = self.text(atom_of(formula))
            links.append(f"{rule} {atom} (fun {name} => {self._apply(reason)}) fun {name} =>")
        links.append(self._apply(last))
        name = self._learnt[step] = f"c{len(self._learnt)}"
        self._lines.append("\n    ".join([f"have {name} {binders} : False :=", *links]))

    def _apply(self, step: Step) -> str:
        if step.given is not None:
            return step.given.prove(self, [self._proof_of(formula) for formula in step.given.formulas])
        proofs = [self._proof_of(formula) for formula in step.formulas]
        if step.last is not None:
            return " ".join([self._learnt[step], *proofs])
        if step in self._sums:
            return self._add_up(self._sums[step])
        name, numbers = self._arithmetic.impossible(step.formulas)
        return " ".join([name, *map(self.text, numbers), *proofs])

    def _prepare_sums(self, steps: Sequence[Step]) -> None:
        """Find the lemmas of arithmetic that are long sums, and number their unknowns."""
        for step in steps:
            is_long = step.given is None and step.last is None and len(step.formulas) > SHORT_LEMMA
            if is_long and (rows := weighted_rows(step.formulas)):
                self._sums[step] = rows
        unknowns = dict.fromkeys(unknowns_in(formula for step in self._sums for formula in step.formulas))
        if names := list(map(self.text, unknowns)):
            self._lines.append(f"let value (i : Nat) : Int := [{', '.join(names)}].getD i 0")
            self._lines += [f"have {name}_at : value {i} = {name} := rfl" for i, name in enumerate(names)]

    def _add_up(self, rows: Sequence[tuple[Term, Row, int]]) -> str:
        total = "no_rows value"
        for comparison, row, weight in rows:
            name, unknowns = self._arithmetic.as_row(comparison, row)
            places = "".join(f"{self.text(each)}_at " for each in unknowns)
            total = f"plus_row {weight} ({name} {places}{self._proof_of(comparison)}) ({total})"
        # With the tactic `decide` here, Lean's time grows much faster than the length of the theorem.
        return f"negative_sum ({total}) (of_decide_eq_true (Eq.refl true))"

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
            names = f"{name} {name}_in {name}_is" if universal else f"{name} {name}_in"
            self._lines.append(f"refine {rule} fun {names} => ?_")
        else:
            witness = f"refine witness {universal} rfl fun {name} {name}_is => ?_"
            self._lines.append(witness if universal else f"have {name} : Int := 0")
