"""Graphviz's DOT, parsed by Lark with the grammar in "The DOT Language".

pydot is not used: its time doubles with each level of braces, and it prints errors instead of raising them.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, Edge, Vertex, build
from ballpress.verifier.formats.file import File, Found, quote

# Clusters are nested a few deep; this keeps well inside Python's stack.
MAX_DEPTH = 100

_STRING = r'"(?:\\[\s\S]|[^"\\])*"'
_WORD = r"[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(?:\.\d+|\d+(?:\.\d*)?)(?![\w.])"
_NAME = rf"(?>{_WORD}|{_STRING}(?:\s*\+\s*{_STRING})*|<(?:[^<>]|<[^<>]*>)*>)"
_COMMENT = r"\/\/.*|(?<!\w)#.*|\/\*[\s\S]*?\*\/"
_PORT = rf":\s*{_NAME}"
_GAP = rf"(?>\s+|{_COMMENT}|{_PORT})*+"
_SETTING = rf"({_NAME}){_GAP}={_GAP}({_NAME})"
_SETTINGS = f"{_COMMENT}|{_SETTING}"  # these two take 20 ms to compile, so that waits for their use
_PIECES = f"{_COMMENT}|{_PORT}|(--|{_NAME})"
# Lark's time goes with the number of tokens, so `a -- b, c` is one token, and so is a list of attributes.
_GRAMMAR = rf"""
start: graph*
graph: [STRICT] GRAPH [PATH] block
block: "{{" (chain | defaults)* "}}"
defaults: (GRAPH | NODE | EDGE) ATTRIBUTES
chain: (PATH | subgraph) ("--" (PATH | subgraph))* [ATTRIBUTES]
subgraph: ["subgraph"i [PATH]] block
STRICT: "strict"i
GRAPH: "graph"i
NODE: "node"i
EDGE: "edge"i
PATH: /{_NAME}({_GAP}(--|,){_GAP}(?!(?i:subgraph)\b){_NAME})*/
ATTRIBUTES: /(\s*\[{_GAP}({_SETTING}{_GAP}[,;]?{_GAP})*+\])+/
SKIPPED.2: /[\s;]+|{_COMMENT}|{_PORT}|{_SETTING}/
%ignore SKIPPED
"""


def read(file: File) -> Iterator[Found]:
    from lark import Lark, UnexpectedInput

    text = file.text()
    try:
        tree: Any = Lark(_GRAMMAR, parser="lalr", lexer="basic").parse(text)
    except UnexpectedInput as error:
        rest = text[error.pos_in_stream :][:41]
        fault = f"the DOT is cut off or malformed at {quote(rest)}"
        raise file.error(error.line, DIRECTED if re.match("(?i)->|digraph", rest) else fault) from None
    for strict, kind, _, block in (graph.children for graph in tree.children):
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
            values = {_text(key): value for key, value in re.findall(_SETTINGS, attributes or "") if key}
            ends = [end for part in parts if statement.data == "chain" for end in self.ends(part, path)]
            members.update((name, None) for names in ends for name in names)
            self.edges += [(self.line, u, v) for pair in pairwise(ends) for u, v in product(*pair)]
            if len(ends) > 1 or (statement.data == "defaults" and parts[0].type == "EDGE"):
                if _text(values.get("dir", "none")) in ("forward", "back"):
                    raise self.file.error(attributes.line, DIRECTED)
                if values.keys() & WEIGHT_TITLES:
                    self.file.note(attributes.line, WEIGHTS_IGNORED)
            elif ends and isinstance(parts[0], str):
                label = values.get("label", "<>")
                if label[0] != "<" and "\\" not in _text(label):  # markup and Graphviz's codes are no names
                    self.vertices.update({name: (self.line, name, _text(label)) for name in ends[0]})
        return list(members)

    def ends(self, part: Any, path: tuple[object, ...]) -> list[list[str]]:
        """The vertices before, between and after the `--` of a PATH, or those of a subgraph."""
        if hasattr(part, "children"):
            name, block = part.children
            return [self.block(block, (*path, _text(name) if name else len(self.subgraphs)))]
        self.line = part.line
        ends: list[list[str]] = [[]]
        for piece in filter(None, re.findall(_PIECES, part)):
            if piece == "--":
                ends.append([])
            else:
                ends[-1].append(name := _text(piece))
                self.vertices.setdefault(name, (self.line, name, ""))
        return ends
