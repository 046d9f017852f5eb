"""The proof of a claim, which follows the relations of the statement line by line.

The statement and the obligations say the same things in different words, since the latter are simplified. At
each line, a small theorem leads from the one wording to the other.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ballpress.encodings.abstract.facts import replaced
from ballpress.encodings.abstract.theory import Uniform, passed, picked, step_of
from ballpress.encodings.balls import MEMBER
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean.choices import Choice, Round
from ballpress.encodings.lean.claims import SchemeText, lemma_formula
from ballpress.encodings.lean.definitions import is_edge, is_proper, near, near_either, seen, separates
from ballpress.encodings.lean.relations import Node, ball_of, kept_by
from ballpress.encodings.lean.tactics import Tactics
from ballpress.encodings.obligations import Pick
from ballpress.encodings.python.terms.events import Branch, Decision, Path, Use
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import fresh
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import EMPTY, FALSE, INT, SAMPLE, TRUE, VERTEX, ZERO, Term
from ballpress.schemes.trial import POSITIVE, Reason


class Side(NamedTuple):
    """How the terms of one side are worded at this point, and what ends its runs."""

    literal: Callable[[Term], Term]  # as Lean finds it in the statement
    put: Callable[[Term], Term]  # as the obligations have it
    background: Sequence[Term]  # known formulas without which the two may differ
    finish: Callable[[Path], None]


def realize(tactics: Tactics, claim: Uniform) -> None:
    """Name a ball that realizes the sample."""
    variables, (centre, radius) = claim.target.variables, claim.ball
    if len(variables) == 3:
        a, b, _ = variables
        lemma, member = "realized_by_metric_ball", near_either(a, b, radius)
        edge = f.all_of(t.negate(f.at_most(b, a)), is_edge(a, b))
        conditions = [f.any_of(f.all_of(f.equal(a, b), f.at_most(ZERO, radius)), edge)]
    else:
        lemma = "realized_by_ball" if radius in variables else "realized_by_radius"
        member, conditions = near(centre, radius), []
    names = ", ".join(tactics.plain.ranged(variables))
    tactics.write(f"obtain ⟨{names}, h⟩ := {lemma} realizable")
    tactics.restate(literal := f.all_of(*conditions, separates(member, member)), "h")
    tactics.derive(claim.target.definition, [literal])


def prove_lemma(tactics: Tactics, claim: Uniform) -> None:
    for obligation in claim.obligations:
        formula = lemma_formula(obligation)
        name = f"part{len(tactics.proofs)}"
        tactics.write(f"refine (fun {name} : {tactics.plain.text(formula)} => ?_) ?{name}")
        tactics.write("rotate_left")
        with tactics.goal():
            variables = tactics.plain.ranged(picked(obligation))
            steps = [f"step{position}" for position in range(len(obligation.formulas))]
            tactics.write(" ".join(["intro", *variables, *steps, "_"]))
            tactics.proofs |= zip(obligation.formulas, steps)
            tactics.steps += obligation.formulas
            tactics.absurd()
        tactics.proofs[formula] = name
    proofs = [tactics.proofs[lemma_formula(obligation)] for obligation in claim.obligations]
    both = "".join(f"(And.intro {proof} " for proof in proofs) + "trivial" + ")" * len(proofs)
    tactics.write(f"exact restate {both} (by same)")


class SchemeProof:
    def __init__(self, tactics: Tactics, scheme: SchemeText) -> None:
        self.tactics, self.scheme, self.outline = tactics, scheme, scheme.outline

    def write(self) -> None:
        self.tactics.write(f"delta {self.scheme.compress.name}")
        self._follow(self.scheme.compress_tree, Side(lambda term: term, lambda term: term, (), self._offer))

    def _follow(self, node: Node, side: Side) -> None:
        tactics, event = self.tactics, node.event
        if isinstance(event, Decision):
            tactics.write("refine always_if (fun h => ?_) fun h => ?_")
            for child, fact in zip(node.children, (event.question, t.negate(event.question))):
                with tactics.goal():
                    self._go_on(child, side, side.literal(fact), side.put(fact))
        elif isinstance(event, Branch):
            for child in node.children[:-1]:
                tactics.write("refine always_or ?_ ?_")
                with tactics.goal():
                    self._follow(child, side)
            self._follow(node.children[-1], side)
        elif isinstance(event, Use):
            filled = tactics.establish(side.put(event.filled))
            literal = tactics.derive(side.literal(event.filled), [filled, *side.background])
            tactics.write(f"refine always_and {tactics.restated(literal)} ?_")
            self._go_on(node.children[0], side, literal, filled)
        elif event is not None:
            assert isinstance(event, Pick) and node.choice is not None
            rounds, step = self._choose(event, node.choice, side), step_of(event, side.put)
            self._go_on(node.children[0], side, side.literal(node.choice.condition), step, *rounds)
        elif node.path is None:
            tactics.absurd()
        else:
            tactics.write("refine always_result ?_")
            side.finish(node.path)

    def _go_on(self, node: Node, side: Side, literal: Term, step: Term, *premises: Term) -> None:
        """Go on from a line that has given `h`, a proof of the literal formula."""
        tactics = self.tactics
        is_contradiction = step is FALSE or t.negate(step) in tactics.steps
        if step is not TRUE:
            tactics.restate(literal, "h")
            tactics.steps.append(tactics.derive(step, [literal, *premises, *side.background]))
        if is_contradiction:
            tactics.derive(FALSE, [step, t.negate(step)] if step is not FALSE else [])
            tactics.absurd()
        else:
            self._follow(node, side)

    def _choose(self, pick: Pick, choice: Choice, side: Side) -> list[Term]:
        """Returns the formulas by which an empty pick shows that there was no candidate at all."""
        tactics, plain = self.tactics, self.tactics.plain
        rounds = []
        if choice.may_be_empty:
            for round_ in choice.rounds():
                rounds.append(side.literal(choice.some_is_best(round_)))
                tactics.restate(rounds[-1], f"({self._best_of(choice, round_, side)})")
            possible = tactics.proof(side.literal(choice.possible), [*side.background, *rounds])
        else:
            possible = self._find_best(pick, choice, side)
        variables = choice.pick.variables
        if not choice.is_set:
            ranged = " ".join(plain.ranged(variables))
            tactics.write(f"refine always_pick_{len(variables)} {possible} fun {ranged} h => ?_")
            return rounds
        (variable,), name = variables, plain.text(variables[0])
        tactics.write(f"refine always_member {possible} fun {name} h => ?_")
        tactics.restate(member := side.literal(choice.condition), "h")
        in_range = tactics.derive(f.all_of(*f.within(variable, variable.sort)), [member], unranged=[variable])
        limits = plain.limits(variable.sort)
        tactics.write(f"have {name}_in : {name} ∈ range {limits} := {tactics.restated(in_range)}")
        return rounds

    def _best_of(self, choice: Choice, round_: Round, side: Side) -> str:
        plain = self.tactics.plain
        arguments = [plain.limits(variable.sort) for variable in choice.variables]
        for term in (round_.candidates, round_.number):
            names, body = plain.under(choice.variables, side.literal(term))
            arguments.append(f"(fun {names} => {body})")
        return f"best_of_{len(choice.variables)} {' '.join(arguments)}"

    def _find_best(self, pick: Pick, choice: Choice, side: Side) -> str:
        """A proof that a pick which cannot be empty has a value."""
        tactics = self.tactics
        premises = [tactics.establish(passed(pick, side.put).possible), *side.background]
        if not choice.keys:
            return tactics.proof(side.literal(choice.possible), premises)
        some = tactics.proof(side.literal(f.some(choice.variables, choice.candidates)), premises)
        candidates, bests = choice.candidates, []
        for key in choice.keys:  # each round goes on among those that tie with the winner of the last
            round_, winner = choice.round(candidates, key), {v: fresh(v.sort) for v in choice.variables}
            ranged = ", ".join(names := tactics.plain.ranged(winner.values()))
            tactics.write(f"obtain ⟨{ranged}, h⟩ := {self._best_of(choice, round_, side)} {some}")
            bests.append(side.literal(replaced(round_.best, winner)))
            tactics.restate(bests[-1], "h")
            candidates = f.all_of(candidates, f.at_most(round_.number, replaced(round_.number, winner)))
            if key is not choice.keys[-1]:
                some = f"⟨{ranged}, {tactics.proof(side.literal(replaced(candidates, winner)), bests[-1:])}⟩"
        condition = replaced(choice.condition, dict(zip(pick.variables, winner.values())))
        proof = tactics.proof(side.literal(condition), bests, list(winner.values()))
        return f"⟨{names[0] if choice.is_set else ranged}, {proof}⟩"

    def _offer(self, path: Path) -> None:
        tactics, outline = self.tactics, self.outline
        passage = outline.passage(path)
        kept = kept_by(passage, outline)
        inside, subsample = tactics.ruled_out(Reason.NOT_A_SUBSAMPLE), "subsample_nil"
        for slot in reversed(kept):
            is_kept = f.any_of(f.equal(slot, EMPTY), *f.signs(slot))
            subsample = f"(subsample_cons {tactics.proof(is_kept, inside)} {subsample})"
        small, parts = tactics.ruled_out(Reason.TOO_LARGE), [subsample]
        if FALSE in small:
            return tactics.absurd()
        if outline.bits:
            limit = t.negate(f.at_most(t.const(1 << outline.bits), passage.info))
            parts.append(tactics.proof(f.all_of(f.at_most(ZERO, passage.info), limit), small))
        if outline.ordered:
            parts += ["_"] * outline.size + ["rfl"]
        elif (too_many := self.scheme.too_many) is None:
            parts.append("Nat.le_of_ble_eq_true rfl")
        else:
            parts.append(tactics.proof(t.negate(seen(passage, kept, labeled=False)(too_many)), small))
        tactics.write(f"refine ⟨{', '.join(parts)}, ?_⟩")
        tactics.write(f"delta {self.scheme.reconstruct.name}")
        literal = seen(passage, kept, self.scheme.subject.labeled)
        finish = partial(self._answer, literal, inside)
        self._follow(self.scheme.reconstruct_tree, Side(literal, passage.put, inside, finish))

    def _answer(self, literal: Callable[[Term], Term], background: Sequence[Term], path: Path) -> None:
        tactics, slack = self.tactics, self.outline.slack
        ball, members = ball_of(path.result), literal(path.result.gives[POSITIVE])

        def member(vertex: Term) -> Term:
            if slack and not ball:
                return FALSE
            return f.all_of(f.is_in_graph(vertex), replaced(members, {MEMBER: vertex}))

        good = separates(member, member)
        if slack and ball:
            centre, radius = map(literal, ball)
            outer, inner = (t.node(op, INT, (radius, length)) for op, length in zip((Op.ADD, Op.SUB), slack))
            good = f.all_of(f.is_in_graph(centre), separates(near(centre, outer), near(centre, inner)))
        elif slack:
            good = f.for_all(VERTEX, lambda z: t.negate(f.holds(SAMPLE, POSITIVE, z)))
        filled = [step for step in tactics.steps if not step.height]  # these say which slots are filled
        proof = tactics.proof(good, [*tactics.ruled_out(Reason.INCONSISTENT), *filled, *background])
        if self.scheme.subject.claim.proper:
            premises = [*tactics.ruled_out(Reason.IMPROPER), *filled, *background]
            hints = list(dict.fromkeys(map(literal, path.result.ball or ())))
            proper = is_proper(self.scheme.subject, self.scheme.claim.ball[1], member)
            proof = f"⟨{proof}, {tactics.proof(proper, premises, hints)}⟩"
        tactics.write(f"exact {proof}")
