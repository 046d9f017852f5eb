"""What the user may say about a picture: which parts it has, and where the vertices stand."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.drawing.layout import layout

LAYOUTS = {
    "circular": nx.circular_layout,
    "planar": nx.planar_layout,
    "spectral": nx.spectral_layout,
    "spring": lambda graph: nx.spring_layout(graph, seed=0),
}
_READERS = {".graphml": nx.read_graphml, ".gexf": nx.read_gexf, ".gml": lambda path: nx.read_gml(path, None)}


@dataclass(frozen=True)
class Style:
    """`positions` maps the vertices' names to (x, y). It may also be a networkx graph whose nodes have
    positions, a file of such a graph or of such a map, or the name of one of the `LAYOUTS`."""

    legend: bool = True
    caption: bool = True
    positions: Mapping[Any, Any] | nx.Graph | str | os.PathLike[str] | None = None

    def places(self, graph: Graph) -> np.ndarray:
        if self.positions is None:
            return layout(graph)
        named, places = _named_positions(self.positions, graph), []
        for name in map(graph.name, range(graph.n)):
            try:
                x, y = map(float, named[name])
            except (KeyError, TypeError, ValueError):
                raise InputError(f"the positions give no x and y for the vertex {name}") from None
            places.append(complex(x, y))
        if len(set(places)) < graph.n or not np.isfinite(places).all():
            raise InputError("the positions must be finite, and no two vertices may have the same")
        return np.array(places)


def _named_positions(positions: Any, graph: Graph) -> dict[str, Any]:
    if isinstance(positions, str) and positions in LAYOUTS:
        try:
            found = LAYOUTS[positions](nx.Graph(dict(enumerate(map(members_of, graph.neighbours)))))
        except nx.NetworkXException as error:
            raise InputError(f"there is no {positions} layout: {error}") from None
        return {graph.name(v): place for v, place in found.items()}
    if isinstance(positions, str | os.PathLike):
        positions = _read(Path(positions))
    if isinstance(positions, nx.Graph):
        nodes = positions.nodes.items()
        by_label = {str(data["label"]): _position(data) for _, data in nodes if "label" in data}
        by_key = {str(node): _position(data) for node, data in nodes}
        return by_label if by_label.keys() >= set(map(graph.name, range(graph.n))) else by_key
    if not isinstance(positions, Mapping):
        raise InputError("the positions must map each vertex to its x and y")
    return {str(name): place for name, place in positions.items()}


def _position(data: Mapping[str, Any]) -> Any:
    """From a node's attributes, as networkx, GML, GEXF or GraphML keeps them."""
    holder = data.get("graphics") or data.get("viz", {}).get("position") or data
    return data["pos"] if "pos" in data else (holder.get("x"), holder.get("y"))


def _read(path: Path) -> Any:
    suffix = path.suffix.lower()
    if suffix != ".json" and suffix not in _READERS:
        files, layouts = ", ".join([".json", *_READERS]), ", ".join(LAYOUTS)
        raise InputError(f"{path}: positions come from a file ({files}) or a layout ({layouts})")
    try:
        return json.loads(path.read_bytes()) if suffix == ".json" else _READERS[suffix](path)
    except (OSError, ValueError, KeyError, SyntaxError, nx.NetworkXException) as error:
        raise InputError(f"{path}: the positions cannot be read: {error}") from None
