"""How `ballpress run` spells an instance and a sample. Writing and reading stand together, as inverses."""

from __future__ import annotations

import csv
import io
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.structure.embeddings import is_plane
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Trial
from ballpress.verifier.instances.codec import concept_rows, decode_instance
from ballpress.verifier.names import suggestion


def join(fields: Iterable[str]) -> str:
    """A list as one line of CSV, so that a name may hold a comma."""
    fields = list(fields)
    line = io.StringIO()
    padded = any(field != field.strip() for field in fields)
    csv.writer(line, quoting=csv.QUOTE_ALL if padded else csv.QUOTE_MINIMAL).writerow(fields)
    return line.getvalue().removesuffix("\r\n")


def split(text: str | None) -> list[str]:
    try:
        return next(csv.reader([text], skipinitialspace=True, strict=True)) if text else []
    except csv.Error as error:
        raise InputError(f"cannot read the list {text!r}: {error}") from None


def reproducing_command(trial: Trial, scheme: str, options: Mapping[str, Any]) -> str:
    """`options` are further ones by name, None where absent. With "concepts", that file has the instance."""
    instance, given = trial.instance, dict(options)
    if isinstance(instance, Graph):
        given = {"graph": instance.graph6, **given}
        given["intervals"] = instance.intervals and join(
            f"{start}:{end}" for start, end in instance.intervals
        )
        given["rotation"] = instance.rotation and join(":".join(map(str, row)) for row in instance.rotation)
    elif not given.get("concepts"):
        given = {"rows": join(concept_rows(instance)), **given}
    if instance.names and not given.get("concepts"):
        given["names"] = join(instance.names)
    if set(trial.sample.values()) <= {POSITIVE, NEGATIVE}:
        given["positive"] = join(map(instance.name, trial.positive)) or None
        given["negative"] = join(map(instance.name, trial.negative)) or None
    else:
        given["sample"] = join(f"{instance.name(v)}={label}" for v, label in sorted(trial.sample.items()))
    words = ["ballpress", "run", f"./{scheme}" if scheme.startswith("-") else scheme]
    for option, value in given.items():
        words += [] if value is None else [f"--{option}", str(value)]
    return shlex.join(words)


def read_rows(text: str) -> Instance:
    try:
        return decode_instance({"concepts": split(text)})
    except ValueError:
        raise InputError(f"--rows takes concepts as digits, such as 001,011, not {text!r}") from None


def with_structure(
    instance: Instance, names: str | None, intervals: str | None, rotation: str | None
) -> Instance:
    """The instance with the names, the interval model and the embedding that these options spell."""
    named = instance.names if names is None else split(names)
    if named is not None and not len(set(named)) == len(named) == instance.n:
        raise InputError(f"--names needs {instance.n} different names")
    if not isinstance(instance, Graph):
        if intervals is not None or rotation is not None:
            raise InputError("--intervals and --rotation go with a graph")
        return SetSystem(instance.rows, named)
    model, embedding = instance.intervals, instance.rotation
    if intervals is not None:
        ends = _numbers("--intervals", intervals, float)
        graph = Graph.from_intervals(ends) if all(len(pair) == 2 for pair in ends) else None
        if graph is None or graph.neighbours != instance.neighbours:
            raise InputError("--intervals needs START:END for each vertex, meeting as the graph's edges say")
        model = graph.intervals
    if rotation is not None:
        embedding = tuple(map(tuple, _numbers("--rotation", rotation, int)))
        _check_embedding(instance, embedding)
    return Graph(instance.neighbours, named, model, embedding)


def _numbers(option: str, text: str, kind: type) -> list[list[Any]]:
    try:
        return [[kind(number) for number in field.split(":") if number] for field in split(text)]
    except ValueError:
        raise InputError(f"{option} takes numbers joined by colons, with commas between vertices") from None


def _check_embedding(graph: Graph, rotation: tuple[tuple[int, ...], ...]) -> None:
    if [sorted(row) for row in rotation] != [members_of(near) for near in graph.neighbours]:
        raise InputError("--rotation must list the neighbours of each vertex, by number")
    if not is_plane(graph, rotation):
        raise InputError("--rotation is not a planar embedding")


def read_labels(text: str | None) -> list[tuple[str, int]]:
    pairs = [field.rpartition("=") for field in split(text)]
    if not all(equals and label.isdecimal() for _, equals, label in pairs):
        raise InputError(f"--sample takes POINT=LABEL pairs, such as 0=2,3=1, not {text!r}")
    return [(name, int(label)) for name, _, label in pairs]


def numbered_sample(instance: Instance, labeled: Iterable[tuple[Any, int]]) -> dict[int, int]:
    """From the vertices' names, which are their numbers only if the input gave no others."""
    numbers = {instance.name(v): v for v in range(instance.n)}
    sample: dict[int, int] = {}
    for vertex, label in labeled:
        name = str(vertex) if str(vertex) in numbers else str(vertex).strip()
        if name not in numbers:
            listed = (
                ", ".join(numbers) if instance.n <= 12 else f"{instance.name(0)}, {instance.name(1)}, ..."
            )
            raise InputError(f"there is no vertex {name!r}{suggestion(name, numbers) or f' among {listed}'}")
        if sample.setdefault(numbers[name], label) != label:
            raise InputError(f"the sample gives vertex {name} two labels")
    return dict(sorted(sample.items()))
