"""Slips that can be made in several schemes."""

from ballpress.schemes import if_else


class NoWrap:
    """The order of the vertices is linear: the last has no other to follow it."""

    def successor(self, z):
        return if_else(self.graph.successor(z) > z, self.graph.successor(z), z)


def any_two(scheme, sample):
    """Two positives, which differ if they can."""
    u = sample.positive.any_or_none()
    return u, sample.positive.without(u).any_or_none().otherwise(u)


def one_sweep(scheme, sample):
    """Any positive, and a positive farthest from it."""
    if not sample.positive:
        return None, None
    u = sample.positive.any()
    return u, sample.positive.maximizing(lambda v: scheme.graph.distance(u, v)).any()
