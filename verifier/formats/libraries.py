"""The formats that other libraries parse: GML, XML, Matrix Market, Pajek, node-link JSON and dicts.

Each reader checks what its library would pass in silence, such as a second graph or an undeclared vertex.
"""

import ast
import io
import json
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import adjacency, builder
from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, build, numerals
from ballpress.verifier.formats.file import File, Found, Row, quote, records

_PAJEK_WORDS = r"[^\W\d]\w*(?: (?!(?:ellipse|box|diamond|triangle|cross|empty|[ibl]c)\b)[^\W\d]\w*)*"


def _parsed(file: File, line: int, kind: str, parse: Callable[[Any], Any], source: object) -> Any:
    """Libraries raise many kinds of errors for a malformed file. Those of XML and JSON give the line."""
    try:
        return parse(source)
    except Exception as error:
        line = getattr(error, "position", [getattr(error, "lineno", line)])[0]
        cause = re.sub(r"(?s)^Error at \S+ |, line \d+| -- .*|\n.*", "", str(error))
        raise file.error(line, f"the {kind} is cut off or malformed: {cause[:200]}") from None


def read_gml(file: File) -> Iterator[Found]:
    """networkx takes one graph at a time, and stumbles over a quote in a comment."""
    import networkx as nx

    text = re.sub(r'("[^"]*")|#.*', r"\1", file.text())
    starts = [mark.start() for mark in re.finditer(r'"[^"]*"|(\bgraph\s*\[)', text) if mark[1]]
    line = 1
    for begin, end in pairwise([0, *starts[1:], len(text)]):
        graph = _parsed(file, line, "GML", lambda part: nx.parse_gml(part.split("\n"), "id"), text[begin:end])
        yield line, _graph(file, line, nx.node_link_data(graph, edges="edges"))
        line += text.count("\n", begin, end)


def read_node_link(file: File) -> Iterator[Found]:
    value = _parsed(file, 1, "JSON", json.loads, text := file.text())
    try:
        if json.dumps(value).count(":") < text.count(":"):  # json keeps only the last value of a key
            raise file.error(1, "a key is repeated in one object; join its lists, or keep one value")
        for index, graph in enumerate(value if isinstance(value, list) else [value], 1):
            position = f"graph {index}" if isinstance(value, list) else 1
            yield position, _graph(file, position, graph)
    except (TypeError, KeyError, ValueError, AttributeError, RecursionError):
        expected = "'nodes' with an 'id' each, and either 'edges' or 'links' with a 'source' and 'target'"
        raise file.error(1, f"expected {expected}, as networkx's node_link_data gives them") from None


def _graph(file: File, at: int | str, graph: dict[str, Any]) -> Graph:
    """A graph as node-link JSON has it. A node without an id goes by its place."""
    nodes = [v if type(v) is dict else {"id": v} for v in graph.get("vertices") or graph["nodes"]]
    [links] = [graph[key] for key in graph if key.lower().rstrip("s") in ("edge", "link")]
    edges = [dict(zip(("source", "target", "weight"), e)) if type(e) is list else e for e in links]
    stray = "'target':" in str([*dict(graph.get("graph") or {}).values()]).lower()  # as under GML's Edge
    if graph.get("directed") or stray or not all("source" in edge for edge in edges):
        advice = "call the ends of every edge 'source' and 'target', and in GML the edge 'edge'"
        raise file.error(at, DIRECTED if graph.get("directed") else advice)
    if set().union(*edges).intersection(WEIGHT_TITLES):
        file.note(at, WEIGHTS_IGNORED)
    labels = [str(node.get("label", node.get("name", ""))) for node in nodes]
    vertices = [(at, str(node.get("id", v)), labels[v]) for v, node in enumerate(nodes)]
    return build(file, vertices, [(at, str(e["source"]), str(e.get("target", ""))) for e in edges])


def read_dict(file: File) -> Iterator[Found]:
    """A dict of lists, sets or dicts of neighbours. As in Sage, a last vertex needs no entry."""
    text = re.sub(r"^\w+ *= *", "", "\n".join(line for _, line in records(file.all_lines())).strip())
    try:
        tree: Any = ast.parse(text.removeprefix("Graph"), mode="eval").body
        keys, lists = ([*map(ast.literal_eval, part)] for part in (tree.keys, tree.values))
        nested = {list, tuple}.intersection(map(type, chain(*lists))).difference(map(type, keys))
        if nested or {*map(type, lists)} - {list, set, dict}:
            raise ValueError
        if [key for listed in lists if type(listed) is dict for v in listed for key in dict.keys(listed[v])]:
            file.note(1, WEIGHTS_IGNORED)
    except (SyntaxError, ValueError, TypeError, AttributeError, MemoryError, RecursionError):
        raise file.error(1, "expected one dict of lists without weights, as in {0: [1, 2], 1: [2]}") from None
    rows: list[Row] = [(1, [*map(str, (u, *listed))]) for u, listed in zip(keys, lists)]
    plain = {*map(type, chain(keys, *lists))} == {int} or {*map(str, keys)} & {*map(str, chain(*lists))}
    yield 1, adjacency.from_lists(file, rows, "any" if text.startswith("Graph") else "same", whole=not plain)


