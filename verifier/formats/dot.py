"""Graphviz's DOT, parsed by Lark with the grammar in "The DOT Language".

pydot is not used: its time doubles with each level of braces, and it prints errors instead of raising them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, Edge, Vertex, build
from ballpress.verifier.formats.file import File, Found, quote

# Clusters are nested a few deep; this keeps well inside Python's stack.
MAX_DEPTH = 100

_GRAMMAR = r"""
start: (graph ";"?)*
graph: [STRICT] (GRAPH | DIGRAPH) [NAME] block
block: "{" (chain | defaults | setting | ";")* "}"
defaults: (GRAPH | NODE | EDGE) attributes
chain: (vertices | subgraph) (OPERATOR (vertices | subgraph))* [attributes]
subgraph: ["subgraph"i [NAME]] block
vertices: NAME ("," NAME)*
attributes: ("[" (setting ("," | ";")?)* "]")+
setting: NAME "=" NAME
STRICT: "strict"i
GRAPH: "graph"i
DIGRAPH: "digraph"i
NODE: "node"i
EDGE: "edge"i
OPERATOR: "--" | "->"
NAME: WORD | STRING (/\s*\+\s*/ STRING)* | /<([^<>]|<[^<>]*>)*>/
WORD: /[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(\.\d+|\d+(\.\d*)?)(?![\w.])/
STRING: /"(\\[\s\S]|[^"\\])*"/
PORT: /:\s*/ NAME
%ignore PORT
%ignore /\s+|\/\/.*|(?<!\w)#.*|\/\*[\s\S]*?\*\//
"""


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def read(file: File) -> Iterator[Found]:
    from lark import UnexpectedInput

    text = file.text()
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as error:
        rest = quote(text[error.pos_in_stream :][:41])
        raise file.error(error.line, f"the DOT is cut off or malformed at {rest}") from None
    for strict, kind, _, block in (graph.children for graph in tree.children):
        if kind.type == "DIGRAPH":
            raise file.error(kind.line, DIRECTED)
        walk = _Walk(file, kind.line)
        walk.block(block, ())
        yield kind.line, build(file, walk.vertices.values(), walk.edges, merge=bool(strict))


def _text(name: str) -> str:
    if name[0] != '"':
        return name[1:-1] if name[0] == "<" else str(name)
    return "".join(re.findall(r'(?s)"((?:\\.|[^"\\])*)"', name)).replace("\\\n", "").replace('\\"', '"')


class _Walk:
    """Collects the vertices and edges of one graph from its syntax tree."""

    def __init__(self, file: File, line: int) -> None:
        self.file, self.line = file, line
        self.vertices: dict[str, Vertex] = {}
        self.edges: list[Edge] = []
        self.subgraphs: dict[tuple[object, ...], dict[str, None]] = {}

    def block(self, block: Any, path: tuple[object, ...]) -> list[str]:
        """Read the statements of the subgraph at `path`, and return its vertices so far."""
        if len(path) > MAX_DEPTH:
            raise self.file.error(self.line, f"braces are nested over the limit of {MAX_DEPTH} deep")
        members = self.subgraphs.setdefault(path, {})
        for statement in block.children:
            *parts, attributes = statement.children
            settings = attributes.children if attributes and statement.data != "setting" else []
            values = {_text(setting.children[0]): setting.children[1] for setting in settings}
            ends = [self.ends(end, path) for end in parts[::2]] if statement.data == "chain" else []
            members.update((name, None) for names in ends for name in names)
            for operator, before, after in zip(parts[1::2], ends, ends[1:]):
                self.line = operator.line
                self.edges += [(self.line, u, v) for u, v in product(before, after)]
            if len(ends) > 1 or (statement.data == "defaults" and parts[0].type == "EDGE"):
                if "->" in parts[1::2] or _text(values.get("dir", "none")) in ("forward", "back"):
                    raise self.file.error(self.line, DIRECTED)
                if values.keys() & WEIGHT_TITLES:
                    self.file.note(self.line, WEIGHTS_IGNORED)
            elif ends and parts[0].data == "vertices":
                label = values.get("label", "<>")
                if label[0] != "<" and "\\" not in _text(label):  # markup and Graphviz's codes are no names
                    self.vertices.update({name: (self.line, name, _text(label)) for name in ends[0]})
        return list(members)

    def ends(self, end: Any, path: tuple[object, ...]) -> list[str]:
        """The vertices on one side of `--`."""
        if end.data == "subgraph":
            name, block = end.children
            return self.block(block, (*path, _text(name) if name else len(self.subgraphs)))
        names = [_text(vertex) for vertex in end.children]
        for name in names:
            self.vertices.setdefault(name, (self.line, name, ""))
        return names
