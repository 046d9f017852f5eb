"""Instances as JSON, and as the bytes that a log's digests are taken of."""

from __future__ import annotations

from itertools import chain
from typing import Any

from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.set_system import SetSystem


def encode_instance(instance: Instance) -> dict[str, Any]:
    data: dict[str, Any]
    if isinstance(instance, Graph):
        data = {"graph6": instance.graph6}
        for key, rows in (("intervals", instance.intervals), ("rotation", instance.rotation)):
            if rows is not None:
                data[key] = [list(row) for row in rows]
    else:
        data = {"concepts": concept_rows(instance)}
    if instance.names is not None:
        data["names"] = list(instance.names)
    return data


def decode_instance(data: dict[str, Any]) -> Instance:
    names = data.get("names")
    if "concepts" in data:
        return SetSystem(
            (row.strip(",").split(",") if "," in row else row for row in data["concepts"]), names
        )
    intervals = data.get("intervals") and [(start, end) for start, end in data["intervals"]]
    return Graph(Graph.from_graph6(data["graph6"]).neighbours, names, intervals, data.get("rotation"))


def concept_rows(system: SetSystem) -> list[str]:
    """One digit a point. Larger labels get commas, even a lone one."""
    if system.labels <= 10:
        return ["".join(map(str, row)) for row in system.rows]
    return [",".join(map(str, row)) + "," * (system.n == 1) for row in system.rows]


def fingerprint(instance: Instance) -> bytes:
    """One line with all that a verdict can depend on. Much quicker to make than graph6."""
    if not isinstance(instance, Graph):
        return f"concepts {instance.rows}\n".encode()
    line = b"%x " * instance.n % instance.neighbours
    if instance.intervals:
        line += b"%d:%d " * instance.n % tuple(chain.from_iterable(instance.intervals))
    if instance.rotation:
        line += f"{instance.rotation}".encode()
    return line + b"\n"
