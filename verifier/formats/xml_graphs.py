"""GraphML and GEXF, which are alike, on Python's XML parser.

networkx's readers name no line, return only the first graph, and invent the undeclared ends of edges.
"""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, build
from ballpress.verifier.formats.file import File, Found, quote


def read(file: File) -> Iterator[Found]:
    root, lines = _parse(file)
    if root.tag not in ("graphml", "gexf"):
        raise file.error(lines[root], f"expected the element 'graphml' or 'gexf', found {quote(root.tag)}")
    graphs, steps = root.findall("graph"), ("" if root.tag == "graphml" else "*/")
    placed = {*graphs, *root.findall(f"graph/{steps}node"), *root.findall(f"graph/{steps}edge")}
    for element, line in lines.items():
        if element.tag in ("graph", "node", "edge", "hyperedge", "locator") and element not in placed:
            raise file.error(line, "nested graphs, linked graphs and hyperedges are not read; ungroup them")
    titles = {key.get("id"): key.get("attr.name", "").lower() for key in root.findall("key")}
    for graph in graphs:
        vertices = [(lines[node], node.get("id", ""), _label(node, titles)) for node in graph.iter("node")]
        edges = []
        for edge in graph.iter("edge"):
            if _is_directed(edge, graph):
                raise file.error(lines[edge], DIRECTED)
            if edge.get("weight") or any(titles.get(data.get("key")) in WEIGHT_TITLES for data in edge):
                file.note(lines[edge], WEIGHTS_IGNORED)
            edges.append((lines[edge], edge.get("source", ""), edge.get("target", "")))
        yield lines[graph], build(file, vertices, edges)


def _parse(file: File) -> tuple[Element, dict[Element, int]]:
    """The root, and the line of each element. The tags are without their namespaces."""
    text, tree, lines = file.text(), TreeBuilder(), {}
    skipped = text.count("\n", 0, len(text) - len(text.lstrip()))
    parser = expat.ParserCreate(namespace_separator=" ")

    def start(name: str, attributes: dict[str, str]) -> None:
        lines[tree.start(name.rpartition(" ")[2], attributes)] = skipped + parser.CurrentLineNumber

    def refuse_entity(*declaration: object) -> None:
        raise file.error(skipped + parser.CurrentLineNumber, "XML entity declarations are not read")

    parser.StartElementHandler, parser.EndElementHandler = start, tree.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.data, refuse_entity
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        cause = f"the XML is cut off or malformed: {expat.ErrorString(error.code)}"
        raise file.error(skipped + error.lineno, cause) from None
    return tree.close(), lines


def _label(node: Element, titles: dict[str | None, str]) -> str:
    holders = [data for data in node if titles.get(data.get("key")) in ("name", "label")]
    texts = ((holder.text or "").strip() for holder in (*holders, *node.iter("NodeLabel")))
    return next(filter(None, texts), node.get("label", ""))


def _is_directed(edge: Element, graph: Element) -> bool:
    """yEd calls every graph directed, so its edges count as undirected if they are drawn with no arrow."""
    if any(arrows.get("source") == arrows.get("target") == "none" for arrows in edge.iter("Arrows")):
        return False
    default = graph.get("edgedefault") or graph.get("defaultedgetype") or "undirected"
    kind = edge.get("directed") or (edge.get("type") if "edgedefault" not in graph.attrib else "") or default
    return kind.lower() not in ("undirected", "mutual", "false", "0")
