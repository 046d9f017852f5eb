"""What `prove` returns: `Proved`, or a `Refuted` or `Inconclusive` that says why there is no proof."""

from __future__ import annotations

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ballpress.encodings.abstract.proof import Proof
from ballpress.verifier import exits
from ballpress.verifier.names import plural
from ballpress.verifier.reports.trial_json import encode_trial
from ballpress.verifier.reports.trial_text import table, trial_rows
from ballpress.verifier.tasks.certify.verdicts import Inconclusive, Refuted, Verdict
from ballpress.verifier.tasks.prove.attempt import Assumed, FalseAssumption, Obstacle
from ballpress.verifier.tasks.prove.case_text import case_rows, encode_case


@dataclass(frozen=True, repr=False)
class ProofVerdict(Verdict):
    """Its instances are those on which the assumptions were checked, or else a counterexample was sought."""

    graphs: str  # those that the theorem is about
    assumptions: list[Assumed]
    proof: Proof | None = None
    obstacle: Obstacle | None = None
    false_assumption: FalseAssumption | None = None
    drawn: str | None = None  # says on which random graphs the assumptions were checked as well
    lean: Path | None = None  # the file that was written

    @property
    def unproved(self) -> list[str]:
        """The names of the assumptions that are only checked on instances."""
        return [assumed.name for assumed in self.assumptions if not assumed.in_lean]

    def to_json(self) -> dict[str, Any]:
        false = self.false_assumption
        return {
            **super().to_json(),
            "assumptions": [assumed._asdict() for assumed in self.assumptions],
            "unproved": self.unproved,
            "lean": self.lean and str(self.lean),
            "open_case": self.obstacle and self.obstacle.case and encode_case(self.obstacle.case),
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
        resting = (
            f", but this rests on {plural(len(self.unproved), 'unproved lemma')}" if self.unproved else ""
        )
        return f"{self.scheme} holds on every {self.graphs}, of any size{resting}"

    def __str__(self) -> str:
        assert self.proof is not None
        queries = plural(len(self.proof.queries), "query", "queries")
        failures = plural(self.proof.failures, "way")
        rows = [("proof", f"z3 finds no model of {queries}, covering {failures} to fail")]
        if proved := [assumed for assumed in self.assumptions if assumed.in_lean]:
            rows.append(("proved in Lean", _listed(proved)))
        if unproved := [assumed for assumed in self.assumptions if not assumed.in_lean]:
            checked = f"the unproved lemmas hold on {plural(self.instances, 'instance')}: {self.scope}"
            rows.append(("unproved", _listed(unproved)))
            rows.append(("checked", "\n".join([checked, *filter(None, [self.drawn]), *self.covers])))
        if self.lean is not None:
            rows.append(("Lean file", f"{self.lean}; check it with `lean {shlex.quote(str(self.lean))}`"))
        return self._report(rows)


def _listed(assumptions: list[Assumed]) -> str:
    return "\n".join(
        f"{one.name}{'' if one.shipped else ' (your own)'}: {one.statement}" for one in assumptions
    )


class Disproved(ProofVerdict, Refuted):
    def _headline(self) -> str:
        false = self.false_assumption
        is_lemma = false is not None and false.name != self.scheme.rpartition(":")[2]
        return super()._headline() + (f"; its assumption {false.name} is false" if false and is_lemma else "")


class Unproved(ProofVerdict, Inconclusive):
    def _headline(self) -> str:
        return f"{self.scheme} was neither proved nor refuted"

    def __str__(self) -> str:
        assert self.obstacle is not None
        rows = [("no proof", self.obstacle.text)]
        rows += case_rows(self.obstacle.case) if self.obstacle.case else []
        if not self.proof or self.false_assumption:
            rows.append(("searched", f"it holds on {plural(self.instances, 'instance')} among {self.scope}"))
        rows += [("unfinished", f"{item}: {why.detail}") for item, why in self.unfinished]
        if false := self.false_assumption:
            return f"{self._report(rows)}\n\nCounterexample to {false.name}\n{table(trial_rows(false.trial))}"
        return self._report(rows)
