"""`prove` from start to end."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.files import keep, write_whole
from ballpress.verifier.options import FilePath, Radius, Settings
from ballpress.verifier.tasks.certify.procedure import certify_claim
from ballpress.verifier.tasks.certify.subjects import source_for, stated_subject
from ballpress.verifier.tasks.prove.assumptions import check_assumptions
from ballpress.verifier.tasks.prove.attempt import Found, Obstacle, Theorem, attempt
from ballpress.verifier.tasks.prove.draws import try_random_members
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
OWN_LEMMAS_ORDER = 8  # nobody but the user has looked at these, so they get a longer trial


def prove_claim(
    loaded: Loaded,
    selection: Selection,
    settings: Settings,
    radius: Radius,
    smtlib: FilePath | None,
    lean: FilePath | None,
) -> ProofVerdict:
    if settings.proof:
        raise InputError("prove keeps no refutation proofs; --lean writes a proof that Lean checks")
    stated_subject(loaded, radius)
    theorem = Theorem(loaded, radius, selection.family)
    has_own_lemmas = not all(assumed.shipped for assumed in theorem.offered())
    draws = has_own_lemmas and not selection.given()
    selection = _completed(selection, theorem, has_own_lemmas)
    # A mistake in the options should not wait for the proof.
    Numberings.chosen(settings.numberings, source_for(loaded, selection))
    if lean is not None:
        _refuse_to_overwrite(Path(lean))
    outcome = attempt(theorem, settings, wants_lean=lean is not None or settings.log is not None)
    if isinstance(outcome, Obstacle):
        if outcome.graph is not None and (selection.shard or (selection.up_to or 0) < outcome.graph.n):
            selection = Selection(
                up_to=outcome.graph.n, family=selection.family, filter=len(theorem.families) > 1
            )
        return _search(theorem, selection, settings, obstacle=outcome)
    if lean is not None and outcome.lean is None:
        raise InputError(
            f"z3 finds a proof of {loaded.label}, but there is no Lean file for it: {outcome.no_lean}"
        )
    verdict = _conclude(theorem, outcome, selection, settings, draws)
    if smtlib is not None and verdict.proof is not None:
        keep(Path(smtlib), outcome.query_files())
    if lean is not None and outcome.lean is not None and verdict:
        write_whole(Path(lean), outcome.lean.encode())
        return replace(verdict, lean=Path(lean))
    return verdict


def _refuse_to_overwrite(path: Path) -> None:
    """`prove --lean mine.py` is an easy slip, and must not cost the user a scheme."""
    if path.suffix != ".lean" and path.exists():
        raise InputError(f"{path} exists and is not a .lean file, so --lean does not overwrite it")


def _completed(selection: Selection, theorem: Theorem, has_own_lemmas: bool) -> Selection:
    first, *others = theorem.families
    if theorem.loaded.cls.family is None:
        selection = replace(selection, family=selection.family or "connected")
    if not selection.given():
        order = QUICK_ORDERS.get(selection.family_name or first, QUICK_ORDER)
        order = max(order, OWN_LEMMAS_ORDER) if has_own_lemmas else order
        selection = replace(selection, up_to=order, filter=selection.filter or bool(others))
    return selection


def _conclude(
    theorem: Theorem, found: Found, selection: Selection, settings: Settings, draws: bool
) -> ProofVerdict:
    """The random graphs come first, so that no log says "proved" of a lemma that fails on one of them."""
    drawn = None
    if draws and not all(assumed.shipped for assumed in found.assumptions):
        drawn = try_random_members(theorem, found, selection, settings)
    if drawn and drawn.failure:
        settings = replace(settings, log=None)
    loaded, source = theorem.loaded, source_for(theorem.loaded, selection)
    swept, covers = check_assumptions(theorem, found, source, settings)
    failure = swept.failures[0] if swept.failures else drawn and drawn.failure
    if failure and (false := failure.result):
        if drawn and not swept.failures:
            graphs = [false.trial.instance, *drawn.graphs]
            selection = Selection(graphs=graphs, family=selection.family, filter=True)
        elif selection.graphs is not None:  # a stream cannot be read twice
            selection = Selection(graph=false.trial.instance, family=selection.family)
        obstacle = Obstacle(
            f"the assumption {false.name} is false on {Item(false.trial.instance, failure.item.place)}"
        )
        return _search(
            theorem, selection, replace(settings, log=None), obstacle=obstacle, false_assumption=false
        )
    subject = stated_subject(loaded, theorem.radius)
    notes = [f"the log has no Lean file, since {found.no_lean}"] if found.no_lean else []
    return (Unproved if swept.unfinished else Proved)(
        scheme=loaded.label,
        claim=subject.describe(),
        declarations=subject.declarations(),
        scope=source.describe(),
        covers=covers + subject.covers(),
        family=theorem.families[0],
        by_order=swept.by_order,
        resumed=swept.resumed,
        left_out=source.left_out,
        counterexamples=[],
        unfinished=[(finding.item, finding.result) for finding in swept.unfinished],
        unreached=None,
        notes=source.notes + notes,
        log=swept.log,
        graphs=theorem.graphs,
        assumptions=found.assumptions,
        proof=found.proof,
        obstacle=Obstacle("the check of its assumptions did not finish") if swept.unfinished else None,
        drawn=drawn.sentence if drawn else None,
    )


def _search(theorem: Theorem, selection: Selection, settings: Settings, **why: Any) -> ProofVerdict:
    """With no proof, only a real counterexample can decide."""
    verdict = certify_claim(theorem.loaded, selection, settings, theorem.radius)
    kind = Disproved if verdict.counterexamples else Unproved
    return kind(**vars(verdict), graphs=theorem.graphs, assumptions=[], **why)
