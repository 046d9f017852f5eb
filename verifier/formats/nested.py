"""Tables written as nested lists, in JSON or pasted from Python."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from ballpress.verifier.formats.source import Line, Position, Source, quote, records
from ballpress.verifier.formats.table import Row

Table = tuple[Position, list[Row]]

_PYTHON = re.compile(r"""("(?:[^"\\\n]|\\.)*")|'([^'\n]*)'|[()]|,(?=\s*[])])""")
_START = re.compile(r"(\w+\s*=\s*)?\[\s*([\[(\]]|$)")
_SETTING = re.compile(r"[\w ]+[=:][^][]*")
_BLANKS = re.compile(r"\s*")


def is_nested(lines: list[Line]) -> bool:
    return bool(_START.match(next(records(lines), (0, ""))[1].strip()))


def tables(source: Source, lines: list[Line]) -> Iterator[Table]:
    """Each list of rows in the file, alone or in a list of such lists. Numbers are kept as text."""
    kept = dict(records(lines))
    for number, line in list(kept.items()):
        if _SETTING.fullmatch(line):
            source.note(None, "lines of the form 'name = value' without a list are ignored")
            del kept[number]
        else:
            kept[number] = re.sub(r"^\s*\w+\s*=\s*(?=\[)", "", line)
    text = _PYTHON.sub(_as_json, "\n".join(kept.get(number, "") for number in range(1, lines[-1][0] + 1)))
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
    number, start, end = 1, 0, 0
    while blanks := _BLANKS.match(text, end):
        if blanks.end() == len(text):
            return
        number += text.count("\n", start, blanks.end())
        start = blanks.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise source.error(error.lineno, f"the list is cut off or malformed: {error.msg}") from None
        except RecursionError:
            raise source.error(number, "the lists are nested too deeply") from None
        if _is_table(value):
            yield number, [(f"{number}, row {i}", row) for i, row in enumerate(value, 1)]
        elif isinstance(value, list) and all(map(_is_table, value)):
            for index, table in enumerate(value, 1):
                position = f"{number}, graph {index}"
                yield position, [(f"{position}, row {i}", row) for i, row in enumerate(table, 1)]
        else:
            raise source.error(number, f"expected a list of rows of numbers, found {quote(text[start:end])}")


def _as_json(match: re.Match[str]) -> str:
    if match[2] is not None:
        return json.dumps(match[2])
    return match[1] or {"(": "[", ")": "]", ",": ""}[match[0]]


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(row, list) and row and all(isinstance(cell, str) for cell in row) for row in value
    )
