"""What a hunt found, as text and as JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ballpress.verifier import exits
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.sweeps.sweep import Sweep

_EXIT_CODES = {"none-found": exits.OK, "refuted": exits.REFUTED, "inconclusive": exits.INCONCLUSIVE}


@dataclass(frozen=True, repr=False)
class Hunt:
    """True if every instance was measured and none exceeds the bound."""

    question: str
    quantity: str
    bound: int
    radius: int | None
    covered: str
    notes: list[str]
    sweep: Sweep[int | None]

    @property
    def verdict(self) -> str:
        return "refuted" if self.sweep.failures else "inconclusive" if self.sweep.unfinished else "none-found"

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
            f"{self.verdict.upper().replace('-', ' ')}: {self.question}",
            f"  claim: {self.quantity} is at most {self.bound}{radius}",
            f"  range: {self.covered}",
            f"  {'order':>5} {'measured':>9} {'greatest':>9} {'attained':>9}  first witness",
        ]
        for n, row in sweep.summaries.items():
            numbers = f"{n:>5} {sweep.by_order[n]:>9,} {_spelt(row['greatest']):>9} {row['attained']:>9,}"
            lines.append(f"  {numbers}  {_name(row['witnesses'][0])}")
        for failure in sweep.failures:
            name = _name(encode_instance(failure.item.instance))
            place = f" ({failure.item.place})" if failure.item.place else ""
            lines.append(f"  counterexample: {name}{place} has the value {_spelt(failure.result)}")
        lines += [f"  unfinished: {finding.item} {finding.result.detail}" for finding in sweep.unfinished]
        if self:
            lines.append("  This says nothing of any instance outside that range.")
        lines += [f"  note: {note}" for note in self.notes]
        return "\n".join(lines + ([f"  log: {sweep.log}"] if sweep.log else []))


def _name(instance: dict[str, Any]) -> str:
    return instance.get("graph6") or " ".join(instance["concepts"])


def _spelt(value: int | None) -> str:
    return "infinite" if value is None else str(value)
