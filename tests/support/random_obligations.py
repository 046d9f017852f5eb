"""Seeded random obligations, built from terms alone, and what the solver alone says of a formula."""

import random
from functools import cache

import networkx as nx

from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import IfNone, Obligation, Pick
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric, Numbering
from ballpress.schemes.language.places import NOWHERE
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, forall, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import RADIUS, SAMPLE, SLOT, VERTEX
from ballpress.schemes.trial import Reason
from ballpress.verifier.solvers import solver

SOLVER = solver("cadical")
SUBJECT = Subject(Interval)  # only its concepts matter: all balls
distance = Metric.distance.term


def positive(vertex):
    return t.has(SAMPLE, 1, vertex)


def negative(vertex):
    return t.has(SAMPLE, 0, vertex)


def contexts_of(*graph6, subject=SUBJECT):
    return [Context(subject, Graph.from_graph6(text)) for text in graph6]


@cache
def _connected(n):
    return [Graph.from_networkx(g) for g in nx.graph_atlas_g()[1:53] if len(g) == n and nx.is_connected(g)]


def random_contexts(seed, n, count=3):
    return [Context(SUBJECT, graph) for graph in random.Random(seed).choices(_connected(n), k=count)]


def claim(*formulas):
    """The obligation that the formulas have no solution."""
    return Obligation(formulas[:-1], formulas[-1], Reason.VIOLATED)


def is_satisfiable(formula, context, sample=None):
    return SampleQuery(context, SOLVER, sample).break_any([claim(formula)]) is not None


def random_obligation(seed):
    return _Builder(seed).obligation()


class _Builder:
    """A scope is a list of variables. Like the front end, it guards slots and bounds radii."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.choice = self.random.choice

    def obligation(self):
        steps, scope = [], []
        for i in range(self.choice([1, 2, 2, 3])):
            steps.append(self.pick(f"pick{i}", scope))
            scope += steps[-1].variables
            if self.choice([True, False, False]):
                steps.append(self.formula(scope, 1))
        if self.choice([True, False, False]):
            wanted = self.pick("wanted", scope)
            return Obligation(tuple(steps), t.negate(wanted.possible), Reason.STUCK, wanted)
        return Obligation(tuple(steps), self.formula(scope, 2), Reason.VIOLATED)

    def pick(self, name, scope):
        x, rival = t.var(name, VERTEX), t.var("rival", VERTEX)
        kind = self.choice(["vertex", "extreme", "extreme", "slot", "ball"])
        if kind == "ball":
            r = t.var(f"{name}r", RADIUS)
            inside = t.le(distance(x, rival), r)
            parts = [t.implies(positive(rival), inside), t.implies(negative(rival), t.negate(inside))]
            agrees = [forall([rival], part) for part in parts if self.random.random() < 0.8]
            ball = t.conjoin([t.le(r, Metric.largest_radius.term()), *agrees])
            return Pick((x, r), ball, ball, IfNone.STUCK, NOWHERE)
        among = self.choice([self.membership(x), self.membership(x), t.TRUE])
        inhabited = eligible = t.conjoin((among, self.choice([t.TRUE, self.formula([*scope, x, x], 1)])))
        if kind != "vertex":
            key = self.choice([x, distance(self.choice([v for v in scope if v.sort is VERTEX] or [x]), x)])
            beaten = t.conjoin((substitute(inhabited, {x: rival}), t.lt(key, substitute(key, {x: rival}))))
            eligible = t.conjoin((inhabited, t.negate(exists([rival], beaten))))
        if kind != "slot":
            return Pick((x,), eligible, inhabited, IfNone.STUCK, NOWHERE)
        slot = t.var(name, SLOT)
        return Pick(
            (slot,), *(substitute(f, {x: slot}) for f in (eligible, inhabited)), IfNone.EMPTY, NOWHERE
        )

    def membership(self, vertex):
        return t.has(SAMPLE, self.choice([0, 1, 1, None]), vertex)

    def formula(self, scope, depth):
        kind = self.choice(["atom", "and", "or", "member", "member", "vertex", "radius"]) if depth else "atom"
        if kind == "atom":
            formula = self.atom(scope)
        elif kind in ("and", "or"):
            formula = (t.conjoin if kind == "and" else t.disjoin)(
                self.formula(scope, depth - 1) for _ in "ab"
            )
        else:
            x = t.var(f"bound{len(scope)}", RADIUS if kind == "radius" else VERTEX)
            guard = {"member": self.membership, "vertex": lambda x: t.TRUE, "radius": self.in_range}[kind](x)
            formula = exists([x], t.conjoin((guard, self.formula([*scope, x, x], depth - 1))))
        return self.choice([formula, t.negate(formula)])

    def in_range(self, radius):
        return t.le(radius, Metric.largest_radius.term())

    def atom(self, scope):
        kind = self.choice(["has", "same", "le", "le", "le", "eq"])
        if kind == "has":
            return self.membership(self.vertex(scope, tables=False))
        if kind == "same":
            return t.eq(self.vertex(scope, tables=False), self.vertex(scope, tables=False))
        atom = (t.le if kind == "le" else t.eq)(self.number(scope), self.number(scope))
        slots = sorted((v for v in atom.free if v.sort is SLOT), key=repr)
        return t.conjoin([*map(t.filled, slots), atom])

    def vertex(self, scope, tables=True):
        vertex = self.choice([v for v in scope if t.is_vertex(v)] or [t.const(0, VERTEX)])
        may_move = tables or vertex.sort is VERTEX
        return Numbering.successor.term(vertex) if may_move and self.random.random() < 0.15 else vertex

    def number(self, scope):
        length = distance(self.vertex(scope), self.vertex(scope))
        radii = [variable for variable in scope if variable.sort is RADIUS]
        op = self.choice([Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.MOD, Op.MIN, Op.MAX])
        rare = [
            t.arithmetic(op, length, t.const(2)),
            t.ite(self.membership(self.vertex(scope)), length, t.ONE),
        ]
        return self.choice(
            [length, length, length, t.const(self.choice([0, 1, 2])), *radii, self.choice(rare)]
        )
