"""Pickling a class that a worker cannot import, together with the source that the engine reads."""

from __future__ import annotations

import io
import linecache
import marshal
from functools import cached_property
from types import CodeType
from typing import Any

import cloudpickle

from ballpress.encodings.python.sources import text_of
from ballpress.schemes.language.rewriting import original


class _Pickler(cloudpickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self._texts: dict[str, str] = {}  # so that each is pickled once

    def reducer_override(self, item: Any) -> Any:
        if type(item) is CodeType:
            text = self._texts.setdefault(item.co_filename, text_of(item.co_filename))
            return _arrive, (marshal.dumps(original(item)), text)
        if type(item) is cached_property:  # in Python 3.11 it holds a lock, which does not pickle
            return cached_property, (item.func,), {"attrname": item.attrname}
        return super().reducer_override(item)


def _arrive(marshalled: bytes, text: str) -> CodeType:
    """The engine reads the text only if it compiles to this code."""
    code = marshal.loads(marshalled)
    if text:
        linecache.cache[code.co_filename] = len(text), None, text.splitlines(keepends=True), code.co_filename
    return code


def dumps(cls: type) -> bytes:
    _Pickler(file := io.BytesIO()).dump(cls)
    return file.getvalue()
