"""Shipped schemes with one step changed. `MUTANTS` must be refuted, and `HARMLESS` still certified."""

from mutants import cactus, chordal, cycle, hyperbolic, interval, median, one_radius, planar, split, tree

_MODULES = (cactus, chordal, cycle, hyperbolic, interval, median, one_radius, planar, split, tree)
MUTANTS = [mutant for module in _MODULES for mutant in module.MUTANTS]
HARMLESS = [scheme for module in _MODULES for scheme in getattr(module, "HARMLESS", ())]
