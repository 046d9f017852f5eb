"""A counting bound with weights, for proper schemes. It can only answer no.

Give samples weights. Whatever its concept, a code serves at most so much weight. If those amounts add
up to less than the whole, no table serves every sample. The best weights solve a zero-sum game between
samples and tables, which both sides play by optimistic multiplicative weights, on orbits.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, combinations
from math import comb

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ballpress.encodings.least.problem import Problem, Steps, Weighing

EXTRA_POINTS = (2, 3, 4, 5, 6)
"""How many points more than a code the samples may have, in one game after another."""
MOST_SETS, MOST_CELLS = 500_000, 4_000_000
"""Sets of points; and orbits of them, times concepts. These keep a game within a few hundred megabytes."""
ROUNDS, ROUNDS_PER_LOOK = 4000, 20
TABLE_RATE, SAMPLE_RATE = 5.0, 0.25
"""Found by trial. Much larger rates oscillate."""
SCALES = (10, 100, 1000)
"""The greatest weight. Coarse weights are tried first, since they leave fewer samples."""
MARGIN = 1e-6
"""Far above the error of floating point. The answer is checked in integers."""


def weighing(problem: Problem, symmetries: Sequence[Sequence[int]]) -> Steps[Weighing | None]:
    for width in (problem.size + extra for extra in EXTRA_POINTS):
        if width > problem.n or comb(problem.n + 1, width) > MOST_SETS:
            return None
        supports = _Sets(problem.n, range(problem.size + 1, width + 1))
        orbits = _orbits([supports.images(symmetry) for symmetry in symmetries], len(supports.members))
        chosen = supports.members[np.unique(orbits, return_index=True)[1]]
        if max(len(chosen), comb(problem.n + 1, problem.size)) * len(problem.concepts) > MOST_CELLS:
            return None
        problem.work += len(supports.members) * (1 + len(symmetries))
        if found := (yield from _Game(problem, symmetries, chosen).play()):
            return found
    return None


class _Sets:
    """Every set of points with one of some sizes, as a sorted row that is padded with the number n."""

    def __init__(self, n: int, sizes: range) -> None:
        self.n, self.width = n, sizes[-1]
        padded = (points + (n,) * (self.width - j) for j in sizes for points in combinations(range(n), j))
        count = sum(comb(n, j) for j in sizes)
        members = np.fromiter(chain.from_iterable(padded), np.int64).reshape(count, self.width)
        self.members = members[self._keys(members).argsort()]
        self._sorted = self._keys(self.members)

    def _keys(self, rows: np.ndarray) -> np.ndarray:
        return (self.n - rows) @ (self.n + 1) ** np.arange(rows.shape[1])  # the padding counts nothing

    def find(self, rows: np.ndarray) -> np.ndarray:
        return self._sorted.searchsorted(self._keys(rows))

    def images(self, symmetry: Sequence[int]) -> np.ndarray:
        return self.find(np.sort(np.array([*symmetry, self.n])[self.members], axis=1))


def _orbits(permutations: Sequence[np.ndarray], count: int) -> np.ndarray:
    everything = np.arange(count)
    arcs = np.tile(everything, len(permutations) + 1), np.concatenate([everything, *permutations])
    return connected_components(sparse.coo_array((np.ones(len(arcs[0])), arcs)), directed=False)[1]


class _Game:
    """Arrays have a column for each concept, and a row for each support of a code, or of a sample."""

    def __init__(self, problem: Problem, symmetries: Sequence[Sequence[int]], supports: np.ndarray) -> None:
        self.problem, self.symmetries, self.supports = problem, symmetries, supports
        rows = problem.system.rows
        self.labels = np.array([(*row, 0) for row in rows]).T
        kept = _Sets(problem.n, range(problem.size + 1))
        self.samples = self._traces(supports)
        self.codes = self._traces(kept.members if problem.rules.labeled else kept.members[:, :0])
        places = map(list, problem.subsets(range(supports.shape[1])))
        parts = np.array([kept.find(supports[:, place]) for place in places])
        pairs = np.tile(np.arange(len(supports)), len(parts)), parts.ravel()
        shape = len(supports), len(kept.members)
        self.holds = sparse.csr_array((np.ones(parts.size), pairs), shape).sign()
        number = {row: i for i, row in enumerate(rows)}
        moves = []
        for symmetry in symmetries:
            inverse = np.argsort(symmetry).tolist()
            concepts = np.array([number[tuple(row[x] for x in inverse)] for row in rows])
            moves.append((kept.images(symmetry)[:, None] * len(rows) + concepts).ravel())
        self.alike = _orbits(moves, self.codes.size).reshape(self.codes.shape)
        self.orbit_sizes = np.bincount(self.alike.ravel())

    def _traces(self, supports: np.ndarray) -> np.ndarray:
        """Equal numbers for equal traces on one support."""
        keys = np.repeat(np.arange(len(supports))[:, None], self.labels.shape[1], axis=1)
        for points in supports.T:
            keys = np.unique(keys * self.problem.labels + self.labels[points], return_inverse=True)[1]
        return keys.reshape(len(supports), -1)

    def _gains(self, weights: np.ndarray) -> np.ndarray:
        """The weight that a code serves with a concept, once each weight is spread over its orbit."""
        raw = self.holds.T @ weights[self.samples]
        return len(self.problem.infos) * (_totals(self.alike, raw) / self.orbit_sizes)[self.alike]

    def _service(self, table: np.ndarray) -> np.ndarray:
        """How many codes serve each sample, on average."""
        return len(self.problem.infos) * _totals(self.samples, self.holds @ table)

    def _refutes(self, weights: np.ndarray) -> bool:
        best = np.zeros(self.codes.max() + 1)
        np.maximum.at(best, self.codes, self._gains(weights))
        return bool(best.sum() < weights.sum() * (1 - MARGIN))

    def play(self) -> Steps[Weighing | None]:
        table, weights = np.ones(self.codes.shape), np.ones(self.samples.max() + 1)
        all_weights, all_service = np.zeros_like(weights), np.zeros_like(weights)
        gains, service = np.zeros_like(table), np.zeros_like(weights)
        for turn in range(1, ROUNDS + 1):
            table /= _totals(self.codes, table)[self.codes]
            weights /= weights.sum()
            old_gains, gains = gains, self._gains(weights)
            old_service, service = service, self._service(table)
            all_weights += turn * weights
            all_service += turn * (service - 1)
            if not turn % ROUNDS_PER_LOOK:
                if all_service.min() >= 0:  # a mixture of tables serves every sample, so no weights will do
                    return None
                if self._refutes(all_weights):
                    rounded = (np.rint(all_weights * (scale / all_weights.max())) for scale in SCALES)
                    if (whole := next(filter(self._refutes, rounded), None)) is not None:
                        return self._answer(whole)
            table = _moved(table, TABLE_RATE * len(table) * (2 * gains - old_gains))
            weights = _moved(weights, SAMPLE_RATE * (old_service - 2 * service))
            self.problem.work += 200 + (self.samples.size + self.codes.size) / 20
            yield False
        return None

    def _answer(self, weights: np.ndarray) -> Weighing:
        first = np.unique(self.samples, return_index=True)[1]
        weighted = []
        for sample in np.flatnonzero(weights):
            support, concept = divmod(first[sample], self.samples.shape[1])
            points = [x for x in self.supports[support].tolist() if x < self.problem.n]
            weighted.append((tuple(zip(points, self.labels[points, concept].tolist())), int(weights[sample])))
        return Weighing(self.problem.size, weighted, [list(symmetry) for symmetry in self.symmetries])


def _totals(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.bincount(groups.ravel(), values.ravel())


def _moved(shares: np.ndarray, step: np.ndarray) -> np.ndarray:
    """No share overflows, or falls so low that it cannot come back."""
    return np.maximum(shares, 1e-30) * np.exp(np.clip(step, -50, 50))
