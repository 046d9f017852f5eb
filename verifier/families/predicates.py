"""Families that are given by a predicate on networkx graphs: a user's own, and some shipped ones."""

from __future__ import annotations

import contextlib
import inspect
import os
import sys
import traceback
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ballpress.schemes.errors import InputError
from ballpress.schemes.family import Predicate, is_hereditary
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.connected import CONNECTED, grown_from, removable_vertices
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.minors import induced, without
from ballpress.verifier.families.sampling import Sampler

LARGEST_FILTERED = 10  # there are a billion connected graphs of the next order
LARGEST_GROWN = 20
LARGEST_DRAWN = 300  # a draw calls the predicate a few times for each vertex
CONFIRMED_ORDER = 7  # a user's predicate is tested on all 996 connected graphs up to this order
SPOT_CHECK_PERIOD = 16  # beyond that, one graph in so many is tested
MOST_KEPT = 200_000  # members of one order that are kept, from which to grow the next


def shipped_family(predicate: Predicate, name: str, summary: str) -> Family:
    return _family(_Members(predicate, name), summary)


def own_family(predicate: Predicate) -> Family:
    family = _family(_TestedMembers(predicate, name_of(predicate)), "your own")
    return replace(
        family, predicate=predicate, confirmed_order=CONFIRMED_ORDER if is_hereditary(predicate) else None
    )


def name_of(predicate: Predicate) -> str:
    """Such as "mine.py:sparse". The colon keeps it from being taken for a shipped family."""
    function = inspect.unwrap(getattr(predicate, "func", predicate))
    filename = getattr(getattr(function, "__code__", None), "co_filename", "")
    place = os.path.basename(filename) if filename.endswith(".py") else getattr(function, "__module__", None)
    return f"{place or 'python'}:{getattr(function, '__name__', type(function).__name__)}"


def _family(members: _Members, summary: str) -> Family:
    name, hereditary = members.name, members.hereditary
    largest = LARGEST_GROWN if hereditary else LARGEST_FILTERED
    draw = Sampler(name, members.holds, members.of_order, hereditary).draw
    return Family(
        name, summary, largest, members.of_order, members.holds, draw, max_random_order=LARGEST_DRAWN
    )


class _Members:
    def __init__(self, predicate: Predicate, name: str) -> None:
        self.predicate, self.name = predicate, name
        self.hereditary = is_hereditary(predicate)
        self._kept: dict[int, list[Graph]] = {}

    def holds(self, graph: Graph) -> bool:
        return self.predicate(graph.to_networkx())

    def of_order(self, n: int) -> Iterator[Graph]:
        if n in self._kept:
            yield from self._kept[n]
            return
        kept: list[Graph] = []
        for graph in filter(self.holds, self._candidates(n)):
            if len(kept) <= MOST_KEPT:
                kept.append(graph)
            yield graph
        if len(kept) <= MOST_KEPT:
            self._kept[n] = kept

    def _candidates(self, n: int) -> Iterator[Graph]:
        """A member of a hereditary family is a smaller member with one more vertex."""
        return grown_from(self.of_order(n - 1)) if self.hereditary and n > 1 else CONNECTED.members(n)


class _TestedMembers(_Members):
    """A user's predicate is tested, since a mistake in it would leave graphs out in silence."""

    def __init__(self, predicate: Predicate, name: str) -> None:
        super().__init__(predicate, name)
        self._calls, self._is_confirmed, self._rng = 0, False, Random(0)

    def holds(self, graph: Graph) -> bool:
        verdict = self._ask(graph)
        if self._calls % SPOT_CHECK_PERIOD == 0:
            self._test(graph, verdict)
        self._calls += 1
        return verdict

    def of_order(self, n: int) -> Iterator[Graph]:
        if not self._is_confirmed:
            for order in range(1, CONFIRMED_ORDER + 1):
                for graph in CONNECTED.members(order):
                    self._test(graph, self._ask(graph), times=order * 2 if order <= 5 else 1)
            self._is_confirmed = True
        return super().of_order(n)

    def _test(self, graph: Graph, verdict: bool, times: int = 1) -> None:
        for _ in range(times):
            other = induced(graph, self._rng.sample(range(graph.n), graph.n))
            if self._ask(other) != verdict:
                member, non_member = (graph, other) if verdict else (other, graph)
                raise InputError(
                    f"the family {self.name} depends on the numbering of the vertices, or on chance: it "
                    f"holds the graph {member.graph6}, and not {non_member.graph6}, which is isomorphic to it"
                )
        removable = removable_vertices(graph) if verdict and self.hereditary and graph.n > 1 else []
        if graph.n > CONFIRMED_ORDER and removable:
            removable = [self._rng.choice(removable)]
        for v in removable:
            smaller = without(graph, v)
            if not self._ask(smaller):
                raise InputError(
                    f"the family {self.name} is marked @hereditary, and is not: it holds the graph "
                    f"{graph.graph6}, and not {smaller.graph6}, which is that graph without vertex {v}"
                )

    def _ask(self, graph: Graph) -> bool:
        import numpy as np

        given, edges = graph.to_networkx(), graph.edges()
        try:
            with contextlib.redirect_stdout(sys.stderr):
                verdict = self.predicate(given)
        except (Exception, SystemExit) as error:
            raise self._blame(graph, f"raises {type(error).__name__}", _details(error)) from None
        same_size = (len(given), given.number_of_edges()) == (graph.n, len(edges))
        if not (same_size and all(given.has_edge(u, v) for u, v in edges)):
            raise self._blame(graph, "changes its argument", "; work on G.copy()")
        if not isinstance(verdict, bool | np.bool_):
            found = "None" if verdict is None else f"a value of type {type(verdict).__name__}"
            raise self._blame(graph, f"returns {found}", "; it must return True or False")
        return bool(verdict)

    def _blame(self, graph: Graph, fault: str, details: str) -> InputError:
        return InputError(
            f"the predicate of the family {self.name} {fault} on the graph {graph.graph6}{details}"
        )


def _details(error: BaseException) -> str:
    """The message, and the line of the predicate at which it arose."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = (__file__, sys.modules[is_hereditary.__module__].__file__)
    frame = next((frame for frame in frames if frame.filename not in ours), None)
    where = f"\n    {os.path.basename(frame.filename)}:{frame.lineno}: {frame.line}" if frame else ""
    return f": {error}{where}"
