"""Finding the user's own line."""

from __future__ import annotations

import ast
import linecache
import os
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from traceback import format_exception_only, walk_tb
from types import FrameType
from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int

    @property
    def source(self) -> str:
        """The text of the line, or of the whole statement if it is spread over several."""
        return _statement_at(tuple(linecache.getlines(self.file)), self.line)

    def __str__(self) -> str:
        return f"{os.path.basename(self.file)}:{self.line}"


@lru_cache(maxsize=16)
def _statement_spans(lines: tuple[str, ...]) -> dict[int, tuple[int, int]]:
    """For each line of a simple statement, the first and the last line of that statement."""
    spans: dict[int, tuple[int, int]] = {}
    with suppress(SyntaxError):  # the file may have changed since it was loaded
        for node in ast.walk(ast.parse("".join(lines))):
            if isinstance(node, ast.stmt) and not hasattr(node, "body") and not hasattr(node, "cases"):
                first, last = node.lineno, node.end_lineno or node.lineno
                spans |= dict.fromkeys(range(first, last + 1), (first, last))
    return spans


def _statement_at(lines: tuple[str, ...], line: int) -> str:
    first, last = _statement_spans(lines).get(line, (line, line))
    text = " ".join(part.split("  # ")[0].strip() for part in lines[max(first - 1, 0) : last])
    return text.replace("( ", "(").replace(" )", ")").replace(" .", ".")


NOWHERE = Place("the scheme", 0)


def _first_in(files: Collection[str], frames: Iterable[tuple[FrameType, int]]) -> Place | None:
    for frame, line in frames:
        if frame.f_code.co_filename in files:
            return Place(frame.f_code.co_filename, line)
    return None


def callers() -> Iterable[tuple[FrameType, int]]:
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        yield frame, frame.f_lineno
        frame = frame.f_back


def calling_place(files: Collection[str]) -> Place:
    """The innermost line of these files that is running now."""
    return _first_in(files, callers()) or NOWHERE


def describe_error(error: BaseException, files: Collection[str]) -> str:
    """The error, after the innermost line of these files that it passed through."""
    place = _first_in(files, reversed(list(walk_tb(error.__traceback__))))
    text = format_exception_only(error)[-1].strip()
    return text if place is None else f"{place}: {text}, in `{place.source}`"
