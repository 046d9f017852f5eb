"""What a theorem is about, besides its sample: the graph, its family, and whatever both sides share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ballpress.encodings.abstract.names import Names
from ballpress.encodings.abstract.theory import tables_in
from ballpress.encodings.balls import FixedRadius
from ballpress.encodings.lean import library
from ballpress.encodings.lean.plain import Plain
from ballpress.encodings.lean.text import primed, word
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.cycle import Ring
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity
from ballpress.schemes.geometry.interval import IntervalModel
from ballpress.schemes.geometry.outerplanar import Circle
from ballpress.schemes.language.geometry import Metric, Numbering, Table
from ballpress.schemes.logic.terms import BOOL, VERTEX, Term

OF_GRAPH = {Numbering.order: "G.n", Metric.distance: "G.d", Metric.largest_radius: "(max 1 G.diameter)"}

STRUCTURES = {
    "tree": "G.IsTree",
    "cactus": "G.IsCactus",
    "median": "G.IsMedian",
    "model": "IntervalModel G",
    "ring": "Ring G",
    "circle": "Circle G",
    "sense": "Orientation G",
    "delta": "Hyperbolicity G",
    "order": "CyclicOrder G",
}
"""The parameters that the library defines. Its lemmas call them by these names."""

FAMILIES = {
    "tree": "tree",
    "cactus": "cactus",
    "spider": "cactus",
    "median": "median",
    "cube-free-median": "median",
    "interval": "model",
    "cycle": "ring",
    "outerplanar": "circle",
}
"""The parameter that every graph of a family has. A theorem about another family assumes nothing of it."""

FIELDS = {
    IntervalModel.start: "model",
    IntervalModel.end: "model",
    Ring.place: "ring",
    Ring.steps: "ring",
    Circle.place: "circle",
    Blocks.steps: "sense",
    Hyperbolicity.twice_delta: "delta",
    Numbering.successor: "order",
}
"""The tables that belong to a structure. Any other is a function of which only the hypotheses speak."""

RESERVED = ("X", "Y", "kept", "info", "code", "answer", "compress", "reconstruct", "min", "max", "Int")


class Parameter(NamedTuple):
    name: str
    type: str

    def __str__(self) -> str:
        return f"({self.name} : {self.type})"


def structures(families: Iterable[str], tables: Iterable[Table]) -> list[str]:
    wanted = {*map(FAMILIES.get, families), *map(FIELDS.get, tables)}
    return [name for name in STRUCTURES if name in wanted]


class Setting:
    def __init__(self, families: Iterable[str], tables: Iterable[Table]) -> None:
        tables = list(tables)
        self.parameters = [Parameter("G", "Graph")]
        self.parameters += [Parameter(name, STRUCTURES[name]) for name in structures(families, tables)]
        self.tables = OF_GRAPH | {table: f"{owner}.{table.name}" for table, owner in FIELDS.items()}
        self.ranges = {Numbering.successor: "order.stays"}
        if FixedRadius.radius in tables:
            self.tables[FixedRadius.radius] = "radius"
            self.parameters += [Parameter("radius", "Int"), Parameter("nonnegative", "0 ≤ radius")]
        self.functions = [table for table in tables if table not in self.tables]
        for table in self.functions:
            self._add_function(table)

    def _add_function(self, table: Table) -> None:
        stem = f"{table.owner.__name__ if table.is_shipped else 'own'}_{word(table.name)}"
        taken = {parameter.name for parameter in self.parameters}
        name = self.tables[table] = primed(stem, taken)
        result = "Prop" if table.returns is BOOL else "Int"
        self.parameters.append(Parameter(name, " → ".join([*["Int"] * table.arity, result])))
        if table.returns is VERTEX:
            arguments = [f"v{i}" for i in range(table.arity)]
            each = f"∀ {' '.join(arguments)}, " if arguments else ""
            stays = self.ranges[table] = f"stays_{name}"
            self.parameters.append(Parameter(stays, f"{each}{' '.join([name, *arguments])} ∈ G.V"))

    def parameters_for(self, terms: Iterable[Term]) -> list[Parameter]:
        """Those that a definition needs in order to spell these terms."""
        used = {"G", *(self.tables[table].partition(".")[0] for table in tables_in(terms))}
        return [parameter for parameter in self.parameters if parameter.name in used]

    @property
    def proof_binders(self) -> str:
        return " ".join([*map(str, self.parameters), "(X : Sample) (signs : Signs G X)"])

    @property
    def proof_arguments(self) -> str:
        return " ".join([*(parameter.name for parameter in self.parameters), "X signs"])

    def plain(self) -> Plain:
        return Plain(self.tables, self.ranges)

    def names(self) -> Names:
        """Names for variables, none of which hides anything that a statement may mention."""
        defined = library.declared("\n".join(library.paragraphs(library.DEFINITIONS)))
        parameters = [parameter.name for parameter in self.parameters]
        return Names([*defined, *RESERVED, "True", "False", *parameters], word)
