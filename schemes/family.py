"""What a claim may say of its graphs and its radii, besides the name of a family and one number."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeAlias

Predicate: TypeAlias = Callable[[Any], Any]
"""It takes a connected networkx graph, and says whether the graph belongs to a family."""

EACH_RADIUS: Any = "each"
"""`radius = EACH_RADIUS` claims the balls of each fixed radius in turn, from 0 to the diameter."""


def hereditary(predicate: Predicate) -> Predicate:
    """Mark a predicate whose family holds the connected induced subgraphs of its members.

    Such a family is grown from its own members, which is far quicker than trying every connected graph.
    """
    if not callable(predicate):
        raise TypeError(f"hereditary marks a function of a graph, not {predicate!r}")

    @functools.wraps(predicate, updated=())
    def marked(graph: Any) -> Any:
        return predicate(graph)

    vars(marked)["is_hereditary"] = True
    return marked


def is_hereditary(predicate: Predicate) -> bool:
    return getattr(predicate, "is_hereditary", False)
