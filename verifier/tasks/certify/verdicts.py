"""What `certify` and `run` return. Each prints as the command does, and draws itself in Jupyter."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from ballpress.encodings.code_sizes import CodeSizes
from ballpress.schemes.trial import Trial
from ballpress.verifier import exits
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.sources import Item, in_words
from ballpress.verifier.loading import Loaded
from ballpress.verifier.names import plural
from ballpress.verifier.reports.trial_json import encode_trial
from ballpress.verifier.reports.trial_text import table, trial_rows
from ballpress.verifier.tasks.certify.groups import groups_of, spell_lines
from ballpress.verifier.workers.job import Unfinished


class _Shown:
    def __repr__(self) -> str:
        return str(self)

    def _picture(self) -> Trial | None:
        return None

    def _repr_html_(self) -> str:
        import html

        from ballpress.verifier.drawing import svg

        trial = self._picture()
        return f"<pre>{html.escape(str(self))}</pre>" + (svg(trial) if trial else "")


@dataclass(frozen=True, repr=False)
class Run(_Shown):
    """One sample taken through a scheme. False if it fails, and then it is a counterexample."""

    trial: Trial
    loaded: Loaded
    radius: int | None
    family: str | None  # if one was given in place of the claim's own
    command: str | None  # reproduces it; None for a class that has no file
    place: str = ""
    lines: tuple[str, ...] = ()  # those that it takes, such as "mine.py:12", if it is one of several failures

    def __bool__(self) -> bool:
        return self.trial.reason is None

    def draw(
        self,
        path: str | os.PathLike[str],
        *,
        legend: bool = True,
        caption: bool = True,
        positions: Any = None,
    ) -> None:
        """Write a picture; the suffix says whether SVG, PNG, PDF or TikZ. See docs/pictures.md."""
        from ballpress.verifier.drawing import draw

        draw(self.trial, Path(path), legend=legend, caption=caption, positions=positions)

    def to_json(self) -> dict[str, Any]:
        return {**encode_trial(self.trial), "place": self.place or None, "command": self.command}

    def steps(self) -> str:
        rows = [("found at", self.place)] if self.place else []
        rows += trial_rows(self.trial)
        return table(rows + ([("reproduce", self.command)] if self.command and not self else []))

    def __str__(self) -> str:
        if self:
            return f"PASSED: {self.loaded.label} is right on this sample, whatever it chooses\n{self.steps()}"
        return f"FAILED: {self.loaded.label} is wrong on this sample\n{self.steps()}"

    def _picture(self) -> Trial:
        return self.trial


@dataclass(frozen=True, repr=False)
class Verdict(_Shown):
    """`Certified`, `Refuted` or `Inconclusive`. Only the first is true."""

    verdict: ClassVar[str]
    exit_code: ClassVar[int]

    scheme: str
    claim: str  # such as "size 4, proper, labeled, all balls"
    declarations: dict[str, Any]
    scope: str  # the instances that were asked for
    covers: list[str]  # further sentences on what the verdict covers
    family: str | None
    by_order: dict[int, int]
    resumed: int
    left_out: int
    counterexamples: list[Run]
    unfinished: list[tuple[Item, Unfinished]]
    unreached: list[tuple[int, str]] | None  # lines of a user's file, with their text; None if not known
    notes: list[str]
    log: Path | None
    sizes: CodeSizes | None = field(default=None, kw_only=True)  # of a certified scheme's codes, if known

    @property
    def instances(self) -> int:
        return sum(self.by_order.values())

    @property
    def largest_code(self) -> int | None:
        """The most vertices that any code of a certified scheme held. None if that is not known exactly."""
        return self.sizes.largest if self.sizes and self.sizes.is_exact else None

    def __bool__(self) -> bool:
        return False

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "scheme": self.scheme,
            "instances": self.instances,
            "by_order": {str(n): count for n, count in self.by_order.items()},
            "counterexamples": [run.to_json() for run in self.counterexamples],
            "groups": [
                {"reason": first.trial.reason, "lines": list(first.lines), "counterexamples": positions}
                for first, positions, _ in groups_of(self.counterexamples)
            ],
            "largest_code": self.largest_code,
            "resumed": self.resumed,
            "left_out": self.left_out,
            "unfinished": [
                {
                    **encode_instance(item.instance),
                    "place": item.place or None,
                    "reason": why.reason,
                    "detail": why.detail,
                }
                for item, why in self.unfinished
            ],
            "family": self.family,
            "declarations": self.declarations,
            "covers": [self.scope, *self.covers],
            "unreached_lines": None if self.unreached is None else [line for line, _ in self.unreached],
            "notes": self.notes,
            "log": self.log and str(self.log),
        }

    def _headline(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        rows = [("claim", self.claim), ("instances", self.scope)]
        if self.by_order:
            counts = ", ".join(f"{n}: {count:,}" for n, count in self.by_order.items())
            rows.append(("checked", f"{self.instances:,} (by order {counts})"))
        if self.sizes:
            bound = "" if self.sizes.is_exact else "at least "
            rows.append(("largest code", bound + plural(self.sizes.largest, "vertex", "vertices")))
        rows += [("covers", "\n".join(self.covers))] if self and self.covers else []
        rows += [("unfinished", f"{item}: {why.detail}") for item, why in self.unfinished]
        if self.unreached:
            lines = "".join(f"\nline {line}: {text}" for line, text in self.unreached)
            rows.append(("never reached", f"no sample ran these lines, so they were not checked:{lines}"))
        rows += [("note", note) for note in self.notes]
        if self.log:
            rows.append(
                ("log", f"{self.log}" + (f" ({self.resumed:,} resumed from it)" if self.resumed else ""))
            )
        parts = [f"{self.verdict.upper()}: {self._headline()}\n{table(rows)}"]
        return "\n\n".join([*parts, *self._counterexamples()])

    def _counterexamples(self) -> Iterator[str]:
        groups = groups_of(self.counterexamples)
        for first, positions, own_lines in groups:
            title, steps = "Counterexample", first.steps()
            if len(self.counterexamples) > 1:
                which = f"the smallest of {len(positions):,}" if positions[1:] else "the only one"
                title += f": {which} with this reason and these lines"
                words = "besides those that every group takes: " if groups[1:] else ""
                lines = words + (spell_lines(own_lines) or "none") if first.lines else "not known"
                steps = f"{table([('lines taken', lines)])}\n{steps}"
            yield f"{title}\n{steps}"


class Certified(Verdict):
    verdict, exit_code = "certified", exits.OK

    def __bool__(self) -> bool:
        return True

    def _headline(self) -> str:
        return (
            f"{self.scheme} holds on {plural(self.instances, 'instance')}, for every sample and every choice"
        )


class Refuted(Verdict):
    verdict, exit_code = "refuted", exits.REFUTED

    @property
    def counterexample(self) -> Run:
        """A smallest one."""
        return self.counterexamples[0]

    def _headline(self) -> str:
        smallest = in_words(self.counterexample.trial.instance)
        others = len(self.counterexamples) - 1
        return f"{self.scheme} fails on {smallest}" + (
            f", and on {plural(others, 'other')}" if others else ""
        )

    def _picture(self) -> Trial:
        return self.counterexample.trial


class Inconclusive(Verdict):
    verdict, exit_code = "inconclusive", exits.INCONCLUSIVE

    def _headline(self) -> str:
        return f"{self.scheme} was not decided on {plural(len(self.unfinished), 'instance')}"
