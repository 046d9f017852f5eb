"""The formats that other libraries parse: GML, Matrix Market, Pajek and node-link JSON.

Each reader checks what its library would pass in silence, such as a second graph or an undeclared vertex.
"""

from __future__ import annotations

import io
import json
import re
import tempfile
import warnings
from collections.abc import Iterator
from typing import Any

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import builder
from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, build, numerals
from ballpress.verifier.formats.file import File, Found, quote, records


def read_gml(file: File) -> Iterator[Found]:
    """networkx takes one graph at a time, without comments, and with each string on one line."""
    import networkx as nx

    text = re.sub(r'("[^"]*")|#.*', lambda match: _on_one_line(match[1] or ""), file.text())
    depth, taken, line = 0, 0, 1
    for token in re.finditer(r'"[^"]*"|[][]', text):
        depth += (token[0] == "[") - (token[0] == "]")
        if token[0] == "]" and depth == 0:
            part = text[taken : token.end()]
            start = line + part.count("\n", 0, part.find("["))
            try:
                graph = nx.parse_gml(part.split("\n"), label="id")
            except Exception as error:  # networkx raises many kinds for a malformed file
                cause = str(error).partition("\n")[0][:200]
                if at := re.search(r" at \((\d+), \d+\)$", cause):
                    start, cause = line + int(at[1]) - 1, cause[: at.start()]
                raise file.error(start, f"malformed GML: {cause}") from None
            nodes = [{**data, "id": node} for node, data in graph.nodes(data=True)]
            edges = [{**data, "source": u, "target": v} for u, v, data in graph.edges(data=True)]
            yield start, _graph(file, start, graph.is_directed(), nodes, edges)
            taken, line = token.end(), line + part.count("\n")
    if re.sub(r'\b\w+\s+("[^"]*"|[\d.]+)', "", text[taken:]).strip():  # more than, say, Creator "yEd"
        raise file.error(text.count("\n") + 1, f"the GML is cut off after {quote(text[-30:])}")


def _on_one_line(text: str) -> str:
    return text.replace("\n", " ") + "\n" * text.count("\n")


def read_node_link(file: File) -> Iterator[Found]:
    try:
        value = json.loads(file.text())
        for index, graph in enumerate(value if isinstance(value, list) else [value], 1):
            position = f"graph {index}" if isinstance(value, list) else 1
            nodes = [node if isinstance(node, dict) else {"id": node} for node in graph["nodes"]]
            links = graph["edges"] if "edges" in graph else graph["links"]
            edges = [dict(zip(("source", "target", "weight"), e)) if type(e) is list else e for e in links]
            yield position, _graph(file, position, graph.get("directed"), nodes, edges)
    except json.JSONDecodeError as error:
        raise file.error(error.lineno, f"the JSON is cut off or malformed: {error.msg}") from None
    except (TypeError, KeyError, ValueError, AttributeError, RecursionError):
        expected = "'nodes' with an 'id' each, and 'edges' or 'links' with a 'source' and a 'target' each"
        raise file.error(1, f"expected {expected}, as networkx's node_link_data gives them") from None


def _graph(file: File, at: int | str, directed: object, nodes: list[Any], edges: list[Any]) -> Graph:
    """The graph of dictionaries as node-link JSON has them. A node without an id goes by its place."""
    if directed:
        raise file.error(at, DIRECTED)
    if any(edge.keys() & WEIGHT_TITLES for edge in edges):
        file.note(at, WEIGHTS_IGNORED)
    labels = [str(node.get("label", node.get("name", ""))) for node in nodes]
    vertices = [(at, str(node.get("id", v)), labels[v]) for v, node in enumerate(nodes)]
    return build(file, vertices, [(at, str(edge["source"]), str(edge["target"])) for edge in edges])


def read_matrix_market(file: File) -> Iterator[Found]:
    from scipy.io import mminfo, mmread
    from scipy.sparse import coo_array

    lines = file.text().lstrip().lstrip("%").split("\n")  # some collections start the banner with one %
    data = ("%%" + "\n".join(lines) + "\n").encode()
    try:
        n, columns, entries, layout, _, symmetry = mminfo(io.BytesIO(data))
        entries = n * (n + 1) // 2 if layout == "array" and symmetry != "general" else entries
        if file.check_order(1, n) != columns or entries >= len([*records(enumerate(lines[1:]))]):
            raise file.error(1, f"the {n} x {columns} matrix is cut off or not square")
        matrix = coo_array(mmread(io.BytesIO(data)))
    except (ValueError, OverflowError) as error:
        raise file.error(1, f"malformed Matrix Market: {str(error)[:200]}") from None
    if symmetry == "skew-symmetric":
        raise file.error(1, DIRECTED)
    matrix.eliminate_zeros()
    if (matrix.data != 1).any():
        file.note(1, WEIGHTS_IGNORED)
    lists, names = list(matrix.tolil().rows), numerals(n, 1)
    yield 1, Graph(builder.from_neighbour_lists(file, lists, names, [None] * n), names)


def read_pajek(file: File) -> Iterator[Found]:
    """igraph reads only the first network, and takes the kind of the last section for that of all."""
    import igraph

    text = "".join(line.strip() + "\n" for _, line in records(file.all_lines()))
    orders = re.findall(r"(?im)^\*vertices\s+(\d{1,18})\b", text)
    if len(orders) != 1:
        raise file.error(1, f"expected one line '*Vertices N', found {len(orders)}; save one network alone")
    if unknown := re.search(r"(?im)^\*(?!(network|vertices|(edges|arcs)(list)?|matrix)\s).*", text):
        raise file.error(1, f"the section {quote(unknown[0])} is not read; remove it")
    n = file.check_order(1, int(orders[0]))
    with tempfile.TemporaryFile(buffering=0) as copy, warnings.catch_warnings(action="ignore"):
        copy.write(text.encode())  # igraph reads only from a real file
        copy.seek(0)
        try:
            graph = igraph.Graph.Read_Pajek(copy)
        except igraph.InternalError as error:
            cause = re.sub(r"^Error at \S+ |, line \d+| -- .*", "", str(error))
            raise file.error(1, f"malformed Pajek: {cause[:200]}") from None
    edges: list[builder.Edge] = [(None, str(u + 1), str(v + 1)) for u, v in graph.get_edgelist()]
    arcs = bool(re.search(r"(?im)^\*(arcs|matrix).*\n[^*]", text))
    if arcs and edges and not builder.lists_both_ways(edges):
        raise file.error(1, DIRECTED)
    if "weight" in graph.es.attributes() and set(graph.es["weight"]) - {1}:
        file.note(1, WEIGHTS_IGNORED)
    labels = graph.vs["name"] if "name" in graph.vs.attributes() else [""] * n
    yield 1, build(file, zip([None] * n, numerals(n, 1), labels), edges, merge=arcs)
