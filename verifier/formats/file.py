"""A user's file as bytes, numbered lines or whole text, and the limits on what is read."""

import io
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from gzip import BadGzipFile, GzipFile
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph

# The distance matrix of a graph of this order takes 400 MB; graphs that can be certified are far smaller.
MAX_VERTICES = 10_000
# For a file that is held whole, and for one line of a streamed one. Fits a 5,000 x 5,000 matrix.
MAX_CHARACTERS = 64_000_000
TOO_MANY = f"{{:,}} {{}} are over the limit of {MAX_VERTICES:,}"

Line = tuple[int, str]
"""A line's number, from 1, and its text."""

Position = int | str | None
"""Where something is in a file: a line, words such as "graph 3", or nowhere in particular."""

Row = tuple[Position, list[str]]
"""Where a row is, and its cells."""

Found = tuple[Position, Graph]
Note = Callable[[str], None] | None


class File:
    """An open file. Readers take either `stream` (bytes) or `lines` (text)."""

    def __init__(self, name: str, stream: Any, note: Note) -> None:
        self.name = name
        self.stream = stream
        self.last_line_ended = True
        self.detected = False  # whether the format is told by the content, and so open to doubt
        self._note = note or (lambda remark: None)
        self._notes: dict[str, Position] = {}
        self._told = 0
        self.lines = self._read_lines()

    def _read_lines(self) -> Iterator[Line]:
        text = io.TextIOWrapper(self.stream, encoding="utf-8-sig", errors="surrogateescape")
        try:
            for number, line in enumerate(iter(lambda: text.readline(MAX_CHARACTERS + 1), ""), 1):
                if len(line) > MAX_CHARACTERS:
                    raise self.error(number, f"the line is over the limit of {MAX_CHARACTERS:,} characters")
                if "\0" in line or (not line.isascii() and re.search("[\udc80-\udcff]", line)):  # bad bytes
                    raise self.error(None, "this is not UTF-8 text; export it as text, or save it as UTF-8")
                self.last_line_ended = line[-1] == "\n"
                yield number, (line if line.isascii() else _INVISIBLE.sub("", line)).removesuffix("\n")
        finally:
            if not self.stream.closed:
                text.detach()  # or the wrapper would close standard input

    def all_lines(self, until_record: bool = False) -> list[Line]:
        """The lines, or those up to the first that is neither blank nor a comment. They can be read again."""
        lines, size = [], 0
        for line in self.lines:
            if (size := size + len(line[1]) + 1) > MAX_CHARACTERS:
                raise self.error(line[0], f"the file is over the limit of {MAX_CHARACTERS:,} characters")
            lines.append(line)
            if until_record and any(records([line])):
                break
        self.lines = chain(tuple(lines), self.lines)
        return lines

    def text(self) -> str:
        return "\n".join(line for _, line in self.all_lines())

    def place(self, line: Position) -> str:
        return self.name if line is None else f"{self.name}:{line}"

    def error(self, line: Position, cause: object) -> InputError:
        return InputError(f"{self.place(line)}: {cause}")

    def check_order(self, line: Position, n: int, what: str = "vertices") -> int:
        if n > MAX_VERTICES:
            raise self.error(line, TOO_MANY.format(n, what))
        return n

    def check_count(self, line: Position, declared: int | None, found: int, what: str = "edges") -> None:
        if declared not in (None, found):
            raise self.error(line, f"{declared} {what} are declared, but {found} are listed; is it cut off?")

    def note(self, line: Position, remark: str) -> None:
        """Keep a remark, once, until its graph is read. Of a refused file it may well be false."""
        self._notes.setdefault(remark, line)

    def tell_notes(self) -> None:
        for remark, line in islice(self._notes.items(), self._told, None):
            self._note(f"{self.place(line)}: {remark}")
        self._told = len(self._notes)


_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_NO_RECORD = re.compile(r"\s*(%|#(?!(N/A|[A-Z/0]+[!?])([\t,;]|$)))|[\s,;]*$")  # Excel's #REF! is a cell


@contextmanager
def open_file(path: str | Path, note: Note) -> Iterator[File]:
    """The file at `path`, or standard input for "-". It is unpacked if it is gzip."""
    name = "<stdin>" if path == "-" else str(path)
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as raw:
            stream: Any = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
            yield File(name, GzipFile(fileobj=stream) if stream.peek(2)[:2] == b"\x1f\x8b" else stream, note)
    except (BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name}: the gzip data is cut off or damaged; pack or fetch it again") from None
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}; check the path") from None


def records(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that are neither empty rows nor comments. Only a line's first character starts a comment."""
    return (line for line in lines if line[1][:1].isalnum() or not _NO_RECORD.match(line[1]))


def natural(word: str) -> int | None:
    """The number that ASCII digits spell. No count or vertex has more than 18 of them."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 18 else None


def quote(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
