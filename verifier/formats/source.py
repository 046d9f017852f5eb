"""A user's file as bytes, numbered lines or whole text, and the limits on what is read."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph

# The distance matrix of a graph of this order takes 400 MB; graphs that can be certified are far smaller.
MAX_VERTICES = 10_000
# For a file that is held whole, and for one line of a streamed one. Fits a 5,000 x 5,000 matrix.
MAX_CHARACTERS = 64_000_000

Line = tuple[int, str]
"""A line's number, from 1, and its text."""

Position = int | str | None
"""Where something is in a file: a line, words such as "graph 3", or nowhere in particular."""

Found = tuple[Position, Graph]

Note = Callable[[str], None]


def ignore(remark: str) -> None:
    """The `note` of a caller that has nobody to tell."""


class ReadError(InputError):
    """An input error whose message begins with its place."""


class Source:
    """An open file. Readers take either `stream` (bytes) or `lines` (text), once."""

    def __init__(self, name: str, stream: io.BufferedReader, note: Note) -> None:
        self.name = name
        self.stream = stream
        self.last_line_ended = True
        self._note = note
        self._noted: set[str] = set()
        self.lines = self._read_lines()

    def _read_lines(self) -> Iterator[Line]:
        text = io.TextIOWrapper(self.stream, encoding="utf-8-sig")
        try:
            for number, line in enumerate(iter(lambda: text.readline(MAX_CHARACTERS + 1), ""), 1):
                if len(line) > MAX_CHARACTERS:
                    raise self.error(number, f"the line is over the limit of {MAX_CHARACTERS:,} characters")
                if "\0" in line:
                    raise self.error(None, _NOT_TEXT)
                self.last_line_ended = line[-1] == "\n"
                yield number, line.removesuffix("\n")
        except UnicodeDecodeError:
            raise self.error(None, _NOT_TEXT) from None
        finally:
            if not self.stream.closed:
                text.detach()  # or the wrapper would close standard input

    def all_lines(self, until_record: bool = False) -> list[Line]:
        """The lines that are left, or those up to the first that is neither blank nor a comment."""
        lines, size = [], 0
        for number, line in self.lines:
            size += len(line) + 1
            if size > MAX_CHARACTERS:
                raise self.error(number, f"the file is over the limit of {MAX_CHARACTERS:,} characters")
            lines.append((number, line))
            if until_record and any(records(lines[-1:])):
                break
        return lines

    def text(self) -> str:
        return "\n".join(line for _, line in self.all_lines())

    def place(self, line: Position) -> str:
        return self.name if line is None else f"{self.name}:{line}"

    def error(self, line: Position, cause: object) -> ReadError:
        return ReadError(f"{self.place(line)}: {cause}")

    def note(self, line: Position, remark: str) -> None:
        """Tell the user, once for each remark."""
        if remark not in self._noted:
            self._noted.add(remark)
            self._note(f"{self.place(line)}: {remark}")

    @contextmanager
    def at(self, line: Position) -> Iterator[None]:
        """Give this place to the input errors of a block that have none."""
        try:
            yield
        except ReadError:
            raise
        except InputError as error:
            raise self.error(line, error) from None


_NOT_TEXT = "this is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8 text"


@contextmanager
def open_source(path: str | Path, note: Note) -> Iterator[Source]:
    """The file at `path`, or standard input for "-"."""
    name = "<stdin>" if path == "-" else str(path)
    try:
        if path == "-":
            stdin: Any = sys.stdin.buffer
            yield Source(name, stdin if hasattr(stdin, "peek") else io.BufferedReader(stdin), note)
        else:
            with open(path, "rb") as stream:
                yield Source(name, stream, note)
    except OSError as error:
        raise ReadError(f"{name}: cannot be read: {error.strerror}") from None


def records(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that are neither blank nor comments. Only a line's first character starts a comment."""
    return ((number, line) for number, line in lines if line.strip()[:1] not in ("", "#", "%"))


def check_order(n: int) -> int:
    if n > MAX_VERTICES:
        raise InputError(f"{n:,} vertices are over the limit of {MAX_VERTICES:,}")
    return n


def natural(word: str) -> int | None:
    """The number that ASCII digits spell. No count or vertex has more than 18 of them."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 18 else None


def quote(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
