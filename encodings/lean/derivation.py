"""The proof of a claim, which follows the relations of the statement line by line.

The statement and the obligations say the same things in different words, since the latter are simplified. At
each line, a small theorem leads from the one wording to the other.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ballpress.encodings.abstract.facts import replaced
from ballpress.encodings.abstract.theory import Passage, Uniform, passed, picked, step_of
from ballpress.encodings.balls import MEMBER
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean.choices import Choice, Round
from ballpress.encodings.lean.claims import SchemeText, lemma_formula
from ballpress.encodings.lean.relations import Node, ball_of, kept_by
from ballpress.encodings.lean.tactics import Tactics
from ballpress.encodings.obligations import Pick
from ballpress.encodings.python.terms.events import INFO, Branch, Decision, Path, Use, slot_variable
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import fresh
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import CODE, EMPTY, FALSE, INT, SAMPLE, TRUE, VERTEX, ZERO, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Reason


class Side(NamedTuple):
    """How the terms of one side are worded at this point, and what ends its runs."""

    literal: Callable[[Term], Term]  # as Lean finds it in the statement
    put: Callable[[Term], Term]  # as the obligations have it
    background: Sequence[Term]  # known formulas without which the two may differ
    finish: Callable[[Path], None]


def _near(centre: Term, radius: Term) -> f.Property:
    return lambda vertex: f.at_most(Metric.distance.term(centre, vertex), radius)


def _near_either(a: Term, b: Term, radius: Term) -> f.Property:
    return lambda vertex: f.any_of(_near(a, radius)(vertex), _near(b, radius)(vertex))


def _separates(may_be_positive: f.Property, may_not_be_negative: f.Property) -> Term:
    def fits(z: Term) -> Term:
        positive, negative = (f.holds(SAMPLE, label, z) for label in (POSITIVE, NEGATIVE))
        return f.all_of(
            f.implies(positive, may_be_positive(z)), f.implies(negative, t.negate(may_not_be_negative(z)))
        )

    return f.for_all(VERTEX, fits)


def _is_edge(a: Term, b: Term) -> Term:
    return f.equal(Metric.distance.term(a, b), t.ONE)


def realize(tactics: Tactics, claim: Uniform) -> None:
    """Name a ball that realizes the sample."""
    variables, (centre, radius) = claim.target.variables, claim.ball
    if len(variables) == 3:
        a, b, _ = variables
        lemma, member = "realized_by_metric_ball", _near_either(a, b, radius)
        edge = f.all_of(t.negate(f.at_most(b, a)), _is_edge(a, b))
        conditions = [f.any_of(f.all_of(f.equal(a, b), f.at_most(ZERO, radius)), edge)]
    else:
        lemma = "realized_by_ball" if radius in variables else "realized_by_radius"
        member, conditions = _near(centre, radius), []
    names = ", ".join(f"{name}, {name}_in" for name in map(tactics.plain.text, variables))
    tactics.write(f"obtain ⟨{names}, h⟩ := {lemma} realizable")
    tactics.restate(literal := f.all_of(*conditions, _separates(member, member)), "h")
    tactics.derive(claim.target.definition, [literal])


def prove_lemma(tactics: Tactics, claim: Uniform) -> None:
    for obligation in claim.obligations:
        formula = lemma_formula(obligation)
        name = f"part{len(tactics.proofs)}"
        tactics.write(f"refine (fun {name} : {tactics.plain.text(formula)} => ?_) ?{name}")
        tactics.write("rotate_left")
        with tactics.goal():
            variables = [f"{name} {name}_in" for name in map(tactics.plain.text, picked(obligation))]
            steps = [f"step{position}" for position in range(len(obligation.formulas))]
            tactics.write(" ".join(["intro", *variables, *steps, "_"]))
            tactics.proofs |= zip(obligation.formulas, steps)
            tactics.steps += obligation.formulas
            tactics.absurd()
        tactics.proofs[formula] = name
    parts = [lemma_formula(obligation) for obligation in claim.obligations]
    proofs = [tactics.proofs[part] for part in parts]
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
            possible = tactics.restated(
                tactics.derive(side.literal(choice.possible), [*side.background, *rounds])
            )
        else:
            possible = self._find_best(pick, choice, side)
        names = list(map(plain.text, choice.pick.variables))
        if not choice.is_set:
            ranged = " ".join(f"{name} {name}_in" for name in names)
            tactics.write(f"refine always_pick_{len(names)} {possible} fun {ranged} h => ?_")
            return rounds
        (variable,), (name,) = choice.pick.variables, names
        tactics.write(f"refine always_member {possible} fun {name} h => ?_")
        tactics.restate(member := side.literal(choice.condition), "h")
        in_range = tactics.derive(f.all_of(*f.within(variable, variable.sort)), [member], unranged=[variable])
        tactics.write(
            f"have {name}_in : {name} ∈ range {plain.limits(variable.sort)} := {tactics.restated(in_range)}"
        )
        return rounds

    def _best_of(self, choice: Choice, round_: Round, side: Side) -> str:
        plain = self.tactics.plain
        functions = (
            plain.under(choice.variables, side.literal(each)) for each in (round_.candidates, round_.number)
        )
        arguments = [plain.limits(variable.sort) for variable in choice.variables]
        arguments += [f"(fun {names} => {body})" for names, body in functions]
        return f"best_of_{len(choice.variables)} {' '.join(arguments)}"

    def _find_best(self, pick: Pick, choice: Choice, side: Side) -> str:
        """A proof that a pick which cannot be empty has a value."""
        tactics = self.tactics
        premises = [tactics.establish(passed(pick, side.put).possible), *side.background]
        if not choice.keys:
            return tactics.restated(tactics.derive(side.literal(choice.possible), premises))
        some = tactics.restated(
            tactics.derive(side.literal(f.some(choice.variables, choice.candidates)), premises)
        )
        candidates, bests = choice.candidates, []
        for key in choice.keys:  # each round goes on among those that tie with the winner of the last
            round_, winner = choice.round(candidates, key), {v: fresh(v.sort) for v in choice.variables}
            names = list(map(tactics.plain.text, winner.values()))
            ranged = ", ".join(f"{name}, {name}_in" for name in names)
            tactics.write(f"obtain ⟨{ranged}, h⟩ := {self._best_of(choice, round_, side)} {some}")
            bests.append(side.literal(replaced(round_.best, winner)))
            tactics.restate(bests[-1], "h")
            candidates = f.all_of(candidates, f.at_most(round_.number, replaced(round_.number, winner)))
            if key is not choice.keys[-1]:
                ties = tactics.derive(side.literal(replaced(candidates, winner)), bests[-1:])
                some = f"⟨{ranged}, {tactics.restated(ties)}⟩"
        condition = replaced(choice.condition, dict(zip(pick.variables, winner.values())))
        proof = tactics.restated(tactics.derive(side.literal(condition), bests, list(winner.values())))
        return f"⟨{names[0] if choice.is_set else ranged}, {proof}⟩"

    def _offer(self, path: Path) -> None:
        tactics, outline = self.tactics, self.outline
        passage = outline.passage(path)
        kept = kept_by(passage, outline)
        inside, subsample = tactics.ruled_out(Reason.NOT_A_SUBSAMPLE), "subsample_nil"
        for slot in reversed(kept):
            is_kept = f.any_of(
                f.equal(slot, EMPTY), *(f.holds(SAMPLE, k, slot) for k in (POSITIVE, NEGATIVE))
            )
            subsample = f"(subsample_cons {tactics.restated(tactics.derive(is_kept, inside))} {subsample})"
        small, parts = tactics.ruled_out(Reason.TOO_LARGE), [subsample]
        if FALSE in small:
            return tactics.absurd()
        if outline.bits:
            limit = t.negate(f.at_most(t.const(1 << outline.bits), passage.info))
            parts.append(
                tactics.restated(tactics.derive(f.all_of(f.at_most(ZERO, passage.info), limit), small))
            )
        if outline.ordered:
            parts += ["_"] * outline.size + ["rfl"]
        elif (too_many := self.scheme.too_many) is None:
            parts.append("Nat.le_of_ble_eq_true rfl")
        else:
            parts.append(
                tactics.restated(tactics.derive(t.negate(_seen(passage, kept, False)(too_many)), small))
            )
        tactics.write(f"refine ⟨{', '.join(parts)}, ?_⟩")
        tactics.write(f"delta {self.scheme.reconstruct.name}")
        literal = _seen(passage, kept, self.scheme.subject.labeled)
        self._follow(
            self.scheme.reconstruct_tree,
            Side(literal, passage.put, inside, partial(self._answer, literal, inside)),
        )

    def _answer(self, literal: Callable[[Term], Term], background: Sequence[Term], path: Path) -> None:
        tactics, slack = self.tactics, self.outline.slack
        ball, members = ball_of(path.result), literal(path.result.gives[POSITIVE])

        def member(vertex: Term) -> Term:
            return (
                FALSE
                if slack and not ball
                else f.all_of(f.is_in_graph(vertex), replaced(members, {MEMBER: vertex}))
            )

        good = _separates(member, member)
        if slack and ball:
            centre, radius = map(literal, ball)
            outer, inner = (t.node(op, INT, (radius, length)) for op, length in zip((Op.ADD, Op.SUB), slack))
            good = f.all_of(f.is_in_graph(centre), _separates(_near(centre, outer), _near(centre, inner)))
        elif slack:
            good = f.for_all(VERTEX, lambda z: t.negate(f.holds(SAMPLE, POSITIVE, z)))
        parts = [
            tactics.derive(good, [*tactics.ruled_out(Reason.INCONSISTENT), *self._filled(), *background])
        ]
        if self.scheme.subject.claim.proper:
            premises = [*tactics.ruled_out(Reason.IMPROPER), *self._filled(), *background]
            hints = [literal(term) for term in path.result.ball or ()]
            parts.append(tactics.derive(self._is_proper(member), premises, list(dict.fromkeys(hints))))
        proofs = ", ".join(map(tactics.restated, parts))
        tactics.write(f"exact ⟨{proofs}⟩" if len(parts) > 1 else f"exact {proofs}")

    def _filled(self) -> list[Term]:
        """The steps with no quantifier, among which are those that say that a slot is filled."""
        return [step for step in self.tactics.steps if not step.height]

    def _is_proper(self, member: f.Property) -> Term:
        """The definition of the concepts in the library, word for word."""
        claim, radius = self.scheme.subject.claim, self.scheme.claim.ball[1]

        def is_same(other: f.Property) -> Term:
            return f.for_all(VERTEX, lambda z: f.iff(member(z), other(z)))

        def is_ball(c: Term) -> Term:
            if radius.op is not Op.VAR:
                return is_same(_near(c, radius))
            return f.for_some(INT, lambda r: f.all_of(f.at_most(ZERO, r), is_same(_near(c, r))))

        def is_metric_ball(a: Term, b: Term, r: Term) -> Term:
            about_vertex = f.all_of(f.equal(a, b), f.at_most(ZERO, r))
            return f.all_of(f.any_of(about_vertex, _is_edge(a, b)), is_same(_near_either(a, b, r)))

        proper = f.for_some(VERTEX, is_ball)
        if claim.mid_edge:
            a, b, r = t.var("?a", VERTEX), t.var("?b", VERTEX), t.var("?r", INT)
            proper = f.some([a, b, r], is_metric_ball(a, b, r))
        return (
            f.any_of(proper, f.for_all(VERTEX, lambda z: t.negate(member(z)))) if claim.empty_set else proper
        )


def _seen(passage: Passage, kept: Sequence[Term], labeled: bool) -> Callable[[Term], Term]:
    """A term of the reconstructor, as Lean finds it once the code is put in."""
    values = {slot_variable(position): slot for position, slot in enumerate(passage.slots)} | {
        INFO: passage.info
    }

    def leaf(term: Term) -> Term:
        if term.op is Op.VAR or term.data[0] != CODE:
            return values.get(term, term)
        (vertex,) = term.args
        is_kept = f.any_of(*(f.equal(vertex, slot) for slot in kept))
        if not labeled:
            return f.all_of(f.at_most(ZERO, vertex), is_kept)
        signs = (POSITIVE, NEGATIVE) if term.data[1] is None else (term.data[1],)
        return f.any_of(*(f.all_of(f.holds(SAMPLE, sign, vertex), is_kept) for sign in signs))

    return partial(f.rewritten, leaf=leaf)
