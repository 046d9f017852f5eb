"""The work of `check` on a log with proofs: posing the claim's queries again, to its stored refutations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.sources import in_words
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.queries import MissingRefutation, RefutationReader
from ballpress.verifier.tasks.certify.radii import ClaimChecker, claim_checker
from ballpress.verifier.tasks.certify.record import SchemeClaim
from ballpress.verifier.workers.job import Job, Report


class ReadRefutations(Job[BadCertificate | None]):
    """A checker that has met other instances may know the claim to read more than it reads of this one, and
    so ask for presentations that the run had no need of. A proof is missing only if a new one asks for it."""

    def __init__(self, loaded: Loaded, claim: SchemeClaim, folder: Path) -> None:
        self.loaded, self.folder = loaded, folder
        self.radius, self.numberings = claim.radius, claim.numberings

    def start(self) -> None:
        self.reader = RefutationReader(self.folder)
        self.checker = self._new_checker()

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[BadCertificate | None]:
        results = self._read(self.checker, instances)
        for instance in instances:
            problem = next(results, MissingRefutation())
            if isinstance(problem, MissingRefutation):
                problem = next(self._read(self._new_checker(), [instance]))
            yield problem

    def _new_checker(self) -> ClaimChecker:
        return claim_checker(self.loaded, self.radius, self.numberings, solver=self.reader, simplify=False)

    def _read(self, checker: ClaimChecker, instances: Sequence[Instance]) -> Iterator[BadCertificate | None]:
        """It ends early at a proof that is missing or bad."""
        try:
            for instance, failure in zip(instances, checker.failures(instances), strict=True):
                yield failure and BadCertificate(f"it passes {in_words(instance)}, where the claim fails")
        except BadCertificate as problem:
            yield problem
