"""GML, through networkx. It takes one graph at a time, so the file is first cut after each."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.builder import WEIGHT_TITLES, WEIGHTS_IGNORED, Builder
from ballpress.verifier.formats.source import Found, Source, quote

_TOKEN = re.compile(r'"[^"]*"|#.*|\bgraph\b|\bdirected\s+1\b|[][]')


def read(source: Source) -> Iterator[Found]:
    text = source.text()
    depth = taken = counted = 0
    number, start, start_line = 1, None, 1
    for token in _TOKEN.finditer(text):
        number += text.count("\n", counted, token.start())
        counted = token.start()
        depth += (token[0] == "[") - (token[0] == "]")
        if token[0] == "graph" and depth == 0 and start is None:
            _check_between_graphs(source, number, text[taken:counted])
            start, start_line = counted, number
        elif token[0].startswith("directed") and depth == 1:
            raise source.error(number, "the graph is directed")
        elif token[0] == "]" and depth == 0 and start is not None:
            yield start_line, _graph(source, start_line, text[start : token.end()])
            start, taken = None, token.end()
    if start is not None:
        raise source.error(text.count("\n") + 1, f"the graph of line {start_line} is cut off: expected ']'")
    _check_between_graphs(source, text.count("\n") + 1, text[taken:])


def _check_between_graphs(source: Source, line: int, text: str) -> None:
    """Only comments and pairs such as `Creator "yEd"` may stand outside a graph."""
    if rest := re.sub(r'#.*|\b\w+\s+("[^"]*"|[\d.]+)', "", text).strip():
        raise source.error(line, f"expected 'graph [', found {quote(rest)}")


def _graph(source: Source, line: int, text: str) -> Graph:
    import networkx as nx

    try:
        parsed = nx.parse_gml(_TOKEN.sub(_plain, text).split("\n"), label="id")
    except nx.NetworkXError as error:
        cause = str(error).partition("\n")[0]
        if at := re.search(r" at \((\d+), \d+\)$", cause):
            line, cause = line + int(at[1]) - 1, cause[: at.start()]
        raise source.error(line, f"malformed GML: {cause[:200]}") from None
    except (TypeError, ValueError, AttributeError, LookupError, RecursionError):
        raise source.error(
            line, "malformed GML: expected 'node [ id 1 ]' and 'edge [ source 1 target 2 ]'"
        ) from None
    if parsed.is_directed():
        raise source.error(line, "the graph is directed")
    builder, labels = Builder(source), {}
    for node, data in parsed.nodes(data=True):
        builder.declare(line, str(node))
        labels[str(node)] = str(data.get("label", data.get("name", "")))
    for u, v, data in parsed.edges(data=True):
        builder.edge(line, str(u), str(v))
        if data.keys() & WEIGHT_TITLES:
            source.note(line, WEIGHTS_IGNORED)
    return builder.graph(labels)


def _plain(token: re.Match[str]) -> str:
    """No comments, and each string on one line: networkx joins lines at any lone quote."""
    text = token[0]
    return "" if text[0] == "#" else text.replace("\n", " ") + "\n" * text.count("\n")
