"""What a researcher would write to check a scheme: call it on every sample, under every `self.any`.

    python brute_force.py FILE.py CLASS < graphs.g6

It takes each graph in one numbering, calls `reconstruct` once for each code, and does not import ballpress
if the scheme needs nothing of it but the class `Scheme`.
"""

import itertools
import runpy
import sys
from collections import namedtuple
from types import SimpleNamespace

import networkx as nx

Kept = namedtuple("Kept", "slots info")


class Code(SimpleNamespace):
    def __getitem__(self, index):
        return self.slots[index] if index < len(self.slots) else None


class Scheme:
    radius, ordered, proper = None, False, True

    def __init__(self, graph, distances):
        def ball(centre, radius):
            return {v for v in graph if distances[centre][v] <= radius}

        self.graph = SimpleNamespace(
            vertices=range(len(graph)),
            to_networkx=lambda: graph,
            neighbours=graph.adj.__getitem__,
            distance=lambda u, v: distances[u][v],
            ball=ball,
        )

    def code(self, slots, info):
        return Kept(slots, info)

    def any(self, candidates):
        candidates = list(candidates)
        if self.depth == len(self.taken):
            self.taken.append([0, len(candidates)])
        self.depth += 1
        return candidates[self.taken[self.depth - 1][0]]

    def every_result(self, method, argument):
        self.taken = []
        while True:
            self.depth = 0
            yield method(argument)
            while self.taken and self.taken[-1][0] + 1 == self.taken[-1][1]:
                self.taken.pop()
            if not self.taken:
                return
            self.taken[-1][0] += 1


def check(kind, graph):
    distances = dict(nx.all_pairs_shortest_path_length(graph))
    first, second = kind(graph, distances), kind(graph, distances)
    radii = range(len(graph)) if kind.radius is None else [kind.radius]
    balls = {frozenset(first.graph.ball(centre, radius)) for centre in graph for radius in radii}
    answers = {}
    for size in range(len(graph) + 1):
        for support in map(frozenset, itertools.combinations(graph, size)):
            for positive in {ball & support for ball in balls}:
                sample = SimpleNamespace(positive=positive, negative=support - positive, vertices=support)
                for kept in first.every_result(first.compress, sample):
                    slots, info = kept if type(kept) is Kept else (kept, 0)
                    slots = tuple(slots) if kind.ordered else frozenset(slots)
                    key = slots, positive.intersection(slots), info
                    if key not in answers:
                        code = Code(slots=slots, positive=key[1], negative=set(slots) - key[1], info=info)
                        assert len(slots) <= first.size
                        answers[key] = list(map(frozenset, second.every_result(second.reconstruct, code)))
                    for answer in answers[key]:
                        assert answer & support == positive
                        assert not kind.proper or not answer or answer in balls


if __name__ == "__main__":
    sys.modules["ballpress.schemes"] = SimpleNamespace(Scheme=Scheme)
    scheme = runpy.run_path(sys.argv[1])[sys.argv[2]]
    for line in sys.stdin.buffer:
        check(scheme, nx.from_graph6_bytes(line.strip()))
