"""Graphviz's DOT, parsed by Lark with the grammar in "The DOT Language".

pydot is not used: its time doubles with each level of braces, and it prints errors instead of raising them.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.builder import DIRECTED, WEIGHT_TITLES, WEIGHTS_IGNORED, Edge, build
from ballpress.verifier.formats.doubts import check_spellings
from ballpress.verifier.formats.file import File, Found, quote

_GRAMMAR = r"""
start: graph*
graph: [STRICT] "graph"i [NAME] block
block: "{" (statement | ("graph"i | "node"i) attributes | NAME "=" NAME | ";")* "}"
statement: end ("--" end)* [attributes] | "edge"i attributes
end: node ("," node)* | ("subgraph"i NAME?)? block
node: NAME (":" NAME)*
attributes: ("[" (NAME "=" NAME ("," | ";")?)* "]")+
STRICT: "strict"i
STRING: /"(?:\\[\s\S]|[^"\\])*"/
WORD: /[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(?:\.\d+|\d+(?:\.\d*)?)(?![\w.])/
NAME: WORD | STRING (/\s*\+\s*/ STRING)* | /<(?:[^<>]|<[^<>]*>)*>/
%ignore /\s+|\/\/.*|(?<!\w)#.*|\/\*[\s\S]*?\*\//
"""


def read(file: File) -> Iterator[Found]:
    from lark import Lark, UnexpectedInput

    try:
        tree: Any = Lark(_GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True).parse(file.text())
    except UnexpectedInput as error:
        rest = file.text()[error.pos_in_stream :][:41]
        fault = f"the DOT is cut off or malformed at {quote(rest)}"
        raise file.error(error.line, DIRECTED if re.match("(?i)->|digraph", rest) else fault) from None
    for graph in tree.children:
        yield graph.meta.line, _graph(file, graph)


def _graph(file: File, graph: Any) -> Graph:
    labels = dict.fromkeys(_vertices(graph), "")
    edges: list[Edge] = []
    subgraphs = [end.children[0] for end in graph.find_data("end") if isinstance(end.children[0], str)]
    for statement in (part for part in graph.iter_subtrees_topdown() if part.data == "statement"):
        line, (*ends, attributes) = statement.meta.line, statement.children
        words = attributes.children if attributes else []
        values = dict(zip(map(_text, words[::2]), words[1::2]))
        if len(ends) != 1:
            if _text(values.get("dir", "none")) in ("forward", "back"):
                raise file.error(line, DIRECTED)
            if "invis" in values.get("style", ""):
                raise file.error(line, "an invisible edge may be no edge; remove it, or its style")
            if any(subgraphs.count(end.children[0]) > 1 for end in ends):
                raise file.error(line, "an end is a subgraph that is opened twice; list its vertices once")
            if values.keys() & WEIGHT_TITLES:
                file.note(line, WEIGHTS_IGNORED)
            edges += [(line, u, v) for pair in pairwise(map(_vertices, ends)) for u, v in product(*pair)]
        elif re.fullmatch(r"[^<\\][^\\]*", values.get("label", "")):  # markup and escapes are no names
            labels |= dict.fromkeys(_vertices(ends[0]), _text(values["label"]))
    vertices = [(graph.meta.line, *vertex) for vertex in labels.items()]
    names = [node.children[0] for node in graph.iter_subtrees() if node.data == "node"]
    check_spellings(file, vertices, {_text(name) for name in names if name[0] == '"'})
    return build(file, vertices, edges, merge=bool(graph.children[0]))


def _vertices(tree: Any) -> list[str]:
    nodes = (part for part in tree.iter_subtrees_topdown() if part.data == "node")
    return list(dict.fromkeys(_text(node.children[0]) for node in nodes))


def _text(name: str) -> str:
    if name[0] != '"':
        return name[1:-1] if name[0] == "<" else str(name)
    return "".join(re.findall(r'(?s)"((?:\\.|[^"\\])*)"', name)).replace("\\\n", "").replace('\\"', '"')
