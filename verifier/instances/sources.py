"""Streams of instances. A source never drops one in silence, and never ends well with none."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.names import plural

if TYPE_CHECKING:
    from ballpress.verifier.families import Family

MAX_SPELT_ORDER = 64  # beyond this, a message gives only the start of a graph6 string


def in_words(instance: Instance) -> str:
    if not isinstance(instance, Graph):
        return f"the class of {len(instance.rows)} concepts on {instance.n} points"
    text = instance.graph6 if instance.n <= MAX_SPELT_ORDER else f"{instance.graph6[:40]}..."
    return f"the graph {text} on {instance.n} {'vertex' if instance.n == 1 else 'vertices'}"


class Item(NamedTuple):
    instance: Instance
    place: str = ""  # where the user finds it, such as "trees.g6:12"; empty if it was generated

    def __str__(self) -> str:
        return in_words(self.instance) + (f" ({self.place})" if self.place else "")


class Source(ABC):
    """Iterate once. The attributes below are set by `Selection.source`, or by hand."""

    ascending = False  # orders never fall and no input is left to validate, so a run may stop early
    orders: range | None = None  # set if the source holds everything of these orders
    largest = 0  # the largest order, if it is known before the instances are read
    shrinks_in: Family | None = None  # set if a counterexample should be shrunk within this family

    def __init__(self) -> None:
        self.required: list[Family] = []  # every graph must be in these
        self.filter = False  # leave out the graphs that are not, rather than refuse them
        self.shard = (0, 1)
        self.watchers: list[Callable[[Item], None]] = []  # they see the instances of every shard
        self.notes: list[str] = []  # what a reader had to say, such as that it ignored weights
        self.left_out = 0
        self.selected = 0  # so far, in all shards
        self.set_systems = 0  # how many of those are not graphs

    @abstractmethod
    def candidates(self) -> Iterator[Item]:
        """The instances, before filtering and sharding."""

    @abstractmethod
    def phrase(self) -> str:
        """For a verdict, such as "every graph of the family tree with 1 to 8 vertices"."""

    @abstractmethod
    def origin(self) -> dict[str, Any]:
        """For a log: the fields of a `records.Origin`, from which `selection.rebuild` makes this source.

        A log can be resumed with another value of "up_to", and of no other key.
        """

    def title(self) -> list[str]:
        """Words for the name of a log's file."""
        return []

    def describe(self) -> str:
        text = self.phrase()
        if self.filter:
            wanted = " and ".join(family.name for family in self.required)
            condition = f"in the family {wanted}" if wanted else "connected"
            text += f", leaving out {self.left_out:,} not {condition}"
        return text if self.shard[1] == 1 else f"shard {self.shard[0]}/{self.shard[1]} of {text}"

    def record(self) -> dict[str, Any]:
        record = self.origin()
        if self.filter:
            record["filter"] = [family.name for family in self.required]
        if self.shard[1] > 1:
            record["shard"] = list(self.shard)
        return record

    def __iter__(self) -> Iterator[Item]:
        part, parts = self.shard
        for item in self.candidates():
            if self._admits(item):
                self.selected += 1
                for watcher in self.watchers:
                    watcher(item)
                if (self.selected - 1) % parts == part:
                    yield item
        if self.selected <= part:
            raise self._refusal(f"no instance was checked, since there is none among {self.describe()}")

    def only(self) -> Instance:
        """For a command that takes one instance."""
        first, *others = islice(self, 2)
        if others:
            where = f"{others[0].place}: " if others[0].place else ""
            raise InputError(f"{where}this takes one instance, and {self.phrase()} are several")
        return first.instance

    def _refusal(self, message: str) -> InputError:
        """The error carries the reader's notes, since they often name its cause."""
        return InputError("\n".join([message, *(f"note: {note}" for note in self.notes)]))

    def _admits(self, item: Item) -> bool:
        instance = item.instance
        if not isinstance(instance, Graph):
            if self.required:
                raise InputError(f"{item} is not a graph of the family {self.required[0].name}")
            self.set_systems += 1
            return True
        if not self.ascending and not instance.is_connected():
            fault = "is not connected"
        else:
            for family in self.required:
                if not family.contains(instance):
                    fault = f"is not in the family {family.name}"
                    break
            else:
                return True
        if not self.filter:
            where = f"{item.place}: " if item.place else ""
            raise self._refusal(f"{where}{in_words(instance)} {fault}; --filter leaves such graphs out")
        self.left_out += 1
        return False


