"""A concrete graph that meets every hypothesis of `theorem main`, so that the theorem is not an empty one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ballpress.encodings.lean.setting import FIELDS, Parameter, Setting
from ballpress.encodings.lean.statement import Definition
from ballpress.encodings.lean.text import comment, indented, wrapped
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.logic.terms import BOOL, VERTEX

MOST_TUPLES = 300  # at which Lean's kernel has to evaluate one hypothesis
COMPUTED = "(by decide +kernel)"
ON_THREE_VERTICES = ("tree", "cactus", "sense")  # the library lists the cycles of no larger graph


def example_graph(graphs: Sequence[Graph], setting: Setting, depth: int) -> Graph | None:
    """The largest that is quick to check, where the hypotheses have quantifiers to this depth."""
    order = max(3, int(MOST_TUPLES ** (1 / max(3, depth))))
    if any(parameter.name in ON_THREE_VERTICES for parameter in setting.parameters):
        return max(
            (graph for graph in graphs if graph.n == 3), key=lambda graph: len(graph.edges()), default=None
        )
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


def values_of(setting: Setting, context: Context, graph: str) -> dict[str, str]:
    """A value for each parameter of the setting. `graph` is the name of the context's graph in Lean."""
    values = {"G": graph}
    for parameter in setting.parameters:
        if not parameter.name.startswith("stays_") and parameter.name not in (
            *values,
            *setting.tables.values(),
        ):
            values[parameter.name] = _structure(parameter.name, context, graph)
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
        "delta": [*tables, COMPUTED],
    }
    return f"⟨{', '.join(fields[name])}⟩"


def example(
    context: Context,
    setting: Setting,
    parameters: Sequence[Parameter],
    hypotheses: Sequence[Definition],
    radius: int,
) -> list[str]:
    """The sample gives every vertex a sign, by the ball of this radius about the vertex 0."""
    concepts = next(parameter.type for parameter in parameters if parameter.name == "realizable")
    centre = f"0, {COMPUTED}"
    if "IsMetricBall" in concepts:
        is_concept = f"⟨{centre}, {centre}, {radius}, .inl ⟨rfl, by decide⟩, fun _ _ => or_self_iff.symm⟩"
    else:
        is_concept = (
            f"⟨{centre}, {'' if 'OfRadius' in concepts else f'{radius}, by decide, '}fun _ _ => Iff.rfl⟩"
        )
    proofs = [
        *values_of(setting, context, "small").values(),
        f"sample_of small {radius}",
        f"realizable_of {is_concept}",
    ]
    for hypothesis in hypotheses:
        recompute = (
            "simp only [ite_eq_either]; simp only [either_eq_ite]; " if "(if " in hypothesis.text else ""
        )
        proofs.append(f"(by unfold {hypothesis.name}; {recompute}decide +kernel)")
    assert isinstance(context.instance, Graph)
    edges = ", ".join(f"{u}-{v}" for u, v in context.instance.edges())
    lines = [
        *comment(
            f"The theorem is not empty: the graph with the edges {edges or 'none'} meets all its hypotheses."
        ),
        *wrapped(f"abbrev small : Graph := {graph_text(context)}"),
        *wrapped(f"example : ∃ {' '.join(map(str, parameters))}, G.n = {context.n} ∧ 0 ∈ X.pos :="),
        *indented(wrapped(f"⟨{', '.join(proofs)}, rfl, {COMPUTED}⟩")),
    ]
    return ["\n".join(lines)]