def read_matrix_market(file: File) -> Iterator[Found]:
    from scipy.io import mminfo, mmread
    from scipy.sparse import coo_array

    lines = file.text().lstrip().lstrip("%").split("\n")  # some collections start the banner with one %
    lines[0] = re.sub("(?i)(unsigned-)?integer", "real", lines[0])  # or scipy would cut 0.5 to 0
    data = ("%%" + "\n".join(lines) + "\n").encode()
    n, columns, entries, layout, _, symmetry = _parsed(file, 1, "Matrix Market", mminfo, io.BytesIO(data))
    entries = n * (n + 1) // 2 if layout == "array" and symmetry != "general" else entries
    if file.check_order(1, n) != columns or entries >= len([*records(enumerate(lines[1:]))]):
        raise file.error(1, f"the {n} x {columns} matrix is cut off or not square")
    matrix = coo_array(_parsed(file, 1, "Matrix Market", mmread, io.BytesIO(data)))
    if symmetry == "skew-symmetric":
        raise file.error(1, DIRECTED)
    matrix.eliminate_zeros()
    if (matrix.data != 1).any():
        file.note(1, WEIGHTS_IGNORED)
    lists = enumerate(matrix.tolil().rows)
    yield 1, adjacency.from_lists(file, [(None, [str(v + 1) for v in (u, *listed)]) for u, listed in lists])


def read_pajek(file: File) -> Iterator[Found]:
    """igraph reads only the first network, and takes the kind of the last section for that of all."""
    import igraph

    text = "".join(line.strip() + "\n" for _, line in records(file.all_lines()))
    text = re.sub(rf"(?m)^(\d+[ \t]+)({_PAJEK_WORDS})(?=\s)", r'\1"\2"', text)  # or r would be a keyword
    if len(orders := re.findall(r"(?im)^\*vertices\s+(\d{1,18})\b", text)) != 1:
        raise file.error(1, f"expected one line '*Vertices N', found {len(orders)}; save one network alone")
    if unknown := re.search(r"(?im)^\*(?!(network|vertices|(edges|arcs)(list)?|matrix)\s(?! *:)).*", text):
        raise file.error(1, f"the section {quote(unknown[0])} is not read; save one plain network")
    ids = re.findall(r"(?m)^0*(\d+)", re.split(r"(?im)^\*vertices", text)[1].partition("\n*")[0])
    if len({*ids}) < len(ids):
        raise file.error(1, "a vertex has two lines under *Vertices; keep one, and put edges under *Edges")
    names = numerals(file.check_order(1, int(orders[0])), 1)
    with tempfile.TemporaryFile(buffering=0) as copy, warnings.catch_warnings(action="ignore"):
        copy.write(text.encode())  # igraph reads only from a real file
        copy.seek(0)
        graph = _parsed(file, 1, "Pajek", igraph.Graph.Read_Pajek, copy)
    edges: list[builder.Edge] = [(None, str(u + 1), str(v + 1)) for u, v in graph.get_edgelist()]
    arcs = bool(re.search(r"(?im)^\*(arcs|matrix).*\n[^*]", text))
    if arcs and edges and not builder.lists_both_ways(edges):
        raise file.error(1, f"{DIRECTED}, or see if a row is missing")
    if "weight" in graph.es.attributes() and set(graph.es["weight"]) - {1}:
        file.note(1, WEIGHTS_IGNORED)
    labels = graph.vs["name"] if "name" in graph.vs.attributes() else names
    yield 1, build(file, [(None, *vertex) for vertex in zip(names, labels)], edges, merge=arcs)


def read_xml(file: File) -> Iterator[Found]:
    """GraphML and GEXF. networkx's readers take one graph, and invent undeclared vertices."""
    if "<!ENTITY" in (text := file.text().lstrip()):
        raise file.error(None, "XML entity declarations are not read")
    root = _parsed(file, 1, "XML", fromstring, text)
    if any(map(root.findall, ("*//{*}graph", ".//{*}node//{*}node", ".//{*}hyperedge", ".//{*}locator"))):
        raise file.error(None, "nested graphs, linked graphs and hyperedges are not read; ungroup them")
    titles = {key.get("id"): key.get("attr.name", "").lower() for key in root.findall("{*}key")}
    for index, graph in enumerate(root.findall("{*}graph"), 1):
        links, points = graph.findall(".//{*}edge"), graph.findall(".//{*}node")
        nodes = [{"id": node.get("id", ""), "label": _label(node, titles)} for node in points]
        edges = [{titles.get(d.get("key")): d for d in e} | e.attrib if len(e) else e.attrib for e in links]
        data = {"directed": any(_is_directed(edge, graph) for edge in links), "nodes": nodes, "edges": edges}
        yield f"graph {index}", _graph(file, f"graph {index}", data)


def _label(node: Element, titles: dict[str | None, str]) -> str:
    holders = [data for data in node if titles.get(data.get("key")) in ("name", "label")]
    texts = ((holder.text or "").strip() for holder in (*holders, *node.findall(".//{*}NodeLabel")))
    return next(filter(None, texts), node.get("label", ""))


def _is_directed(edge: Element, graph: Element) -> bool:
    """yEd calls every graph directed, so its edges count as undirected if they are drawn with no arrow."""
    kind = edge.get("directed") or graph.get("edgedefault") or edge.get("type", graph.get("defaultedgetype"))
    plain = (a.get("source") == a.get("target") == "none" for a in edge.iterfind(".//{*}Arrows"))
    return bool(kind and kind.lower() not in ("undirected", "mutual", "false", "0")) and not any(plain)
