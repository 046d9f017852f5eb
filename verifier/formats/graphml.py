"""GraphML, on Python's XML parser, which knows each element's line.

networkx's reader names no line, returns only the first graph, and invents the undeclared ends of edges.
"""

from __future__ import annotations

from collections.abc import Iterator
from xml.parsers import expat

from ballpress.verifier.formats.builder import WEIGHT_TITLES, WEIGHTS_IGNORED, Builder
from ballpress.verifier.formats.source import Found, Source, quote


def read(source: Source) -> Iterator[Found]:
    text = source.text()
    if not text.strip():
        return
    document = _Document(source, first_line=1 + text.count("\n", 0, len(text) - len(text.lstrip())))
    try:
        document.parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        cause = f"the XML is cut off or malformed: {expat.ErrorString(error.code)}"
        raise source.error(document.line, cause) from None
    yield from document.graphs


class _Document:
    def __init__(self, source: Source, first_line: int) -> None:
        self.source = source
        self.first_line = first_line
        self.graphs: list[Found] = []
        self.open: list[str] = []  # the elements that enclose the parser's place
        self.keys: dict[str, str] = {}  # the titles of the data, by id
        self.node = ""
        self.label_depth: int | None = None  # that of the open element that holds a label
        self._begin_graph({})
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._refuse_entity

    @property
    def line(self) -> int:
        return self.first_line + self.parser.CurrentLineNumber - 1

    def _begin_graph(self, attributes: dict[str, str]) -> None:
        self.builder = Builder(self.source)
        self.edges: list[tuple[int, str, str]] = []
        self.labels: dict[str, str] = {}
        self.directed = attributes.get("edgedefault", "undirected") != "undirected"

    def _refuse_entity(self, *declaration: object) -> None:
        raise self.source.error(self.line, "XML entity declarations are not read")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, parent = name.rpartition(" ")[2], self.open[-1] if self.open else None
        if parent is None and tag != "graphml":
            raise self.source.error(self.line, f"expected the element 'graphml', found {quote(tag)}")
        if tag in ("hyperedge", "locator") or (tag == "graph" and parent != "graphml"):
            raise self.source.error(self.line, "nested graphs, linked graphs and hyperedges are not read")
        if tag in ("node", "edge") and parent != "graph":
            raise self.source.error(self.line, f"this {tag} is not directly inside a graph")
        self.open.append(tag)
        title = self.keys.get(attributes.get("key", "")) if tag == "data" else None
        is_label = (parent == "node" and title in ("name", "label")) or tag == "NodeLabel"
        if tag == "key":
            self.keys[attributes.get("id", "")] = attributes.get("attr.name", "").lower()
        elif tag == "graph":
            self.start = self.line
            self._begin_graph(attributes)
        elif tag == "node":
            self.node = attributes.get("id", "")
            self.builder.declare(self.line, self.node)
        elif tag == "edge":
            if attributes.get("directed", str(self.directed)).lower() not in ("false", "0"):
                raise self.source.error(self.line, "the graph is directed")
            self.edges.append((self.line, attributes.get("source", ""), attributes.get("target", "")))
        elif parent == "edge" and title in WEIGHT_TITLES:
            self.source.note(self.line, WEIGHTS_IGNORED)
        elif is_label and not self.labels.get(self.node):
            self.labels[self.node], self.label_depth = "", len(self.open)

    def _text(self, text: str) -> None:
        if self.label_depth == len(self.open):
            self.labels[self.node] += text

    def _end(self, name: str) -> None:
        if self.label_depth == len(self.open):
            self.labels[self.node], self.label_depth = self.labels[self.node].strip(), None
        if self.open.pop() == "graph":
            for line, *ends in self.edges:
                self.builder.check_declared(line, ends)
                self.builder.edge(line, ends[0], ends[1])
            self.graphs.append((self.start, self.builder.graph(self.labels)))
