"""The number of the encoding must change whenever its queries do, or a good log would fail to check."""

import hashlib

from ballpress.encodings.checker import Checker
from ballpress.schemes import Geometry, Lemma, Scheme, number
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.logs.queries import RefutingSolver
from ballpress.verifier.tasks.certify.encoding import QUERY_DIGESTS


class Degrees(Geometry):
    @number
    def degree(self, v):
        return list(self.graph.distances[v]).count(1)


class FarthestPair(Scheme):
    size = 2
    proper = False

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))


class KeepAll(Scheme):
    size = 9
    proper = False

    def compress(self, sample):
        return [v for v in sample.positive if v not in sample.negative]

    def reconstruct(self, code):
        return code.positive


class EndsOfAPath(Scheme):
    size = 2
    proper = False

    def compress(self, sample):
        for first in sorted(sample.positive):
            return [first, max(sample.positive, default=None)]
        return []

    def reconstruct(self, code):
        return range(min(code.positive), max(code.positive) + 1) if code.positive else []


class Tally(Lemma):
    def statement(self, sample):
        counts = {0: 0, 1: 0}
        for v in sample.positive:
            counts[v % 2] += 1
        return counts[0] + counts[1] == len(sample.positive)


class LeastDegree(Lemma):
    def statement(self, sample):
        if not sample.positive.at_least(2):
            return True
        least = sample.positive.argmin(Degrees.degree)
        return sample.positive.all(lambda v: Degrees.degree(least) <= Degrees.degree(v))


def test_the_number_of_the_encoding_changes_with_its_queries():
    paths = [Graph.from_edges(n, [(v, v + 1) for v in range(n - 1)]) for n in (3, 9)]
    solver = RefutingSolver()
    for claim, radius, graphs in [
        (FarthestPair, None, paths),
        (FarthestPair, 1, paths),
        (KeepAll, None, paths[:1]),
        (EndsOfAPath, None, paths),
        (Tally, None, paths),
        (LeastDegree, None, paths),
    ]:
        assert all(Checker(Subject(claim, radius), solver, simplify=False).check(graphs))
    queries = sorted(name for name in solver.take() if ".cnf" in name)
    digest = hashlib.sha256(" ".join(queries).encode()).hexdigest()[:16]
    assert len(queries) >= 4
    assert digest == QUERY_DIGESTS[-1], f'add "{digest}", to verifier/tasks/certify/encoding.py'
