"""The search for a proof. It runs in a worker, where a time limit and Ctrl-C can stop it."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ballpress.encodings.abstract.open_case import OpenCase
from ballpress.encodings.abstract.proof import NotRuledOut, Proof, Prover, Solvers
from ballpress.encodings.abstract.theory import Blocked
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.lemmas import library_proof
from ballpress.encodings.solver import Undecided
from ballpress.schemes import Lemma
from ballpress.schemes.axioms.families import axioms_of, statement_of
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.families import Family
from ballpress.verifier.families.connected import CONNECTED
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import family_named, name_of_family
from ballpress.verifier.instances.sources import in_words
from ballpress.verifier.loading import Loaded
from ballpress.verifier.loading.user_code import blamed_on
from ballpress.verifier.options import FamilyLike, Radius, Settings
from ballpress.verifier.solvers.z3_session import OLDER_ARITHMETIC, Z3Session
from ballpress.verifier.tasks.certify.radii import claim_checker
from ballpress.verifier.tasks.certify.subjects import stated_subject
from ballpress.verifier.workers.calls import try_once
from ballpress.verifier.workers.job import Unfinished

SMALL_ORDER = 5  # a claim is certified up to this order before a proof is sought
LARGEST_FIRST_ORDER = 8  # a family must have a member of at most this order


class Assumed(NamedTuple):
    name: str
    statement: str
    shipped: bool
    in_lean: bool = False  # whether the Lean library proves it; if not, it is checked on instances


class Theorem:
    """That a claim holds on every graph of a family, which is the claim's own unless `chosen` is given.

    The graphs are those in all the `families`. A lemma, unlike a scheme, may be taken to any family. Only
    names and graphs are kept, since a worker may not have a user's predicate.
    """

    def __init__(self, loaded: Loaded, radius: Radius, chosen: FamilyLike | None) -> None:
        self.loaded, self.radius, self.chosen = loaded, radius, name_of_family(chosen)
        own = None if chosen and issubclass(loaded.cls, Lemma) else loaded.cls.family
        wanted = [family_named(family) for family in (chosen, own) if family]
        families = [family for family in wanted if family is not CONNECTED] or [CONNECTED]
        self.families = list(dict.fromkeys(family.name for family in families))
        self.small_graphs = _small_members(families)

    @property
    def graphs(self) -> str:
        """Words that go after "every"."""
        if self.families == ["connected"]:
            return "connected graph"
        noun = "family" if len(self.families) == 1 else "families"
        return f"graph of the {noun} {' and '.join(self.families)}"

    def axioms(self) -> list[Subject]:
        """Those of the families, and then the claim's own. A lemma is never assumed in its own proof."""
        cls = self.loaded.cls
        own = getattr(cls, "axioms", ())
        if not isinstance(own, tuple | list) or not all(
            inspect.isclass(a) and issubclass(a, Lemma) for a in own
        ):
            raise SchemeError(f"{cls.__name__}.axioms must be a tuple of subclasses of Lemma")
        with blamed_on(self.loaded.label):
            return [Subject(a) for a in dict.fromkeys([*axioms_of(self.families), *own]) if a is not cls]

    def offered(self) -> list[Assumed]:
        """The axioms, in words."""
        shipped = axioms_of(self.families)
        return [
            Assumed(axiom.name, statement_of(axiom.claim), axiom.claim in shipped) for axiom in self.axioms()
        ]

    def prover(self, among: Sequence[int] | None = None) -> Prover:
        """`among` restricts it to the axioms at these positions."""
        axioms = [axiom for i, axiom in enumerate(self.axioms()) if among is None or i in among]
        engines = Solvers(partial(Z3Session, OLDER_ARITHMETIC), Z3Session, solvers.solver("cadical"))
        return Prover(stated_subject(self.loaded, self.radius), axioms, self.small_graphs, engines)


def _small_members(families: Sequence[Family]) -> list[Graph]:
    """The small graphs that are in all these families, or else the smallest."""
    first, *others = families
    graphs: list[Graph] = []
    for n in range(1, LARGEST_FIRST_ORDER + 1):
        graphs += [graph for graph in first.members(n) if all(other.contains(graph) for other in others)]
        if graphs and n >= SMALL_ORDER:
            return graphs
    raise InputError(f"no small graph is in the family {' and in '.join(family.name for family in families)}")


class FalseAssumption(NamedTuple):
    """A lemma that fails, or else the claim itself."""

    name: str
    trial: Trial


class Obstacle(NamedTuple):
    text: str
    line: int | None = None  # of the claim's source
    graph: Graph | None = None  # a small one on which the claim fails
    case: OpenCase | None = None  # the one that the lemmas did not exclude


class Found(NamedTuple):
    """A proof. Its assumptions are those at the positions `proof.used`."""

    proof: Proof
    assumptions: list[Assumed]
    lean: str | None = None  # the text of the Lean file, if one was wanted and could be made
    no_lean: str | None = None  # why it could not be made

    @property
    def unproved(self) -> list[Assumed]:
        return [assumed for assumed in self.assumptions if not assumed.in_lean]

    def query_files(self) -> dict[str, bytes]:
        return {f"{name}.smt2": script.encode() for name, script in self.proof.queries.items()}


def attempt(
    theorem: Theorem, settings: Settings, among: Sequence[int] | None = None, wants_lean: bool = False
) -> Found | Obstacle:
    """The time limit for an instance is also that for the whole search."""
    outcome = try_once(partial(_attempt, theorem, among, wants_lean), theorem.small_graphs[0], settings)
    if isinstance(outcome, Unfinished):
        return Obstacle(f"the search for a proof {outcome.detail}")
    return outcome


def _attempt(theorem: Theorem, among: Sequence[int] | None, wants_lean: bool) -> Found | Obstacle:
    try:
        prover = theorem.prover(among)
        if obstacle := _small_failure(theorem):
            return obstacle
        found = _found(theorem, prover, among)
        return _with_lean(theorem, prover, found) if wants_lean else found
    except Blocked as blocked:
        case = blocked.case if isinstance(blocked, NotRuledOut) else None
        return Obstacle(str(blocked), blocked.place.line if blocked.place else None, case=case)


def _small_failure(theorem: Theorem) -> Obstacle | None:
    checker = claim_checker(theorem.loaded, theorem.radius, Numberings.ONE, solver=solvers.solver("cadical"))
    for graph, trial in zip(theorem.small_graphs, checker.counterexamples(theorem.small_graphs)):
        if trial:
            return Obstacle(f"it fails on {in_words(graph)}", graph=graph)
    return None


def _found(theorem: Theorem, prover: Prover, among: Sequence[int] | None) -> Found:
    proof = prover.prove()
    offered = [each for i, each in enumerate(theorem.offered()) if among is None or i in among]
    unproved = {i for axiom, i in prover.assumptions.items() if not library_proof(axiom, theorem.families)}
    return Found(proof, [offered[i]._replace(in_lean=i not in unproved) for i in proof.used])


def _with_lean(theorem: Theorem, prover: Prover, found: Found) -> Found:
    from ballpress.encodings.lean.export import lean_file

    heading = f"{theorem.loaded.title()} holds on every {theorem.graphs}: {prover.subject.describe()}."
    try:
        return found._replace(lean=lean_file(prover, theorem.families, heading))
    except (NotExportable, Undecided) as error:
        return found._replace(no_lean=str(error))
