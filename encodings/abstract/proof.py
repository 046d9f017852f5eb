"""From a claim and some axioms to a proof: unsatisfiable queries that cover each way to fail."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ballpress.encodings.abstract.open_case import OpenCase, open_case
from ballpress.encodings.abstract.query import Fact, assertions, satisfiable
from ballpress.encodings.abstract.refutation import GOAL, STEP, TARGET, Unrefuted, refute
from ballpress.encodings.abstract.smtlib import NotLinear, Smt
from ballpress.encodings.abstract.theory import (
    Assumption,
    Blocked,
    Uniform,
    assumption,
    tables_in,
    uniform,
    with_radius,
)
from ballpress.encodings.blocks import blocks
from ballpress.encodings.kernel.decision import OBLIGATIONS_PER_QUERY
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.solver import Solver, Undecided
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic.terms import TRUE, Term
from ballpress.schemes.trial import Reason


class Solvers(NamedTuple):
    search: Smt
    confirm: Smt  # reads each finished query anew, and its answer is the one that counts
    clauses: Solver


@dataclass(frozen=True)
class Proof:
    queries: dict[str, str]  # scripts in SMT-LIB 2, by name
    used: list[int]  # the axioms that they assume, as positions among those offered
    failures: int  # the ways to fail that they rule out; one query may serve several


class Refutation(NamedTuple):
    """A query with no model."""

    failure: str
    core: list[Fact]
    script: str
    premises: list[Term]  # the part of the obligation that it needs
    axioms: dict[Assumption, int]  # those that it needs, with their positions among those offered
    possible: bool  # whether it is satisfiable without the failure


class Argument(NamedTuple):
    """The proof of one variant. Each obligation has all the premises of some refutation."""

    claim: Uniform
    refutations: list[Refutation]


class NotRuledOut(Blocked):
    """The axioms were not enough for one obligation."""

    def __init__(self, reason: str, place: Place | None, case: OpenCase) -> None:
        super().__init__(reason, place)
        self.case = case


class Prover:
    """`graphs` are a few small members of the family. The claim is run on them, and must not notice which.

    That is done at once, before the claim can have kept anything from another run. It may raise `Blocked`.
    """

    def __init__(
        self, subject: Subject, axioms: Sequence[Subject], graphs: Sequence[Graph], solvers: Solvers
    ) -> None:
        self.subject, self.axioms, self.graphs, self.solvers = subject, axioms, graphs, solvers
        self._assumption = cache(lambda position, variant: assumption(axioms[position], variant, self._two))
        self._two = graphs[-1], graphs[0]
        self.claims = [uniform(subject, variant, self._two) for variant in range(len(subject.claim.variants))]

    def prove(self) -> Proof:
        """Raises `Blocked` if no proof is found."""
        queries = {f"{i:03}-{each.failure}": each.script for i, each in enumerate(self._refutations, 1)}
        failures = sum(len(claim.obligations) for claim in self.claims)
        return Proof(queries, sorted(set(self.assumptions.values())), failures)

    @cached_property
    def arguments(self) -> list[Argument]:
        """One for each variant."""
        return [self._argue(claim, variant) for variant, claim in enumerate(self.claims)]

    @property
    def assumptions(self) -> dict[Assumption, int]:
        """Those that the proof uses, with their positions among the axioms."""
        return {axiom: position for each in self._refutations for axiom, position in each.axioms.items()}

    @property
    def _refutations(self) -> list[Refutation]:
        return [refutation for argument in self.arguments for refutation in argument.refutations]

    def _argue(self, claim: Uniform, variant: int) -> Argument:
        settled: list[Refutation] = []
        excluded: dict[Obligation, None] = {}
        for obligation in claim.obligations:
            formulas = set(obligation.formulas)
            refutation = next((each for each in settled if formulas.issuperset(each.premises)), None)
            if refutation is None:
                settled.append(refutation := self._settle(obligation, claim, variant))
            if not refutation.possible:
                excluded[Obligation(obligation.steps, TRUE)] = None
        self._confirm_impossible(list(excluded), variant)
        return Argument(claim, settled)

    def _settle(self, obligation: Obligation, claim: Uniform, variant: int) -> Refutation:
        goal = Fact(obligation.goal, GOAL)
        steps = [Fact(formula, STEP) for formula in obligation.formulas[:-1]]
        premises = [*steps, goal, Fact(claim.target.definition, TARGET)]
        offered = {
            Fact(axiom.formula, f"the assumption {axiom.lemma.name}"): (axiom, position)
            for position, axiom in self._offered(obligation, claim, variant)
        }
        assert obligation.reason is not None
        failure = obligation.reason.value
        what = f"the failure `{failure}`"
        place = obligation.wanted.place if obligation.wanted else None
        try:
            core = refute(premises, list(offered), claim.ball, self.solvers.search)
            if isinstance(core, Unrefuted):
                case = open_case(claim, obligation, core)
                if obligation.reason is Reason.STUCK and not obligation.wanted:
                    what += " or `raised`"  # a line that cannot go on is one obligation, whatever the cause
                raise NotRuledOut(f"the lemmas were not enough to rule out {what}", place, case)
            script = assertions(core, [f"{self.subject.name}: {what} on one path. This has no model."])
            if satisfiable(self.solvers.confirm(), script):
                raise RuntimeError("the solver contradicts itself")
            possible = satisfiable(self.solvers.confirm(), assertions(f for f in core if f != goal))
        except NotLinear as error:
            raise Blocked(f"{self.subject.name} is outside linear arithmetic: {error}") from None
        except Undecided as error:
            raise Blocked(f"{error} when asked about {what}", place) from None
        needed = [fact.formula for fact in premises[:-1] if fact in core]
        axioms = dict(offered[fact] for fact in core if fact in offered)
        return Refutation(failure, core, f"{script}(check-sat)\n", needed, axioms, possible)

    def _offered(
        self, obligation: Obligation, claim: Uniform, variant: int
    ) -> Iterator[tuple[int, Assumption]]:
        """An axiom is checked in all its variants. If they are the claim's, only this one is of use."""
        tables, is_choice = set(tables_in(obligation.formulas)), obligation.wanted is not None
        for position, lemma in enumerate(self.axioms):
            variants = lemma.claim.variants
            if not issubclass(lemma.claim, Axiom) or lemma.claim.suits(tables, claim.tables, is_choice):
                for own in [variant] if variants == self.subject.claim.variants else range(len(variants)):
                    if (axiom := self._assumption(position, own)).speaks_of(self.subject):
                        yield position, axiom

    def _confirm_impossible(self, paths: Sequence[Obligation], variant: int) -> None:
        """The guard against an empty proof. Only a path that no run takes may have no model."""
        for graph in self.graphs:
            for subject, own in self._for_each_radius(paths, graph):
                for block in blocks(own, OBLIGATIONS_PER_QUERY):
                    if SampleQuery(Context(subject, graph, variant), self.solvers.clauses).break_any(block):
                        raise Blocked(
                            f"the axioms contradict a run that takes place on the graph {graph.graph6}"
                        )

    def _for_each_radius(
        self, paths: Sequence[Obligation], graph: Graph
    ) -> Iterator[tuple[Subject, Sequence[Obligation]]]:
        """A graph has no value for the radius of a claim about each radius, so numbers take its place."""
        if self.subject.radius != EACH_RADIUS:
            yield self.subject, paths
            return
        for radius in range(int(graph.distances.max()) + 1):
            yield Subject(self.subject.claim, radius), [with_radius(path, radius) for path in paths]
