"""The commands as functions. Keywords are the command line's options; see docs/command-line.md.

A scheme is a shipped name, a path or a class. A graph is a networkx graph, a `Graph` or a graph6 string,
and `Graph.from_intervals` gives one with its interval model. Mistakes raise `InputError`. Each function
imports its task when it is called, so that a program loads only those that it uses.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from ballpress.schemes.reference import one_side
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Hypothesis
from ballpress.verifier.instances.selection import Selection, split_options
from ballpress.verifier.loading import Spec, load_claim
from ballpress.verifier.options import FamilyLike, FilePath, InstanceLike, InstanceOptions, Radius, Settings
from ballpress.verifier.reports.spelling import numbered_sample
from ballpress.verifier.tasks.certify.subjects import make_subject, source_for

if TYPE_CHECKING:
    from ballpress.verifier.tasks.certify.verdicts import Run, Verdict
    from ballpress.verifier.tasks.check.checking import CheckReport
    from ballpress.verifier.tasks.prove.verdicts import ProofVerdict

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class ClaimOptions(Settings, InstanceOptions):
    """The keywords of `certify`."""

    radius: Radius = None
    smtlib: FilePath | None = None


@dataclass(frozen=True, kw_only=True)
class ProveOptions(ClaimOptions):
    lean: FilePath | None = None


def keywords_of(
    options: Callable[P, object],
) -> Callable[[Callable[..., T]], Callable[Concatenate[Any, P], T]]:
    """Tell editors and type checkers that a function takes a scheme, and then these options as keywords."""
    return lambda function: function


@keywords_of(ClaimOptions)
def certify(
    scheme: Spec, *, radius: Radius = None, smtlib: FilePath | None = None, **options: Any
) -> Verdict:
    """Certify a scheme or lemma on the instances: `Certified`, `Refuted` or `Inconclusive`."""
    from ballpress.verifier.tasks.certify.procedure import certify_claim

    return certify_claim(load_claim(scheme), *split_options(options), radius, smtlib)


@keywords_of(ProveOptions)
def prove(
    scheme: Spec,
    *,
    radius: Radius = None,
    smtlib: FilePath | None = None,
    lean: FilePath | None = None,
    **options: Any,
) -> ProofVerdict:
    """Prove a scheme or lemma for every graph of its family: `Proved`, `Refuted` or `Inconclusive`.

    The instances are those on which the unproved assumptions are checked, or else a counterexample is sought.
    `lean` names a file for the theorem and its proof.
    """
    from ballpress.verifier.tasks.prove.procedure import prove_claim

    return prove_claim(load_claim(scheme), *split_options(options), radius, smtlib, lean)


def _signed(
    positive: Iterable[Hashable], negative: Iterable[Hashable], sample: Mapping[Any, int] | None
) -> list[tuple[Any, int]]:
    return [*((v, POSITIVE) for v in positive), *((v, NEGATIVE) for v in negative), *(sample or {}).items()]


def run(
    scheme: Spec,
    instance: InstanceLike,
    positive: Iterable[Hashable] = (),
    negative: Iterable[Hashable] = (),
    *,
    sample: Mapping[Any, int] | None = None,
    radius: int | None = None,
    family: FamilyLike | None = None,
    timeout: float | None = None,
) -> Run:
    """Take one sample through every choice, and return a failing run if there is one.

    Vertices go by their names. `sample` maps them to labels. Raises `Undecided` if time runs out.
    """
    from ballpress.verifier.tasks.certify.running import run_sample

    loaded, selection = load_claim(scheme), Selection.from_user(graph=instance, family=family)
    taken = source_for(loaded, selection).only()
    labels = numbered_sample(taken, _signed(positive, negative, sample))
    return run_sample(loaded, taken, labels, radius, selection, Settings(timeout=timeout))


def compress(
    scheme: Spec,
    instance: InstanceLike,
    positive: Iterable[Hashable] = (),
    negative: Iterable[Hashable] = (),
    *,
    sample: Mapping[Any, int] | None = None,
    radius: int | None = None,
) -> Compressed:
    """The code of a realizable sample, for `reconstruct`. It numbers the vertices in the instance's order."""
    loaded = load_claim(scheme)
    taken = source_for(loaded, Selection(graph=instance)).only()
    labels = numbered_sample(taken, _signed(positive, negative, sample))
    return one_side.compress(make_subject(loaded, radius), taken, labels)


def reconstruct(
    scheme: Spec, instance: InstanceLike, code: Compressed, *, radius: int | None = None
) -> Hypothesis:
    """What the scheme makes of a code: a label for each vertex, in the instance's order."""
    loaded = load_claim(scheme)
    taken = source_for(loaded, Selection(graph=instance)).only()
    return one_side.reconstruct(make_subject(loaded, radius), taken, code)


def check(
    *paths: FilePath,
    scheme: Spec | Iterable[Spec] = (),
    graphs: FilePath | list[InstanceLike] | None = None,
    format: str | None = None,
    family: FamilyLike | None = None,
    proof: bool = False,
    jobs: int | None = None,
    timeout: float | None = None,
) -> CheckReport:
    """Re-check logs, or all those in folders. The report is true if all that they hold is confirmed."""
    from ballpress.verifier.tasks.check.checking import check_logs

    several = isinstance(scheme, Iterable) and not isinstance(scheme, str | os.PathLike | type)
    schemes: Any = scheme if several else [scheme]
    given = Selection.from_user(graphs=graphs, format=format, family=family)
    return check_logs(paths, list(schemes), given, Settings(jobs=jobs, timeout=timeout), proof)
