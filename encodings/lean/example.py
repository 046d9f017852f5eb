"""A concrete graph that meets every hypothesis of `theorem main`, so that the theorem is not an empty one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ballpress.encodings.lean import library
from ballpress.encodings.lean.claims import lemma_formula
from ballpress.encodings.lean.setting import FIELDS, STRUCTURES, Setting
from ballpress.encodings.lean.statement import Statement
from ballpress.encodings.lean.text import comment, indented, wrapped
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.logic.terms import BOOL, VERTEX

MOST_TUPLES = 300  # at which Lean's kernel has to evaluate one hypothesis
COMPUTED = "(by decide +kernel)"
ON_THREE_VERTICES = ("tree", "cactus", "sense")  # the library lists the cycles of no larger graph
ON_FOUR_AT_ONCE = ("delta", "median", "circle")  # their definitions speak of four vertices


def _chosen(graphs: Sequence[Graph], statement: Statement) -> Graph | None:
    """The largest graph that is quick to check."""
    names = {parameter.name for parameter in statement.parameters}
    if not names.isdisjoint(ON_THREE_VERTICES):
        triples = [graph for graph in graphs if graph.n == 3]
        return max(triples, key=lambda graph: len(graph.edges()), default=None)
    depths = [3 if names.isdisjoint(ON_FOUR_AT_ONCE) else 4]
    for axiom, lemma in statement.lemmas.items():
        depths += [lemma_formula(each).height for each in axiom.obligations if lemma.is_hypothesis]
    order = max(3, int(MOST_TUPLES ** (1 / max(depths))))
    small = [graph for graph in graphs if graph.n <= order] or graphs[:1]
    return max(small, key=lambda graph: (graph.n, min(2, graph.distances.max()), len(graph.edges())))


def function_text(context: Context, table: Table) -> str:
    """The table on the context's graph. A table of vertices gives a vertex whatever its arguments are."""
    values = np.asarray(context.tabulate(table)).astype(int)
    names, position = [f"v{i}" for i in range(values.ndim)], "0"
    for name, length in zip(names, values.shape):
        position = name if position == "0" else f"({position} * {length} + {name})"
    value = f"entry {values.ravel().tolist()} {position}"
    value += " = 1" if table.returns is BOOL else f" % {context.n}" if table.returns is VERTEX else ""
    return f"(fun {' '.join(names)} => {value})" if names else f"({value})"


def graph_text(context: Context) -> str:
    diameter = int(context.tabulate(Metric.distance).max())
    return f"graph_of {context.n} {diameter} {function_text(context, Metric.distance)} {COMPUTED} {COMPUTED}"


def values_of(setting: Setting, context: Context, graph: str, radius: int) -> dict[str, str]:
    """A value for each parameter of the setting. `graph` is the name of the context's graph in Lean."""
    values = {"G": graph}
    for name, _ in setting.parameters:
        if name in STRUCTURES:
            values[name] = _structure(name, context, graph)
        elif name == "radius":
            values |= {"radius": str(radius), "nonnegative": "(by decide)"}
    for table in setting.functions:
        values[setting.tables[table]] = function_text(context, table)
        if table in setting.ranges:
            values[setting.ranges[table]] = f"(by intros; exact remainder_is_vertex {graph} _)"
    return values


def _structure(name: str, context: Context, graph: str) -> str:
    tables = [function_text(context, table) for table, owner in FIELDS.items() if owner == name]
    match name:
        case "tree":
            return f"(tree_of rfl {COMPUTED})"
        case "cactus":
            return "(cactus_of rfl)"
        case "median":
            return "(by unfold Graph.IsMedian; decide +kernel)"
        case "sense":
            return f"(sense_of rfl {tables[0]} {COMPUTED} {COMPUTED} {COMPUTED})"
        case "order":
            return f"(order_of {tables[0]} {COMPUTED} fun _ => remainder_is_vertex {graph} _)"
    fields = {
        "model": [*tables, *[COMPUTED] * 3],
        "ring": [tables[0], *[COMPUTED] * 5],
        "circle": [*tables, *[COMPUTED] * 2],
        "delta": [*tables, COMPUTED],
    }
    return f"⟨{', '.join(fields[name])}⟩"


def _is_concept(statement: Statement, radius: int) -> str:
    """A proof that the ball of this radius about the vertex 0 is a concept."""
    centre = f"0, {COMPUTED}"
    if statement.subject.claim.mid_edge:
        return f"⟨{centre}, {centre}, {radius}, .inl ⟨rfl, by decide⟩, fun _ _ => or_self_iff.symm⟩"
    any_radius = f"{radius}, by decide, " if statement.subject.radius is None else ""
    return f"⟨{centre}, {any_radius}fun _ _ => Iff.rfl⟩"


def example(statement: Statement, graphs: Sequence[Graph]) -> list[str]:
    """Its paragraphs, for one of these members of the family. The sample gives every vertex a sign."""
    graph, subject = _chosen(graphs, statement), statement.subject
    if graph is None:
        return []
    radius = subject.radius if isinstance(subject.radius, int) else 1
    context = Context(subject, graph)
    values = [*values_of(statement.setting, context, "small", radius).values(), f"sample_of small {radius}"]
    values.append(f"realizable_of {_is_concept(statement, radius)}")
    for hypothesis in statement.hypotheses:
        recompute = "(try simp only [ite_eq_either]); (try simp only [either_eq_ite])"
        values.append(f"(by unfold {hypothesis.name}; {recompute}; decide +kernel)")
    edges = ", ".join(f"{u}-{v}" for u, v in graph.edges()) or "none"
    lines = [
        *comment(f"The theorem is not empty: the graph with the edges {edges} meets all its hypotheses."),
        *wrapped(f"abbrev small : Graph := {graph_text(context)}"),
        *wrapped(f"example : ∃ {statement.binders}, G.n = {graph.n} ∧ 0 ∈ X.pos :="),
        *indented(wrapped(f"⟨{', '.join(values)}, rfl, {COMPUTED}⟩")),
    ]
    return [*library.needed(library.paragraphs(library.EXAMPLES), lines), "\n".join(lines)]
