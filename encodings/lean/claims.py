"""A lemma or a scheme, as definitions in Lean, and what is claimed of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.abstract.theory import Uniform, picked
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean import relations
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.readable import NAME, OR, Readable, range_of
from ballpress.encodings.lean.setting import Parameter, Setting
from ballpress.encodings.lean.text import comment, indented, wrapped
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.python.terms.events import INFO, slot_variable
from ballpress.schemes.axioms.families import statement_of
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import CODE, Term

SAMPLE_PARAMETER = Parameter("X", "Sample")


class Definition(NamedTuple):
    name: str
    applied: str  # to the parameters of the theorem
    text: str


def _define(name: str, parameters: Sequence[Parameter], rest: str, body: list[str]) -> Definition:
    head = wrapped(" ".join(["def", name, *map(str, parameters), *filter(None, [rest]), ": Prop :="]))
    applied = " ".join([name, *(parameter.name for parameter in parameters)])
    return Definition(name, applied, "\n".join([*head, *indented(body)]))


def concept_text(subject: Subject, claim: Uniform, readable: Readable) -> str:
    """The predicate that says which sets are concepts."""
    radius = claim.ball[1]
    if radius.op is not Op.VAR:
        return f"G.IsBallOfRadius {readable.text(radius, NAME)}"
    return "G.IsMetricBall" if subject.claim.mid_edge else "G.IsBall"


def lemma_formula(obligation: Obligation) -> Term:
    """What `define_lemma` says for one obligation. The last case makes it a disjunction in every event."""
    return f.every(picked(obligation), f.any_of(*map(t.negate, obligation.formulas), t.FALSE))


def define_lemma(name: str, about: str, obligations: Sequence[Obligation], setting: Setting) -> Definition:
    parts = []
    for obligation in obligations:
        readable = Readable(setting)
        for step in obligation.steps:
            if isinstance(step, Pick):
                readable.names.of_pick(step)
        each = [f"∀ {readable.text(v)} ∈ {range_of(v.sort)}," for v in picked(obligation)]
        premises = [formula for formula in obligation.formulas[:-1] if formula is not t.TRUE]
        arrows = [f"{readable.text(premise, OR)} →" for premise in premises]
        parts.append(" ".join([*each, *arrows, readable.as_rule(t.negate(obligation.goal))]))
    body = parts[0] if len(parts) == 1 else " ∧ ".join(f"({part})" for part in parts) or "True"
    formulas = [formula for obligation in obligations for formula in obligation.formulas]
    parameters = setting.parameters_for(formulas) + [SAMPLE_PARAMETER] * any(each.asks for each in formulas)
    definition = _define(name, parameters, "", wrapped(body))
    return definition._replace(text="\n".join([*comment(about), definition.text]))


class LemmaText:
    """One variant of a lemma that is itself to be proved."""

    def __init__(self, subject: Subject, claim: Uniform, suffix: str, setting: Setting) -> None:
        about = statement_of(subject.claim)
        self.definitions = [define_lemma(f"Statement{suffix}", about, claim.obligations, setting)]

    def claim_lines(self) -> list[str]:
        return [self.definitions[0].applied]


class SchemeText:
    """One variant of a scheme: its two relations, and what is claimed of them."""

    def __init__(self, subject: Subject, claim: Uniform, suffix: str, setting: Setting, smt: Smt) -> None:
        self.subject, self.claim, self.setting = subject, claim, setting
        outline = self.outline = claim.outline
        if outline.slack and subject.claim.proper and claim.ball[1].op is not Op.VAR:
            raise NotExportable("it is approximate, and proper for one radius")
        self.compress_tree = relations.tree_of(outline.sample_paths, smt)
        self.reconstruct_tree = relations.tree_of(outline.code_paths, smt)
        self._readable = Readable(setting, subject.labeled)
        self._readable.names.given[INFO] = "info"
        self.compress = self._compress(f"compress{suffix}")
        self._slots = []
        if outline.ordered:
            for position, name in enumerate(relations.slot_names(subject.claim.reconstruct, outline.size)):
                self._readable.names.give(slot_variable(position), name)
                self._slots.append(self._readable.text(slot_variable(position)))
        self.reconstruct = self._reconstruct(f"reconstruct{suffix}")
        self.definitions = [self.compress, self.reconstruct]

    def _compress(self, name: str) -> Definition:
        outline = self.outline
        parameters = self.setting.parameters_for(relations.terms_of(outline.sample_paths))
        body = relations.lines_of(self.compress_tree, self._readable, partial(relations.code_text, outline))
        result = "(code : List Int × Int)" if outline.bits else "(kept : List Int)"
        return _define(name, [*parameters, SAMPLE_PARAMETER], result, body)

    def _reconstruct(self, name: str) -> Definition:
        outline = self.outline
        numbers = f" ({' '.join(self._numbers)} : Int)" if self._numbers else ""
        seen = f"(Y : {'Sample' if self.subject.labeled else 'Set'}){numbers}"
        ending = partial(relations.answer_text, outline)
        body = relations.lines_of(self.reconstruct_tree, self._readable, ending)
        parameters = self.setting.parameters_for(relations.terms_of(outline.code_paths))
        return _define(name, parameters, f"{seen} (answer : {'Answer' if outline.slack else 'Set'})", body)

    @property
    def _numbers(self) -> list[str]:
        return self._slots + ["info"] * bool(self.outline.bits)

    @property
    def too_many(self) -> Term | None:
        """If some list is longer than the size: that the code has too many different vertices."""
        outline = self.outline
        passages = (outline.passage(path) for path in outline.sample_paths if path.result is not None)
        if outline.ordered or all(len(relations.kept_by(each, outline)) <= outline.size for each in passages):
            return None
        return at_least(outline.size + 1, lambda vertex: t.has(CODE, None, vertex))

    def claim_lines(self) -> list[str]:
        outline, slots = self.outline, self._slots
        facts = ["Subsample kept X"]
        if outline.bits:
            facts.append(f"(0 ≤ info ∧ info < {1 << outline.bits})")
        if outline.ordered:
            named = f"∃ {' '.join(slots)}, " if slots else ""
            facts.append(f"{named}kept = [{', '.join(slots)}]")
        elif self.too_many is None:
            facts.append(f"kept.length ≤ {outline.size}")
        else:
            counted = Readable(self.setting, labeled=False).text(self.too_many)
            facts.append(f"(let Y := unlabeled kept; ¬ {counted})")
        seen = "(X.restrict kept)" if self.subject.labeled else "(unlabeled kept)"
        lines = [
            *wrapped(f"{' ∧ '.join(facts)} ∧"),
            *wrapped(f"Always ({' '.join([self.reconstruct.applied, seen, *self._numbers])}) fun answer =>"),
            *indented(wrapped(self._goodness())),
        ]
        result = "(kept, info)" if outline.bits else "kept"
        return [*wrapped(f"Always ({self.compress.applied}) fun {result} =>"), *indented(lines)]

    def _goodness(self) -> str:
        claim, slack = self.subject.claim, self.outline.slack
        good, members = "G.Consistent X answer", "answer"
        if slack:
            rho, mu = (self._readable.text(length, NAME) for length in slack)
            good, members = f"G.Approximates X {rho} {mu} answer", "(G.inside answer)"
        if not claim.proper:
            return good
        proper = f"{concept_text(self.subject, self.claim, self._readable)} {members}"
        return f"{good} ∧ ({proper} ∨ G.IsEmptySet {members})" if claim.empty_set else f"{good} ∧ {proper}"
