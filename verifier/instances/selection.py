"""The options that choose instances, and the source that they choose."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.instances.set_systems import SetSystems
from ballpress.verifier.instances.sources import Given, GraphFile, Members, RandomMembers, Single, Source
from ballpress.verifier.options import FamilyLike, InstanceLike, InstanceOptions, Settings

if TYPE_CHECKING:
    from ballpress.verifier.families import Family


def as_instance(value: InstanceLike) -> Instance:
    """A graph or set system from what a caller has at hand. A string is graph6 or sparse6."""
    if isinstance(value, Graph | SetSystem):
        return value
    if isinstance(value, str):
        from ballpress.verifier.formats import parse_graph

        return parse_graph(value)
    if hasattr(value, "is_directed") and hasattr(value, "edges"):
        return Graph.from_networkx(value)
    raise InputError(f"expected a graph, a graph6 string or a SetSystem, not {type(value).__name__}")


def family_named(name: FamilyLike) -> Family:
    """A name is only ever that of a shipped family here, since it may come from a log."""
    from ballpress.verifier.families import family

    return family(name)


def name_of_family(family: FamilyLike | None) -> str | None:
    return family if family is None or isinstance(family, str) else family_named(family).name


def load_family(family: FamilyLike) -> FamilyLike:
    """For what the user has typed, which may name a predicate as `file.py:f` or `module:f`."""
    if isinstance(family, str) and (":" in family or family.endswith(".py")):
        from ballpress.verifier.loading.predicates import load_predicate

        return load_predicate(family)
    return family


@dataclass(frozen=True)
class Selection(InstanceOptions):
    """The options that choose instances, validated."""

    def __post_init__(self) -> None:
        if len(given := self.given()) > 1:
            raise InputError(f"{given[0]} and {given[1]} both choose the instances; give one of them")
        for option, value in (("--up-to", self.up_to), ("--order", self.order), ("--random", self.random)):
            if value is not None and value < 1:
                raise InputError(f"no instance was checked, since {option} must be at least 1")
        if self.random is not None and self.order is None:
            raise InputError("--random COUNT needs --order N, the number of vertices")
        if self.seed is not None and self.random is None:
            raise InputError("--seed goes with --random")
        if self.format is not None and self.graphs is None:
            raise InputError("--format goes with --graphs")
        if self.shard is not None and not 0 <= self.shard[0] < self.shard[1]:
            raise InputError("--shard I/M needs 0 <= I < M: parts are counted from 0")

    @classmethod
    def from_user(cls, **options: Any) -> Selection:
        """From the user's own options. Only these may name a file to run."""
        family = options.pop("family", None)
        return cls(family=None if family is None else load_family(family), **options)

    @property
    def family_name(self) -> str | None:
        return name_of_family(self.family)

    def given(self) -> list[str]:
        """The options that name instances. A command with a default applies it when this is empty."""
        names = ("up_to", "order", "graphs", "graph", "concepts")
        return [f"--{name.replace('_', '-')}" for name in names if getattr(self, name) is not None]

    def source(self, default: FamilyLike | None = None, binding: bool = False) -> Source:
        """The instances, from the family `default` unless another is given.

        If `binding`, graphs must be in the default family even then, as for a scheme's own family.
        """
        name = self.family or default
        source = self._plain_source(name)
        required = dict.fromkeys([name, default if binding else None])
        if source.ascending:
            del required[name]
        source.required = [family_named(name) for name in required if name]
        source.filter = self.filter
        source.shard = self.shard or (0, 1)
        return source

    def _plain_source(self, family: FamilyLike | None) -> Source:
        if isinstance(self.graphs, str | os.PathLike):
            return GraphFile(self.graphs, self.format)
        if isinstance(self.graphs, Graph | SetSystem) or hasattr(self.graphs, "is_directed"):
            return Single(as_instance(self.graphs))
        if self.graphs is not None:
            return Given(map(as_instance, self.graphs))
        if self.graph is not None:
            return Single(as_instance(self.graph))
        if isinstance(self.concepts, str | os.PathLike):
            from ballpress.verifier.formats import read_concepts

            notes: list[str] = []
            source = Single(read_concepts(os.fspath(self.concepts), note=notes.append))
            source.notes = notes
            return source
        if self.concepts is not None:
            return Single(self.concepts if isinstance(self.concepts, SetSystem) else SetSystem(self.concepts))
        order = self.order or self.up_to
        if order is None:
            raise InputError(
                "say what to check: --up-to N, --order N, --graphs FILE, --graph G6 or --concepts FILE"
            )
        if family is None:
            raise InputError(f"{self.given()[0]} needs --family NAME; `ballpress list` shows the families")
        if self.random is not None:
            return RandomMembers(family_named(family), self.random, order, self.seed or 0)
        return Members(family_named(family), order, exactly=self.order is not None)


def graphs(family: FamilyLike | None = None, **options: Any) -> Iterator[Graph]:
    """The graphs that these instance options choose, one at a time."""
    source = Selection.from_user(family=family, **options).source()
    return (item.instance for item in source if isinstance(item.instance, Graph))


def split_options(options: Mapping[str, Any]) -> tuple[Selection, Settings]:
    """From the keywords of a library function."""
    chosen = {key: value for key, value in options.items() if key in Selection.__dataclass_fields__}
    others = {key: value for key, value in options.items() if key not in chosen}
    return Selection.from_user(**chosen), Settings(**others)


def rebuild(record: dict[str, Any], given: Source | None, families: Mapping[str, Any]) -> Source | None:
    """The source that a log describes. If that was a file, it is `given`, filtered and sharded alike.

    `families` has the `Family` that each name in the log stands for.
    """
    source = given if record["source"] == "file" else _generated(record, families)
    if source is not None:
        source.filter = "filter" in record
        source.required = [families[name] for name in record.get("filter", ())]
        part, parts = record.get("shard", (0, 1))
        source.shard = (part, parts)
    return source


def _generated(record: dict[str, Any], families: Mapping[str, Any]) -> Source:
    if record["source"] == "single":
        return Single(decode_instance(record["instance"]))
    if record["source"] == "systems":
        return SetSystems(record["labels"], record.get("order") or record["up_to"], exactly="order" in record)
    options = {key: record[key] for key in ("up_to", "order", "random", "seed") if key in record}
    return Selection(family=families[record["family"]], **options).source()
