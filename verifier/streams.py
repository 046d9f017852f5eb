"""The standard streams, which may be closed or full. Neither may look like a verdict."""

from __future__ import annotations

import io
import os
from typing import Any, TextIO


class OutputLost(BaseException):
    """Standard output cannot be written. This is no `OSError`, which click would turn into exit code 1."""


class _Output(io.FileIO):
    is_lost = False

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.is_lost else super().write(data)
        except OSError as error:
            self.is_lost = True  # so that Python's own last flush does not fail again
            raise OutputLost from error


class _Messages(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def _text(raw: io.FileIO, encoding: str | None, line_buffering: bool) -> TextIO:
    # A vertex's name may not fit the encoding.
    return io.TextIOWrapper(
        io.BufferedWriter(raw), encoding, "backslashreplace", line_buffering=line_buffering
    )


def standard_output(encoding: str | None) -> TextIO:
    """It raises `OutputLost`, once."""
    return _text(_Output(1, "w", closefd=False), encoding, line_buffering=os.isatty(1))


def standard_error(encoding: str | None) -> TextIO:
    """It drops what cannot be written, so that a `print` never makes a scheme fail."""
    return _text(_Messages(2, "w", closefd=False), encoding, line_buffering=True)


def occupy_closed_descriptors() -> None:
    """Otherwise the next file or pipe to be opened would take the place of a standard stream."""
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