class Listing(Source):
    """Every instance of some kind with exactly, or with at most, so many vertices."""

    ascending = True
    orders: range

    def __init__(self, order: int, exactly: bool) -> None:
        super().__init__()
        self.order, self.exactly = order, exactly
        self.orders = range(order if exactly else 1, order + 1)

    def origin(self) -> dict[str, Any]:
        return {"order" if self.exactly else "up_to": self.order}

    def title(self) -> list[str]:
        return [f"order-{self.order}"] if self.exactly else []


class Members(Listing):
    def __init__(self, family: Family, order: int, exactly: bool) -> None:
        super().__init__(order, exactly)
        if order > family.max_order:
            raise InputError(
                f"the family {family.name} can be listed up to {family.max_order} vertices, not {order}; "
                "--random COUNT --order N draws larger graphs"
            )
        self.family, self.largest = family, order
        if family.rests_on_mark(order):
            self.notes.append(
                "the listing rests on the mark @hereditary, "
                f"which was confirmed up to {family.confirmed_order} vertices"
            )

    def candidates(self) -> Iterator[Item]:
        return (Item(graph) for n in self.orders for graph in self.family.members(n))

    def phrase(self) -> str:
        last = self.order
        orders = "1 vertex" if last == 1 else f"{last} vertices" if self.exactly else f"1 to {last} vertices"
        return f"the graphs of the family {self.family.name} with {orders}"

    def origin(self) -> dict[str, Any]:
        return {"source": "family", "family": self.family.name, **super().origin()}

    def title(self) -> list[str]:
        return [self.family.name, *super().title()]


class RandomMembers(Source):
    ascending = True

    def __init__(self, family: Family, count: int, order: int, seed: int) -> None:
        super().__init__()
        self.family = self.shrinks_in = family
        self.count, self.seed = count, seed
        self.order = self.largest = order

    def candidates(self) -> Iterator[Item]:
        import random

        rng = random.Random(str(self.seed))  # as an integer, a seed and its negative are the same
        return (Item(self.family.random(self.order, rng), f"draw {i + 1}") for i in range(self.count))

    def phrase(self) -> str:
        return (
            f"{plural(self.count, 'random graph')} of the family {self.family.name} "
            f"with {self.order} vertices (seed {self.seed})"
        )

    def origin(self) -> dict[str, Any]:
        draws = {"random": self.count, "order": self.order, "seed": self.seed}
        return {"source": "random", "family": self.family.name, **draws}

    def title(self) -> list[str]:
        return [self.family.name, f"random-{self.count}", f"order-{self.order}", f"seed-{self.seed}"]


class GraphFile(Source):
    def __init__(self, path: str | os.PathLike[str], format: str | None) -> None:
        super().__init__()
        self.path, self.format = os.fspath(path), format
        self.name = "standard input" if self.path == "-" else os.path.basename(self.path)

    def candidates(self) -> Iterator[Item]:
        from ballpress.verifier.formats import read_graphs

        return (Item(graph, place) for place, graph in read_graphs(self.path, self.format, note=self._note))

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def phrase(self) -> str:
        return f"the graphs in {self.name}"

    def origin(self) -> dict[str, Any]:
        return {"source": "file", "name": self.name}

    def title(self) -> list[str]:
        return ["stdin" if self.path == "-" else os.path.splitext(self.name)[0]]


class Given(Source):
    """Instances handed over by a caller."""

    def __init__(self, instances: Iterable[Instance]) -> None:
        super().__init__()
        self.instances = instances

    def candidates(self) -> Iterator[Item]:
        return (Item(instance, f"instance {i}") for i, instance in enumerate(self.instances, 1))

    def phrase(self) -> str:
        return "the given instances"

    def origin(self) -> dict[str, Any]:
        return {"source": "file", "name": "a list"}

    def title(self) -> list[str]:
        return ["list"]


class Single(Source):
    def __init__(self, instance: Instance) -> None:
        super().__init__()
        self.instance, self.largest = instance, instance.n

    def candidates(self) -> Iterator[Item]:
        yield Item(self.instance)

    def phrase(self) -> str:
        return in_words(self.instance)

    def origin(self) -> dict[str, Any]:
        return {"source": "single", "instance": encode_instance(self.instance)}

    def title(self) -> list[str]:
        import hashlib

        return [f"instance-{hashlib.sha256(repr(self.origin()).encode()).hexdigest()[:8]}"]
