"""DIMACS (`p edge N M`, then `e U V`) and PACE (`p tw N M`, then `U V`), with the vertices 1 to N."""

from __future__ import annotations

from collections.abc import Iterator

from ballpress.verifier.formats.builder import DIRECTED, WEIGHTS_IGNORED, Edge, build, numbered
from ballpress.verifier.formats.file import File, Found, Line, natural, quote, records
from ballpress.verifier.formats.table import number_in

# The problems whose instances are undirected graphs with nothing else in them.
_UNDIRECTED = ("edge", "edges", "col", "clq", "tw", "td", "tdp", "ds", "vc", "cep", "tww")


def read(file: File) -> Iterator[Found]:
    lines = [line for line in records(file.all_lines()) if not line[1].lstrip().startswith("c")]
    if not lines:
        return
    start = lines[0][0]
    n, m = _problem(file, lines[0])
    edges: list[Edge] = []
    for number, line in lines[1:]:
        words = line.split()
        if words[0] == "n" and len(words) == 3:
            file.note(number, "the vertices' weights are ignored")
            continue
        if words[0] == "e":
            del words[0]
        if len(words) == 3 and number_in(words[2]) is not None:
            file.note(number, WEIGHTS_IGNORED)
            del words[2]
        ends = [end for end in map(natural, words) if end is not None]
        if not len(words) == len(ends) == 2:
            raise file.error(number, f"expected an edge, as in 'e 1 2' or '1 2', found {quote(line)}")
        for end in ends:
            if not 1 <= end <= n:
                raise file.error(number, f"vertex {end} is not among the vertices 1 to {n} of line {start}")
        edges.append((number, str(ends[0]), str(ends[1])))
    graph = build(file, numbered(n, 1), edges, merge=True)
    distinct = sum(map(int.bit_count, graph.neighbours)) // 2
    if distinct < len(edges):
        file.note(None, "an edge that is listed again counts once")
    if m not in (len(edges), distinct):
        raise file.error(start, f"{m} edges are declared, but {len(edges)} are listed")
    yield start, graph


def _problem(file: File, line: Line) -> tuple[int, int]:
    number, text = line
    words = text.split()
    if len(words) == 4 and words[0] == "p":
        n, m = natural(words[2]), natural(words[3])
        if words[1].lower() in ("sp", "max", "min"):
            raise file.error(number, DIRECTED)
        if words[1].lower() in _UNDIRECTED and n is not None and m is not None:
            return file.check_order(number, n), m
    raise file.error(number, f"expected 'p edge N M' or 'p tw N M', found {quote(text)}")
