"""Random schemes with tables of their own, `bits`, `variants`, `mid_edge` or several labels.

Their conditions use the idioms whose meaning differs between plain values and stand-ins for them.
"""

from hypothesis import strategies as st

SOURCE = """\
from fractions import Fraction

import numpy as np

from ballpress.schemes import Geometry, Scheme, number, vertex

class Base(Geometry):
    @number
    def depth(self, v):
        return int(self.graph.distances[0, v])

    @vertex
    def step(self, v, i):
        return (v + i + self.depth(v)) % self.graph.n

class Own(Base):
    @number
    def depth(self, v):
        return {depth}

def is_vertex(p):
    match p:
        case int():
            return True
        case _:
            return False

def inverse(k):
    try:
        return 6 // k
    except ZeroDivisionError:
        return -1

class Program(Scheme):
    size, bits, ordered, variants, own = 2, 1, True, (0, 1), Own
    proper, mid_edge, multilabel = {proper}, {mid_edge}, {multilabel}

    def compress(self, sample):
        p = {first}
        q = {second}
        return self.code([p, q], info=int({flag}))

    def reconstruct(self, code):
        p, q = code.slots
        if p is None:
            return {without}
        return {answer}
"""
DEPTHS = ["int(self.graph.distances[1, v])", "v % 2", "int(self.graph.distances[v].max())"]
ON_ANY_CLASS = ["v", "-v", "(v + self.variant) % 2", "inverse(v - 1)", "round(v / 2)", "Fraction(v, 2) // 1"]
ON_GRAPHS = [
    "self.own.depth(v)",
    "self.graph.distance(v, self.own.step(v, self.variant))",
    "np.maximum(self.own.depth(v), 1)",
]
FLAGS = ["p is None", "isinstance(q, int)", "is_vertex(p) and is_vertex(q) and p < q", "self.variant == 1"]
BALLS = [
    "self.graph.ball(p, code.info + self.variant)",
    "self.graph.ball(p, 3 if q is None else self.graph.distance(p, q) - 1)",
    "self.graph.edge_ball(p, min(self.graph.neighbours(p)), code.info)",
    "[v for v in self.graph.vertices if self.own.depth(v) <= self.own.depth(p) + code.info]",
]
LABELINGS = [
    "{v: code.label(p) if code.info or q is None else code.label(q) for v in range(3)}",
    "{v: code.labels.get(v, code.info + self.variant) for v in range(3)}",
]


@st.composite
def declared_schemes(draw, multilabel):
    """A source for a graph, or with `multilabel` for a class on three points."""

    def one_of(options):
        return draw(st.sampled_from(options))

    def pick(members):
        key = one_of(ON_ANY_CLASS + ([] if multilabel else ON_GRAPHS * 2))
        return one_of(
            [
                f"max({members}, key=lambda v: {key}, default=None)",
                f"{members}.argmin(lambda v: {key})",
                f"{members}.where(lambda v: any(u < {key} for u in sample.vertices)).any_or_none()",
            ]
        )

    return SOURCE.format(
        depth=one_of(DEPTHS),
        proper=draw(st.booleans()),
        mid_edge=not multilabel and draw(st.booleans()),
        multilabel=multilabel,
        first=pick(one_of(["sample.with_label(2)", "sample.vertices"]) if multilabel else "sample.positive"),
        second=pick("sample.negative"),
        flag=one_of(FLAGS),
        without="{v: 0 for v in range(3)}" if multilabel else "[]",
        answer=one_of(LABELINGS if multilabel else BALLS),
    )
