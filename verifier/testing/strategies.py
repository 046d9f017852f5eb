"""Hypothesis strategies for each family and for realizable samples. Needs the extra `testing`."""

from __future__ import annotations

import random

from hypothesis import reject
from hypothesis import strategies as st

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.definition import NoMember
from ballpress.verifier.instances.selection import as_instance, family_named, load_family
from ballpress.verifier.options import FamilyLike, InstanceLike


def graphs(family: FamilyLike, min_order: int = 1, max_order: int = 12) -> st.SearchStrategy[Graph]:
    """Members of a family. They shrink towards fewer vertices."""
    members = family_named(load_family(family))
    least = max(min_order, members.min_order)
    if least > max_order:
        raise InputError(f"the family {members.name} has no graph of {min_order} to {max_order} vertices")

    def member(order: int, seed: int) -> Graph:
        try:
            return members.random(order, random.Random(seed))
        except NoMember:
            return reject()

    return st.builds(member, st.integers(least, max_order), st.integers(0, 2**32))


def samples(instance: InstanceLike, radius: int | None = None) -> st.SearchStrategy[dict[str, int]]:
    """Realizable samples, as maps from the vertices' names to labels, for `run(..., sample=...)`."""
    taken = as_instance(instance)
    concepts = taken.balls(radius) if isinstance(taken, Graph) else taken

    def restrict(concept: tuple[int, ...], points: set[int]) -> dict[str, int]:
        return {taken.name(v): concept[v] for v in sorted(points)}

    return st.builds(restrict, st.sampled_from(concepts.rows), st.sets(st.integers(0, taken.n - 1)))
