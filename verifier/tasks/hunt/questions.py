"""The questions left open by two papers, and the known bounds that the second quotes.

Moran and Yehudayoff, "Sample compression schemes for VC classes"; Chalopin, Chepoi, Mc Inerney, Ratel
and Vaxès, "Sample compression schemes for balls in graphs". Each default bound is the strongest form
worth trying, so a counterexample refutes that bound, and not the asymptotic question.
"""

from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning.dimensions import distinguishing_dimension
from ballpress.schemes.structure import medians
from ballpress.schemes.structure.cliques import clique_number
from ballpress.verifier.tasks.hunt.question import Question


class _Size(Question):
    bound, monotone = 2, True

    def measure(self, graph: Graph) -> float:
        """the least size (labeled, proper, no side information)"""
        return self.least(graph)


class SpiderSize(_Size):
    family = "spider"


class CactusSize(_Size):
    family = "cactus"


class MedianSize(_Size):
    family = "median"


class PlanarSize(_Size):
    family = "planar"


class ConnectedSize(_Size):
    family = "connected"


class _RadiusSize(Question):
    bound = 2

    def measure(self, graph: Graph) -> float:
        """the least size for the balls of one radius (labeled, proper, no side information)"""
        radii = range(int(graph.distances.max()) + 1) if self.radius is None else [self.radius]
        return max(self.least(graph.balls(radius)) for radius in radii)


class CactusRadius(_RadiusSize):
    family = "cactus"


class CubeFreeMedianRadius(_RadiusSize):
    family = "cube-free-median"


class _SizeAgainstClique(Question):
    bound, monotone = 0, True

    def measure(self, graph: Graph) -> float:
        """the least size (labeled, proper, no side information) minus the clique number"""
        return self.least(graph) - clique_number(graph)


class ChordalSize(_SizeAgainstClique):
    family = "chordal"


class BridgedSize(_SizeAgainstClique):
    family = "bridged"


class HellySize(_SizeAgainstClique):
    family = "helly"


class _Dimension(Question):
    monotone = True

    def measure(self, graph: Graph) -> int:
        """the VC-dimension"""
        return self.vc_dimension(graph)


class TreeVc(_Dimension):
    family, bound = "tree", 2


class IntervalVc(_Dimension):
    family, bound = "interval", 2


class CactusVc(_Dimension):
    family, bound = "cactus", 3


class PlanarVc(_Dimension):
    family, bound = "planar", 4


class CubeFreeMedianVc(_Dimension):
    family, bound = "cube-free-median", 3


class _DimensionAgainstClique(Question):
    bound, monotone = 0, True

    def measure(self, graph: Graph) -> int:
        """the VC-dimension minus the clique number"""
        return self.vc_dimension(graph) - clique_number(graph)


class ChordalVc(_DimensionAgainstClique):
    family = "chordal"


class BridgedVc(_DimensionAgainstClique):
    family = "bridged"


class HellyVc(_DimensionAgainstClique):
    family = "helly"


class MedianVc(Question):
    family, bound, monotone = "median", 1, True

    def measure(self, graph: Graph) -> int:
        """the VC-dimension minus the dimension of a largest cube"""
        return self.vc_dimension(graph) - medians.dimension(graph)


class Median3Vc(Question):
    family, bound, monotone = "median", 7, True

    def measure(self, graph: Graph) -> int:
        """the VC-dimension (or 0 if there is a 4-cube)"""
        return self.vc_dimension(graph) if medians.down_degree(graph) <= 3 else 0


class K4FreeBridgedVc(Question):
    family, bound, monotone = "bridged", 4, True

    def measure(self, graph: Graph) -> int:
        """the VC-dimension (or 0 if there is a K4)"""
        return self.vc_dimension(graph) if clique_number(graph) <= 3 else 0


class FloydWarmuth(Question):
    labels, bound = 2, 0

    def measure(self, system: Instance) -> float:
        """the least size (labeled, improper, no side information) minus the VC-dimension"""
        return self.least(system, proper=False) - self.vc_dimension(system)


class FloydWarmuthUnlabeled(Question):
    labels, bound = 2, 0

    def measure(self, system: Instance) -> float:
        """the least size (unlabeled, improper, no side information) minus the VC-dimension"""
        return self.least(system, labeled=False, proper=False) - self.vc_dimension(system)


class MultilabelSize(Question):
    labels, bound = 3, 0

    def measure(self, system: Instance) -> float:
        """the least size (labeled, improper, no side information) minus the distinguishing dimension"""
        return self.least(system, proper=False) - distinguishing_dimension(self.concepts(system)).value
