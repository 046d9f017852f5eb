"""What a hunt found, as text and as JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import msgspec

from ballpress.schemes.graph import Graph
from ballpress.verifier import exits
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.sources import in_words
from ballpress.verifier.sweeps.sweep import Sweep
from ballpress.verifier.tasks.hunt.record import SearchState

_EXIT_CODES = {"none-found": exits.OK, "refuted": exits.REFUTED, "inconclusive": exits.INCONCLUSIVE}


@dataclass(frozen=True, repr=False)
class Hunt:
    """True if it ended and found no counterexample. That covers only the instances that it measured."""

    question: str
    quantity: str
    bound: int
    radius: int | None
    covered: str
    notes: list[str]
    sweep: Sweep[int | None]

    @property
    def verdict(self) -> str:
        if self.sweep.failures:
            return "refuted"
        return "inconclusive" if self.sweep.unfinished or not self.sweep.instances else "none-found"

    @property
    def exit_code(self) -> int:
        return _EXIT_CODES[self.verdict]

    def __bool__(self) -> bool:
        return self.exit_code == exits.OK

    def to_json(self) -> dict[str, Any]:
        sweep = self.sweep
        return {
            "verdict": self.verdict,
            "question": self.question,
            "quantity": self.quantity,
            "bound": self.bound,
            "radius": self.radius,
            "instances": sweep.instances,
            "resumed": sweep.resumed,
            "by_order": {str(n): count for n, count in sweep.by_order.items()},
            "extremes": {str(n): summary for n, summary in sweep.summaries.items()},
            "counterexamples": [
                {**encode_instance(f.item.instance), "value": f.result} for f in sweep.failures
            ],
            "unfinished": [
                {**encode_instance(f.item.instance), "why": f.result.detail} for f in sweep.unfinished
            ],
        }

    def __repr__(self) -> str:
        sweep, radius = self.sweep, "" if self.radius is None else f", for radius {self.radius}"
        lines = [
            f"claim: {self.quantity} is at most {self.bound}{radius}",
            f"range: {self.covered}",
            *self._findings(),
            *(f"unfinished: {finding.item} {finding.result.detail}" for finding in sweep.unfinished),
            *([self._caveat()] if self else []),
            *(f"note: {note}" for note in self.notes),
            *([f"log: {sweep.log}"] if sweep.log else []),
        ]
        return "\n  ".join([f"{self.verdict.upper().replace('-', ' ')}: {self.question}", *lines])

    def _findings(self) -> list[str]:
        sweep = self.sweep
        lines = [f"{'order':>5} {'measured':>9} {'greatest':>9} {'attained':>9}  first witness"]
        for n, row in sweep.summaries.items():
            numbers = f"{n:>5} {sweep.by_order[n]:>9,} {_spelt(row['greatest']):>9} {row['attained']:>9,}"
            lines.append(f"{numbers}  {_name(row['witnesses'][0])}")
        for failure in sweep.failures:
            name = _name(encode_instance(failure.item.instance))
            place = f" ({failure.item.place})" if failure.item.place else ""
            lines.append(f"counterexample: {name}{place} has the value {_spelt(failure.result)}")
        return lines

    def _caveat(self) -> str:
        return "This says nothing of any instance outside that range."


@dataclass(frozen=True, repr=False)
class Search(Hunt):
    """The outcome of a local search. Its `sweep` holds only the best graph that was measured."""

    state: SearchState

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "search": msgspec.to_builtins(msgspec.structs.asdict(self.state))}

    def _findings(self) -> list[str]:
        state, lines = self.state, []
        for n, row in self.sweep.summaries.items():
            name, value = _name(row["witnesses"][0]), _spelt(row["greatest"])
            if not self.sweep.failures:
                lines.append(f"greatest value measured: {value}, on {in_words(Graph.from_graph6(name))}")
            elif state.points is None:
                lines.append(f"counterexample: {name} has the value {value}, and {n} vertices")
            else:
                lines.append(f"counterexample: {name} has a value of at least {value}, and {n} vertices")
                lines.append(f"That bound comes from the traces of its balls on the vertices {state.points}.")
        if (near := state.nearest) and not self.sweep.failures:
            lines.append(
                f"nearest: {near.traces} traces on {len(near.points)} points, of the {near.goal} that would "
                f"refute it, in {in_words(Graph.from_graph6(near.graph6))}"
            )
        return lines

    def _caveat(self) -> str:
        return "The search found no counterexample. It tried only some graphs, so there may be one."


def _name(instance: dict[str, Any]) -> str:
    return instance.get("graph6") or " ".join(instance["concepts"])


def _spelt(value: int | None) -> str:
    return "infinite" if value is None else str(value)
