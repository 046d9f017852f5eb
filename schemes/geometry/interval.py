"""An interval model: a segment for each vertex, with all ends distinct."""

import numpy as np

from ballpress.schemes import Condition, Geometry, Lazy, number
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.intervals import interval_model


class IntervalModel(Geometry):
    invariant = ("start", "end")

    def __init__(self, graph: Graph) -> None:
        intervals = interval_model(graph)
        if intervals is None:
            raise InputError(f"{graph.graph6} is not an interval graph")
        self.intervals = intervals
        self.starts, self.ends = np.array(intervals).T

    def annotate(self, graph: Graph) -> Graph:
        return graph.with_intervals(self.intervals)

    @number
    def start(self, v: Values) -> Values:
        return self.starts[v]

    @number
    def end(self, v: Values) -> Values:
        return self.ends[v]

    @classmethod
    def left_of(cls, a: Lazy, b: Lazy) -> Condition:
        """The segment of a ends before that of b starts."""
        return cls.end(a) < cls.start(b)
