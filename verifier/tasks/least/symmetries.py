"""Automorphisms of a concept class, for the search to impose on a table."""

import random

from ballpress.schemes.set_system import SetSystem

DRAWS = 200
"""Steps of a random walk in the group, enough to meet its common cycle types."""
MAX_ORDER = 64
"""Under a longer cycle few codes have a full orbit, and the others gain nothing."""


def automorphisms(system: SetSystem) -> list[list[int]]:
    """Permutations of the points that map the class to itself, one of each cycle type met.

    Those that fix fewest points come first, and of those the ones of greatest order. Generators of the
    whole group come last.
    """
    import igraph

    n, labels = system.n, system.labels
    first_concept = n + n * labels
    edges = [(x, n + x * labels + label) for x in range(n) for label in range(labels)]
    for i, row in enumerate(system.rows):
        edges += [(first_concept + i, n + x * labels + label) for x, label in enumerate(row)]
    colours = [labels] * n + list(range(labels)) * n + [labels + 1] * len(system.rows)
    generators = igraph.Graph(len(colours), edges).automorphism_group(color=colours)
    rng, identity = random.Random(0), list(range(n))
    element, found = identity, {}
    for _ in range(DRAWS if generators else 0):
        generator = rng.choice(generators)
        element = power = [generator[x] for x in element]
        fixed: list[int] = []  # by each power short of the identity
        while power != identity and len(fixed) < MAX_ORDER:
            fixed.append(sum(x == y for x, y in enumerate(power)))
            power = [element[x] for x in power]
        if 0 < len(fixed) < MAX_ORDER:
            found[max(fixed), -len(fixed), tuple(fixed)] = element
    return [found[key] for key in sorted(found)] + [generator[:n] for generator in generators]
