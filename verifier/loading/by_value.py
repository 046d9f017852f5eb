"""Pickling a class that a worker cannot import, together with the source that the engine reads."""

from __future__ import annotations

import io
import linecache
import marshal
import sys
from collections.abc import Callable
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

import cloudpickle

from ballpress.encodings.python.sources import text_of
from ballpress.schemes.language.reachable import is_cache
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
        if is_cache(item) and not _can_be_imported(item):
            return _cached, (item.__wrapped__, item.cache_parameters())
        return super().reducer_override(item)


def _can_be_imported(item: Any) -> bool:
    is_in_a_module = item.__module__ != "__main__" and item.__module__ in sys.modules
    return is_in_a_module and "<locals>" not in item.__qualname__


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Callable[..., Any]:
    return lru_cache(**parameters)(function)


def _arrive(marshalled: bytes, text: str) -> CodeType:
    """The engine reads the text only if it compiles to this code."""
    code = marshal.loads(marshalled)
    if text:
        linecache.cache[code.co_filename] = len(text), None, text.splitlines(keepends=True), code.co_filename
    return code


def dumps(cls: type) -> bytes:
    _Pickler(file := io.BytesIO()).dump(cls)
    return file.getvalue()
