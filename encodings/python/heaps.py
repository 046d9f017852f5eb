"""The functions of `heapq`, written in Python so that the interpreter can read them.

The items move just as they do there, so those that tie come out in the same order.
"""

from __future__ import annotations

from typing import Any


def heappush(heap: list[Any], item: Any, /) -> None:
    list.append(heap, item)
    _rise(heap, len(heap) - 1, 0)


def heappop(heap: list[Any], /) -> Any:
    least = list.pop(heap)
    if heap:
        least, heap[0] = heap[0], least
        _settle(heap, 0)
    return least


def heapify(heap: list[Any], /) -> None:
    if not isinstance(heap, list):
        raise TypeError("a heap must be a list")
    for root in range(len(heap) // 2)[::-1]:
        _settle(heap, root)


def _rise(heap: list[Any], position: int, root: int) -> None:
    while position > root and heap[position] < heap[parent := (position - 1) // 2]:
        heap[position], heap[parent] = heap[parent], heap[position]
        position = parent


def _settle(heap: list[Any], root: int) -> None:
    """The item at the root sinks to a leaf, and then rises to its place."""
    position = root
    while (child := 2 * position + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[position], heap[child] = heap[child], heap[position]
        position = child
    _rise(heap, position, root)
