"""Graphs and concept classes from users' files. The readers of each load on first use."""

from typing import Any

from ballpress.verifier.names import resolve

__all__ = ["FORMATS", "parse_graph", "read_concepts", "read_graphs"]
_MODULES = {"FORMATS": "graphs", "parse_graph": "codes", "read_concepts": "concepts", "read_graphs": "graphs"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve(f"{__name__}.{_MODULES[name]}:{name}")
