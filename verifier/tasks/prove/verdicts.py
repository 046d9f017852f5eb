"""What `prove` returns: `Proved`, or a `Refuted` or `Inconclusive` that says why there is no proof."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ballpress.encodings.abstract.proof import Proof
from ballpress.verifier import exits
from ballpress.verifier.reports.trial_json import encode_trial
from ballpress.verifier.reports.trial_text import plural, table, trial_rows
from ballpress.verifier.tasks.certify.verdicts import Inconclusive, Refuted, Verdict
from ballpress.verifier.tasks.prove.assumptions import FalseAssumption
from ballpress.verifier.tasks.prove.attempt import Assumed, Obstacle


@dataclass(frozen=True, repr=False)
class ProofVerdict(Verdict):
    """Its instances are those on which the assumptions were checked, or else a counterexample was sought."""

    graphs: str  # those that the theorem is about
    assumptions: list[Assumed]
    proof: Proof | None = None
    obstacle: Obstacle | None = None
    false_assumption: FalseAssumption | None = None

    def to_json(self) -> dict[str, Any]:
        false = self.false_assumption
        return {
            **super().to_json(),
            "assumptions": [assumed._asdict() for assumed in self.assumptions],
            "queries": len(self.proof.queries) if self.proof else 0,
            "obstacle": self.obstacle and {"reason": self.obstacle.text, "line": self.obstacle.line},
            "false_assumption": false and {"name": false.name, **encode_trial(false.trial)},
        }

    def _report(self, rows: list[tuple[str, str]]) -> str:
        rows = [("claim", self.claim), *rows, *(("note", note) for note in self.notes)]
        rows += [("log", str(self.log))] if self.log else []
        return f"{self.verdict.upper()}: {self._headline()}\n{table(rows)}"


class Proved(ProofVerdict):
    verdict, exit_code = "proved", exits.OK

    def __bool__(self) -> bool:
        return True

    def _headline(self) -> str:
        given = f", given {plural(len(self.assumptions), 'assumption')}" if self.assumptions else ""
        return f"{self.scheme} holds on every {self.graphs}, of any size{given}"

    def __str__(self) -> str:
        assert self.proof is not None
        queries, failures = (
            plural(len(self.proof.queries), "query", "queries"),
            plural(self.proof.failures, "way"),
        )
        rows = [("proof", f"z3 finds no model of {queries}, covering {failures} to fail")]
        if self.assumptions:
            lines = (
                f"{name}{'' if shipped else ' (your own)'}: {text}"
                for name, text, shipped in self.assumptions
            )
            rows.append(("assumes", "\n".join(lines)))
            checked = f"the assumptions hold on {plural(self.instances, 'instance')}: {self.scope}"
            rows.append(("checked", "\n".join([checked, *self.covers])))
        return self._report(rows)


class Disproved(ProofVerdict, Refuted):
    pass


class Unproved(ProofVerdict, Inconclusive):
    def _headline(self) -> str:
        return f"{self.scheme} was neither proved nor refuted"

    def __str__(self) -> str:
        assert self.obstacle is not None
        rows = [("no proof", self.obstacle.text)]
        if not self.proof or self.false_assumption:
            rows.append(("searched", f"it holds on {plural(self.instances, 'instance')} among {self.scope}"))
        rows += [("unfinished", f"{item}: {why.detail}") for item, why in self.unfinished]
        if false := self.false_assumption:
            return f"{self._report(rows)}\n\nCounterexample to {false.name}\n{table(trial_rows(false.trial))}"
        return self._report(rows)
