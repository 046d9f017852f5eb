"""Tables in brackets, as JSON, Python, numpy, Sage, MATLAB and Mathematica print edges and matrices."""

import json
import re
from collections.abc import Iterator

from ballpress.verifier.formats.builder import DIRECTED, WEIGHTS_IGNORED
from ballpress.verifier.formats.file import File, Line, Position, Row, quote, records
from ballpress.verifier.formats.table import DASH, GROUP

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_ARROW = r"(?:<->|↔|\uf3d4|\\\[UndirectedEdge\])"
_END = rf"""((?<![\w.-])[\w.-]++|{_STRING})"""
_NAME = r"('[^']*'|[\w#.'+]++)"
_DASHED = rf"\A\s*(edges +)?({_NAME}{DASH}-?{_NAME},? *){{2,}}+\s*\Z"  # as in a report: 0-1 0-2
# Calls that only wrap a list. Any other, such as SparseArray[...], may mean another graph.
_CALL = r"(?:(?:\w+\.)?(?:array|[Mm]atrix|Graph|Edge(?:Data)?View|UndirectedEdge))?"
_SETTING = re.compile(r"[\w ]+[=:][^][(){}]*")
_ASSIGNMENT = re.compile(r"^\s*\w+(\[\d+\])?\s*:?=\s*(?=[\w.]*[\[({]|$)")
_START = re.compile(rf"\s*((DiGraph|OutEdge\w+|{_CALL})[\[({{]|{_END}\s*{_ARROW})")
_TWO_NAMES = re.compile(rf"\s*({GROUP})[\s,;|-]*({GROUP}|\w+)(?![\s,]*([\[(]|\{{[^}}']))")
# A text that has the mark is simplified by the pattern and its replacement.
_REWRITES = [
    (_DASHED, rf"(?:edges +)?{_NAME}{DASH}-?{_NAME}", r"(\1, \2)"),
    (_ARROW, rf"{_END}\s*{_ARROW}\s*{_END}", r"(\1, \2)"),
    (r"np\.|frozenset", r"(?:np\.(?:u?int\d+|float\d+|str_)|frozenset)\(([^()]*)\)", r"\1"),
    (r"dtype|None|\}\)", r",\s*(dtype=[^)]*|None|\{\}|\{'[^{}]*:[^{}]*\})(?=\))", ""),
    (r"\[\(\(", r"\((\([^()]*\)),\s*(\([^()]*\))\)", r"('\1', '\2')"),  # tuples as names, as in a grid
]
_TOKEN = re.compile(
    rf"""(?P<end>(?<=[01]\ [01]\ [01]\])\n\n(?=\n*\[)) | [\s,;]+ | \#.*
       | {_CALL}[\[({{] (?P<row>(?:[^][(){{}}"':=>→\uf3d5]++|{_STRING})*+) [])}}]
       | (?P<open>{_CALL}[\[({{]) | (?P<close>[])}}]) | (?P<other>.+)""",
    re.VERBOSE,
)
_FAULTS = {
    r"(?<!<)->|→|\uf3d5|DirectedEdge|DiGraph|OutEdge": DIRECTED,
    r"\.\.\.": "'...' stands for entries that were not printed; write them all, as with numpy.savetxt",
}


def is_bracketed(lines: list[Line]) -> bool:
    """Rows such as `(0,0) (0,1)` join two names instead, unless all their pairs could be distinct edges."""
    texts = (_ASSIGNMENT.sub("", line) for _, line in records(lines) if not _SETTING.fullmatch(line))
    if not _TWO_NAMES.match(first := next(texts, "")):
        return bool(_START.match(first) or re.match(_DASHED, first + "\n" + next(texts, "")))
    groups = re.findall(GROUP, "\n".join([first, *texts]))
    pairs = {frozenset(re.findall(r"\w+", group)) for group in groups}
    return len(pairs) == len(groups) > 1 and all(len(pair) == 2 for pair in pairs)


def tables(file: File, lines: list[Line]) -> Iterator[tuple[Position, list[Row]]]:
    """Each table after its position. Innermost lists are rows, and a list of rows ends its table."""
    text, line, start, depth, index, nested = _simplified(file, lines), 1, 1, 0, 1, False
    if any(text.count(opening) > text.count(closing) for opening, closing in ("[]", "{}", "()")):
        raise file.error(text.count("\n") + 1, "the list is cut off: a bracket is not closed")
    rows: list[Row] = []
    for token in _TOKEN.finditer(text):
        kind, row = token.lastgroup, token["row"] or ""
        depth += (kind == "open") - (kind == "close")
        nested = nested or kind == "open"
        misplaced = depth < 0 or (kind == "open" and rows) or (kind == "row" and nested and not depth)
        if kind == "other" or misplaced or "..." in row:
            rest = text[token.start() :][:200]
            other = f"expected only rows in brackets, not {quote(rest)}; remove what stands beside them"
            raise file.error(line, next((_FAULTS[mark] for mark in _FAULTS if re.search(mark, rest)), other))
        if kind == "row":
            start = start if rows else line
            rows += [(f"{line}, row {len(rows) + i}", cells) for i, cells in enumerate(_cells(row), 1)]
        if rows and (kind in ("close", "end") or (";" in row and not depth)):
            yield f"{start}, graph {index}" if depth or index > 1 else start, rows
            rows, index = [], index + 1
        line += token[0].count("\n")
    if rows:
        yield start, rows


def _simplified(file: File, lines: list[Line]) -> str:
    """The text with nothing but brackets and cells, on the same lines."""
    kept = {number: _ASSIGNMENT.sub("", line) for number, line in records(lines)}
    text = "\n".join(kept.get(number, "") for number, _ in lines)
    if "{'" in text and "':" in text:
        file.note(None, WEIGHTS_IGNORED)
    for mark, pattern, replacement in _REWRITES:
        if re.search(mark, text):
            text = re.sub(pattern, replacement, text)
    if graph := re.search(r"Graph\[\{([^{}(]*)\},(\s*\{.*)", text, re.DOTALL):  # vertices, then edges
        if isolated := set(re.findall(r"\w+", graph[1])) - set(re.findall(r"\w+", graph[2])):
            raise file.error(None, f"vertex {quote(min(isolated))} is on no edge; export it as Graph6")
        return f"{text[: graph.start()]}[{graph[2]}"
    return text


def _cells(row: str) -> list[list[str]]:
    """The rows of an innermost list. There are several only where MATLAB parts them by semicolons."""
    if '"' in row or "'" in row:
        row = re.sub(r"(\\u[0-9a-fA-F]{4})+", lambda code: json.loads(f'"{code[0]}"'), row)
        return [[cell[1:-1] if cell[0] in "'\"" else cell for cell in re.findall(rf"{_STRING}|[^\s,]+", row)]]
    parts = [part.strip().rstrip(",") for part in row.strip("; \n").split(";")]
    return [[cell.strip() for cell in part.split("," if "," in part else None)] or [""] for part in parts]
