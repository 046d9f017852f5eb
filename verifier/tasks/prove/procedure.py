"""`prove` from start to end."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ballpress.encodings.abstract.proof import Proof
from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import Selection, split_options
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.loading import Loaded, Spec, load_claim
from ballpress.verifier.logs.files import keep
from ballpress.verifier.options import ClaimOptions, FilePath, Settings, keywords_of
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.certify.job import make_subject, source_for
from ballpress.verifier.tasks.certify.procedure import certify_claim
from ballpress.verifier.tasks.prove.assumptions import (
    CheckAssumptions,
    DependenceObserver,
    query_files,
    topic,
)
from ballpress.verifier.tasks.prove.attempt import Obstacle, Theorem, attempt
from ballpress.verifier.tasks.prove.verdicts import Disproved, ProofVerdict, Proved, Unproved

# With no instances given, the check goes up to this order: a few hundred graphs, or about a second.
QUICK_ORDERS = {
    "tree": 10,
    "cycle": 12,
    "cactus": 8,
    "spider": 8,
    "interval": 7,
    "median": 9,
    "cube-free-median": 9,
}
QUICK_ORDER = 6


@keywords_of(ClaimOptions)
def prove(
    scheme: Spec, *, radius: int | None = None, smtlib: FilePath | None = None, **options: Any
) -> ProofVerdict:
    """Prove a scheme or lemma for every graph of its family: `Proved`, `Refuted` or `Inconclusive`.

    The instances are those on which the assumptions are checked, or else a counterexample is sought.
    """
    return prove_claim(load_claim(scheme), *split_options(options), radius, smtlib)


def prove_claim(
    loaded: Loaded, selection: Selection, settings: Settings, radius: int | None, smtlib: FilePath | None
) -> ProofVerdict:
    if settings.proof:
        raise InputError("prove keeps no refutation proofs; --smtlib writes its queries for another solver")
    make_subject(loaded, radius)
    theorem = Theorem(loaded, radius, selection.family)
    selection = _completed(selection, theorem)
    # A mistake in the options should not wait for the proof.
    Numberings.chosen(settings.numberings, source_for(loaded, selection))
    outcome = attempt(theorem, settings)
    if isinstance(outcome, Proof):
        return _check_assumptions(theorem, outcome, selection, settings, smtlib)
    if outcome.graph is not None and (selection.shard or (selection.up_to or 0) < outcome.graph.n):
        selection = Selection(
            up_to=outcome.graph.n, family=selection.family, filter=len(theorem.families) > 1
        )
    return _search(theorem, selection, settings, obstacle=outcome)


def _completed(selection: Selection, theorem: Theorem) -> Selection:
    first, *others = theorem.families
    if theorem.loaded.cls.family is None:
        selection = replace(selection, family=selection.family or "connected")
    if not selection.given():
        order = QUICK_ORDERS.get(selection.family_name or first, QUICK_ORDER)
        selection = replace(selection, up_to=order, filter=selection.filter or bool(others))
    return selection


def _graphs(theorem: Theorem) -> str:
    names = theorem.families
    if names == ["connected"]:
        return "connected graph"
    return f"graph of the {'family' if len(names) == 1 else 'families'} {' and '.join(names)}"


def _check_assumptions(
    theorem: Theorem, proof: Proof, selection: Selection, settings: Settings, smtlib: FilePath | None
) -> ProofVerdict:
    loaded, source = theorem.loaded, source_for(theorem.loaded, selection)
    job, observer = CheckAssumptions(theorem, proof, source, settings), DependenceObserver()
    describe = partial(topic, theorem, proof, job.numberings)
    found = sweep(job, source, replace(settings, keep_going=False), describe, observer)
    if found.failures and (false := found.failures[0].result):
        if selection.graphs is not None:  # a stream cannot be read twice
            selection = Selection(graph=false.trial.instance, family=selection.family)
        where = Item(found.failures[0].item.place, false.trial.instance)
        obstacle = Obstacle(f"the assumption {false.name} is false on {where}")
        return _search(
            theorem, selection, replace(settings, log=None), obstacle=obstacle, false_assumption=false
        )
    if smtlib is not None:
        keep(Path(smtlib), query_files(proof))
    subject = make_subject(loaded, theorem.radius)
    return (Unproved if found.unfinished else Proved)(
        scheme=loaded.label,
        claim=subject.describe(),
        declarations=subject.declarations(),
        scope=source.describe(),
        covers=job.numberings.sentences(observer.dependence, found.by_order) + subject.covers(),
        family=theorem.families[0],
        by_order=found.by_order,
        resumed=found.resumed,
        left_out=source.left_out,
        counterexamples=[],
        unfinished=[(finding.item, finding.result) for finding in found.unfinished],
        unreached=None,
        notes=source.notes,
        log=found.log,
        graphs=_graphs(theorem),
        assumptions=theorem.assumed(proof.used),
        proof=proof,
        obstacle=Obstacle("the check of its assumptions did not finish") if found.unfinished else None,
    )


def _search(theorem: Theorem, selection: Selection, settings: Settings, **why: Any) -> ProofVerdict:
    """With no proof, only a real counterexample can decide."""
    verdict = certify_claim(theorem.loaded, selection, settings, theorem.radius)
    kind = Disproved if verdict.counterexamples else Unproved
    return kind(**vars(verdict), graphs=_graphs(theorem), assumptions=[], **why)
