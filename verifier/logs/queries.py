"""Solvers that keep the queries put to them, and one that answers "no model" only from kept proofs.

Unsimplified, a verdict of "certified" rests on nothing but such answers. So posing the queries again to
`RefutationReader` confirms both the proofs and that they are about this scheme on these instances.
Satisfiable queries only steer the search. CaDiCaL answers them in both runs, and is not trusted.
"""

from __future__ import annotations

import gzip
import hashlib
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from ballpress.encodings.solver import Clause, Query, Solver, Undecided
from ballpress.verifier import solvers
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.lrat import BadRefutation, check_refutation, parse_dimacs

REMEMBERED = 100_000  # queries that a worker recognizes; it then starts afresh, to keep its memory flat


class MissingRefutation(BadCertificate):
    """The log has no proof for a query that was posed."""


class _Recording:
    """A query that remembers its clauses, and lets its owner answer."""

    def __init__(self, owner: _Wrapper) -> None:
        self._owner = owner
        self._inner = owner.inner()
        self._given = 0
        self.clauses: list[Clause] = []

    def add(self, clauses: Sequence[Clause]) -> None:
        self.clauses += map(tuple, clauses)

    def solve(self, wanted: Sequence[int]) -> list[bool] | None:
        return self._owner.answer(self, wanted)

    def search(self, wanted: Sequence[int]) -> list[bool] | None:
        self._inner.add(self.clauses[self._given :])
        self._given = len(self.clauses)
        return self._inner.solve(wanted)


class _Wrapper(ABC):
    def __init__(self, inner: Solver | None = None) -> None:
        self.inner = inner or solvers.solver("cadical")
        self._seen: set[bytes] = set()

    def __call__(self) -> Query:
        return _Recording(self)

    @abstractmethod
    def answer(self, query: _Recording, wanted: Sequence[int]) -> list[bool] | None: ...

    def _remember(self, digest: bytes) -> None:
        if len(self._seen) >= REMEMBERED:
            self._seen.clear()
        self._seen.add(digest)


def _identify(clauses: Sequence[Clause]) -> tuple[bytes, bytes, str]:
    """The query in DIMACS, its digest, and the stem of its files' names."""
    text = solvers.dimacs(clauses)
    digest = hashlib.sha256(text).digest()
    return text, digest, digest.hex()[:24]


class RefutingSolver(_Wrapper):
    """Makes a DIMACS file and an LRAT proof for each query with no model, once."""

    def __init__(self) -> None:
        super().__init__()
        self._files: dict[str, bytes] = {}

    def answer(self, query: _Recording, wanted: Sequence[int]) -> list[bool] | None:
        text, digest, stem = _identify(query.clauses)
        if digest in self._seen:
            return None
        if (model := query.search(wanted)) is not None:
            return model
        proof = solvers.refutation(query.clauses)
        if proof is None:
            raise Undecided("CaDiCaL found no model, and then found one")
        self._files[f"{stem}.cnf.gz"] = gzip.compress(text, 6, mtime=0)
        self._files[f"{stem}.lrat.gz"] = gzip.compress(proof, 6, mtime=0)
        self._remember(digest)
        return None

    def take(self) -> dict[str, bytes]:
        """The files made since the last call, by name."""
        files, self._files = self._files, {}
        return files


class ExportingSolver(_Wrapper):
    """Writes each query in SMT-LIB 2, as it stood when it was last solved."""

    def __init__(self, inner: Solver) -> None:
        super().__init__(inner)
        self._solved: dict[_Recording, tuple[int, str]] = {}

    def answer(self, query: _Recording, wanted: Sequence[int]) -> list[bool] | None:
        model = query.search(wanted)
        self._solved[query] = len(query.clauses), "unsat" if model is None else "sat"
        return model

    def take(self) -> dict[str, bytes]:
        files = {}
        for query, (length, status) in self._solved.items():
            clauses = query.clauses[:length]
            script = f"(set-info :status {status})\n{solvers.smtlib(clauses)}"
            files[f"{_identify(clauses)[2]}.smt2"] = script.encode()
        self._solved = {}
        return files


class RefutationReader(_Wrapper):
    """Raises `BadCertificate` rather than say "no model" without a proof in the folder that checks."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def answer(self, query: _Recording, wanted: Sequence[int]) -> list[bool] | None:
        text, digest, stem = _identify(query.clauses)
        if digest in self._seen:
            return None
        stored = self._folder / f"{stem}.cnf.gz"
        if stored.exists():
            if unpack(stored) != text:
                raise BadCertificate(f"{stored} is not the query that its name stands for")
            check_stored_refutation(stored, query.clauses)
            self._remember(digest)
            return None
        if (model := query.search(wanted)) is None:
            raise MissingRefutation(f"it has no proof for one of the queries: {stored} is missing")
        return model


def unpack(path: Path) -> bytes:
    try:
        return gzip.decompress(path.read_bytes())
    except (OSError, EOFError, zlib.error) as error:
        raise BadCertificate(f"{path} cannot be read ({getattr(error, 'strerror', None) or error})") from None


def check_stored_refutation(query: Path, clauses: Sequence[Clause] | None = None) -> None:
    """Check the proof beside a stored query, against these clauses or else against that file."""
    proof = query.with_name(query.name.replace(".cnf.", ".lrat."))
    try:
        if clauses is None:
            clauses = parse_dimacs(unpack(query))
        check_refutation(clauses, unpack(proof))
    except BadRefutation as error:
        raise BadCertificate(f"{proof} does not refute its query: {error}") from None
