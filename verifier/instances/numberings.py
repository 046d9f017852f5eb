"""Which presentations of each graph a run takes, and how its verdict says so.

A presentation of a graph is a numbering of its vertices, with an interval model or an embedding if the claim
reads one. What is taken depends only on the graph and on what the claim is known to read, and knowing more
only adds presentations. So whichever worker gets a graph, it covers all that the claim reads on that graph.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import groupby, product
from typing import TypeVar

from ballpress.encodings.reading import EMBEDDING, MODEL, Dependence
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.structure.interval_models import Model, interval_models
from ballpress.schemes.structure.intervals import interval_model
from ballpress.schemes.structure.rotations import Rotation, all_rotations, shape_of
from ballpress.verifier.instances.renumbering import remodelled, renumbered_systems, renumberings, shuffled
from ballpress.verifier.instances.sources import Members, RandomMembers, Source

T = TypeVar("T")

SMALL_ORDER = 5  # by default, every numbering is taken up to this order: at most 120 of each graph
LARGEST_ORDER = 8  # for --numberings all: 40,320 numberings of each graph, or as many models
LARGEST_JOINT_ORDER = 6  # for every model in every numbering: the complete graph then has 518,400


class Numberings(StrEnum):
    ONE = "one"  # each graph as it comes
    ALL = "all"
    SHUFFLED = "shuffled"  # all of them for a small graph, and a random one for the others
    DRAWN = "drawn"  # likewise, for graphs that come in a random presentation already

    @classmethod
    def chosen(cls, option: str | None, source: Source) -> Numberings:
        """By default, graphs that the user gives are taken as given."""
        if option is not None:
            cls(option).admit(source.largest)
            return cls(option)
        if isinstance(source, Members):
            return cls.SHUFFLED
        return cls.DRAWN if isinstance(source, RandomMembers) else cls.ONE

    def are_exhaustive(self, order: int) -> bool:
        return self is Numberings.ALL or (self is not Numberings.ONE and order <= SMALL_ORDER)

    def admit(self, order: int, dependence: Dependence | None = None) -> None:
        """Refuse an order on which the presentations are too many to take them all."""
        if self is not Numberings.ALL:
            return
        if order > LARGEST_ORDER:
            raise InputError(
                f"--numberings all takes at most {LARGEST_ORDER} vertices, not {order}. Without that option, "
                "the verdict still says if it covers every numbering"
            )
        if dependence and dependence.jointly and order > LARGEST_JOINT_ORDER:
            structures = " and ".join(dependence.structures)
            raise InputError(
                f"--numberings all takes at most {LARGEST_JOINT_ORDER} vertices, not {order}, for a claim "
                f"that may depend both on the numbering and on the {structures}"
            )

    def presentations(
        self, instances: Sequence[Instance], dependence: Dependence
    ) -> Iterator[Iterable[Instance]]:
        """For each instance in turn, its presentations."""
        for (order, is_graph, _), group in groupby(instances, _kind):
            self.admit(order, dependence)
            if self.are_exhaustive(order):
                jointly = dependence.jointly and self is Numberings.ALL
                yield from (_every_presentation(instance, dependence, jointly) for instance in group)
            elif self is Numberings.ONE or not is_graph:
                yield from ([instance] for instance in group)
            else:
                graphs = [instance for instance in group if isinstance(instance, Graph)]
                for graph in shuffled(graphs) if self is Numberings.SHUFFLED else graphs:
                    yield [graph, *_with_random_model(graph)] if _lacks_model(graph, dependence) else [graph]

    def are_more(self, instance: Instance, known: Dependence, planned: Dependence) -> bool:
        """Whether what is now known of the claim calls for more presentations than were planned."""
        if known is planned or self is Numberings.ONE:
            return False
        if self.are_exhaustive(instance.n):
            return replace(known, caveats=planned.caveats) != planned
        return _lacks_model(instance, known) != _lacks_model(instance, planned)

    def sentences(self, dependence: Dependence, orders: Collection[int], of_graphs: bool = True) -> list[str]:
        """What a run on instances of these orders covers."""
        if not of_graphs:
            return ["Every numbering of the points was taken."] if self is Numberings.ALL else []
        if dependence.numbering:
            sentences = [self._sentence("numbering of the vertices", "in", orders)]
        else:
            sentences = [
                "Every numbering of the vertices is covered, since nothing depends on their numbers."
            ]
        aside = ", each in one numbering" if dependence.jointly and self is not Numberings.ALL else ""
        sentences += [self._sentence(name, "with", orders, aside) for name in dependence.structures]
        return [*sentences, *dependence.caveats]

    def _sentence(self, noun: str, preposition: str, orders: Collection[int], aside: str = "") -> str:
        if self is Numberings.ONE:
            return f"Each graph was taken {preposition} one {noun.replace(' the ', ' its ')}."
        if all(map(self.are_exhaustive, orders)):
            return f"Every {noun} was taken{aside}."
        if not any(map(self.are_exhaustive, orders)):
            return f"Each graph was taken {preposition} one random {noun.replace(' the ', ' its ')}."
        return f"Every {noun} was taken up to {SMALL_ORDER} vertices{aside}, and one random one above."


def _kind(instance: Instance) -> tuple[int, bool, bool]:
    is_graph = isinstance(instance, Graph)
    return instance.n, is_graph, getattr(instance, "intervals", None) is not None


def _lacks_model(instance: Instance, dependence: Dependence) -> bool:
    """An embedding that is computed is a random one, but a model that is computed is tidy."""
    return MODEL in dependence.structures and isinstance(instance, Graph) and instance.intervals is None


def _with_random_model(graph: Graph) -> list[Graph]:
    model = interval_model(graph)
    return remodelled([graph.with_intervals(model)]) if model else []


def _every_presentation(instance: Instance, dependence: Dependence, jointly: bool) -> Iterator[Instance]:
    """The instance itself, its numberings, its structures, and if `jointly`, those in every numbering."""
    if not isinstance(instance, Graph):
        yield from _distinct(renumbered_systems(instance), lambda system: system.rows)
        return
    yield instance
    if instance.intervals is not None:  # a user's own may have other ends than 0..2n-1
        instance = Graph(instance.neighbours, instance.names, interval_model(instance), instance.rotation)
    if dependence.numbering:
        _, *others = _distinct(renumberings(instance), lambda graph: graph.neighbours)
        yield from remodelled(others) if others else ()
    for read in ((MODEL,), (EMBEDDING,), (MODEL, EMBEDDING)):
        as_read = partial(_as_read, read)
        for graph in _with_every_structure(instance, read) if set(read) <= set(dependence.structures) else ():
            if jointly:
                yield from _distinct(renumberings(graph), as_read)
            elif as_read(graph) != as_read(instance):
                yield graph


def _with_every_structure(graph: Graph, structures: Collection[str]) -> Iterator[Graph]:
    """One of each set of structures that differ by an automorphism. No automorphism keeps a model."""
    models: list[Model | None] = list(interval_models(graph)) if MODEL in structures else []
    every = all_rotations(graph) if EMBEDDING in structures else ()
    rotations: list[Rotation | None] = list(every if models else _distinct(every, shape_of))
    if models or rotations:
        for model, rotation in product(models or [graph.intervals], rotations or [graph.rotation]):
            yield Graph(graph.neighbours, graph.names, model, rotation)


def _as_read(structures: Collection[str], graph: Graph) -> Hashable:
    """All that a claim which reads these structures can tell of a presentation."""
    turns = [min(row[i:] + row[:i] for i in range(len(row) or 1)) for row in graph.rotation or ()]
    return graph.neighbours, MODEL in structures and graph.intervals, EMBEDDING in structures and tuple(turns)


def _distinct(items: Iterable[T], key: Callable[[T], Hashable]) -> list[T]:
    """The first item with each key."""
    first: dict[Hashable, T] = {}
    for item in items:
        first.setdefault(key(item), item)
    return list(first.values())
