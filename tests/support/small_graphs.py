"""Every way to present the small graphs of a family, and a checker to run on them."""

from functools import cache
from importlib import import_module
from itertools import permutations

import engine

from ballpress.schemes.catalog import LEMMAS, SCHEMES
from ballpress.schemes.graph import Graph
from ballpress.verifier.families import family
from ballpress.verifier.families.minors import induced

MOST_RENUMBERED = 4  # larger graphs are taken in one numbering


def shipped(name):
    module, claim = (SCHEMES | LEMMAS)[name].target.split(":")
    return getattr(import_module(module), claim)


checker = cache(engine.checker)


def failing(claim, graphs, radius=None, simplify=True):
    graphs = list(graphs)
    return [
        graph for graph, holds in zip(graphs, checker(claim, radius, simplify).check(graphs)) if not holds
    ]


def up_to(name, most):
    return [graph for n in range(1, most + 1) for graph in family(name).members(n)]


def interval_models(n):
    """Every connected model, with the vertices numbered by their starts."""

    def pairings(ends):
        if not ends:
            yield []
        for end in ends[1:]:
            for rest in pairings([other for other in ends[1:] if other != end]):
                yield [(ends[0], end), *rest]

    return [graph for graph in map(Graph.from_intervals, pairings(range(2 * n))) if graph.is_connected()]


def presentations(name, n):
    """Every model of the interval graphs, and every numbering of the smallest other graphs."""
    if name == "interval":
        return interval_models(n)
    graphs = list(family(name).members(n))
    if n > MOST_RENUMBERED:
        return graphs
    return list(dict.fromkeys(induced(graph, order) for graph in graphs for order in permutations(range(n))))
