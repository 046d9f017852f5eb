"""The geometries of one instance, and the values of their tables."""

from __future__ import annotations

import copy
import math
import operator
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from numbers import Integral
from typing import Any, TypeVar

import numpy as np

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.geometry import Geometry, Numbering, Table
from ballpress.schemes.language.run import DECLARATION, Run, current, preprocess
from ballpress.schemes.language.shared_choices import SharedChoices
from ballpress.schemes.language.values import as_vertex
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.logic.terms import BOOL, VERTEX

T = TypeVar("T")
TABLE_LIMIT = 1 << 24  # terms are evaluated in 64 bits, which leaves room for the product of two entries
LARGEST_TABLE = 1 << 27  # a gigabyte: a table of three vertices on 512


@lru_cache(maxsize=64)
def _grid(n: int, arity: int) -> Sequence[np.ndarray]:
    return np.ix_(*[range(n)] * arity)


class Tables:
    """`files` hold the claim's own code, and `caches` are its functions under `functools.cache`."""

    def __init__(
        self,
        instance: Instance,
        files: Collection[str] = (),
        caches: Collection[object] = (),
        choices: SharedChoices | None = None,
    ) -> None:
        self.instance = instance
        self.files = files
        self.choices = choices or SharedChoices()
        self.geometries: dict[type[Geometry], Geometry] = {}  # those that have been built
        self._caches = caches
        self._entries: dict[tuple[Table, tuple[int, ...]], Any] = {}  # a whole row, for a shipped table

    @property
    def graph(self) -> Graph:
        if not isinstance(self.instance, Graph):
            raise InputError("the scheme uses the edges of a graph, and this is a set system")
        return self.instance

    @property
    def annotated(self) -> Instance:
        """The instance, with the interval model or embedding that was used."""
        instance = self.instance
        for geometry in self.geometries.values():
            if isinstance(instance, Graph):
                instance = geometry.annotate(instance)
        return instance

    def shared_choice(self, options: Sequence[T]) -> T:
        try:
            return self.choices.choose(options, self.files, self._caches)
        except InputError as error:
            current().stop(error=error)

    def _geometry(self, kind: type[Geometry]) -> Geometry:
        """A user's geometry gets a copy of the graph, which it is free to write into."""
        if kind not in self.geometries:
            graph: Any = self.instance if kind is Numbering else self.graph
            own_graph = graph if kind.__module__.startswith("ballpress.") else copy.copy(graph)
            geometry = kind.__new__(kind)
            preprocess(self, self.choices.initialize, geometry, own_graph)
            self.geometries[kind] = geometry
            vars(geometry).setdefault("graph", own_graph)  # an `__init__` need not call the base class's
        return self.geometries[kind]

    def look_up(self, table: Table, arguments: tuple[Any, ...]) -> int:
        """One entry, for a running scheme."""
        if len(arguments) != table.arity:
            raise TypeError(f"{table.name} takes {table.arity} arguments, not {len(arguments)}")
        n = self.instance.n
        if not table.is_shipped:
            given = [as_vertex(None, n) if index is None else operator.index(index) for index in arguments]
            return _ending_the_run(partial(self._entry, table, *given))
        for argument in arguments:
            if type(argument) is not int or not 0 <= argument < n:
                return self.look_up(table, tuple(as_vertex(argument, n) for argument in arguments))
        key = table, arguments[:-1]
        if key not in self._entries:
            row = _ending_the_run(partial(self.apply, table, [*key[1], np.arange(n)] if arguments else []))
            self._entries[key] = np.broadcast_to(row, n).tolist()
        return self._entries[key][arguments[-1] if arguments else 0]

    def apply(self, table: Table, arguments: Sequence[Values]) -> Values:
        """The shipped tables take whole arrays. A user's is asked for one entry at a time, since code that is
        right on vertices can be silently wrong on arrays."""
        kind = bool if table.returns is BOOL else np.int64
        if table.is_shipped:
            values = preprocess(self, table.function, self._geometry(table.owner), *arguments)
        else:
            entry = partial(self._entry, table)
            values = np.frompyfunc(entry, table.arity, 1)(*arguments) if arguments else entry()
        return np.asarray(values).astype(kind, copy=False)

    def tabulate(self, table: Table) -> np.ndarray:
        """Its values at all vertices."""
        shape = (self.instance.n,) * table.arity
        if math.prod(shape) > LARGEST_TABLE:
            raise InputError(f"the table `{table.name}` would have more than {LARGEST_TABLE:,} entries here")
        values = self.apply(table, _grid(self.instance.n, table.arity))
        return values if values.shape == shape else np.broadcast_to(values, shape)

    def _entry(self, table: Table, *given: int) -> int:
        key = table, tuple(map(int, given))
        if key not in self._entries:
            self._entries[key] = self._compute(*key)
        return self._entries[key]

    def _compute(self, table: Table, arguments: tuple[int, ...]) -> int:
        def entry() -> Any:
            value = table.function(self._geometry(table.owner), *arguments)
            return bool(value) if table.returns is BOOL else np.asarray(value)[()]

        run = Run(self, DECLARATION)
        value = run.perform(entry)
        if run.failure is not None:
            raise SchemeError(f"the table `{table.name}` fails on {list(arguments)}: {run.failure.detail}")
        low, high = (0, self.instance.n) if table.returns is VERTEX else (-TABLE_LIMIT, TABLE_LIMIT)
        if not isinstance(value, Integral) or not low <= int(value) < high:
            raise SchemeError(f"the table `{table.name}` must give whole numbers from {low} to {high - 1}")
        return bool(value) if table.returns is BOOL else int(value)


def _ending_the_run(work: Callable[[], T]) -> T:
    """If the work raises, the run ends with that error, which the scheme cannot catch."""
    try:
        return work()
    except Exception as error:
        current().stop(error=error)
