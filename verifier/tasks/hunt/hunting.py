"""`hunt`: measures the instances in order of size, and stops at one that exceeds the bound."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.selection import Selection, split_options
from ballpress.verifier.instances.set_systems import SetSystems
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import Kind, Spec, load
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.roles import Observer
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.hunt.catalog import QUESTIONS
from ballpress.verifier.tasks.hunt.measuring import HuntJob, Value, as_number
from ballpress.verifier.tasks.hunt.outcome import Hunt
from ballpress.verifier.tasks.hunt.question import Question
from ballpress.verifier.tasks.hunt.record import Extreme, topic
from ballpress.verifier.tasks.hunt.search.searching import run_search

QUESTION = Kind("question", Question, QUESTIONS)
WITNESSES = 3
"""Kept for each order, of the instances with the greatest value. All of them are counted."""


class _Extremes(Observer[Value]):
    def summarize(self, summary: Extreme | None, instance: Instance, result: Value) -> Extreme:
        if summary is None or as_number(result) > as_number(summary["greatest"]):
            summary = {"greatest": result, "attained": 0, "witnesses": []}
        if result == summary["greatest"]:
            summary["attained"] += 1
            if summary["attained"] <= WITNESSES:
                summary["witnesses"].append(encode_instance(instance))
        return summary

    def agrees(self, summary: Extreme | None, instance: Instance, result: Value) -> bool:
        if summary is None or encode_instance(instance) in summary["witnesses"]:
            return summary is not None and result == summary["greatest"]
        return as_number(result) <= as_number(summary["greatest"])


def source_for(question: type[Question], selection: Selection) -> Source:
    order = selection.order or selection.up_to
    if question.labels is None or order is None or selection.family is not None:
        return selection.source(question.family, binding=True)
    if selection.random is not None:
        raise InputError("--random draws graphs, and needs --family NAME")
    source = SetSystems(question.labels, order, exactly=selection.order is not None)
    source.shard = selection.shard or (0, 1)
    return source


def run_hunt(
    spec: Spec,
    selection: Selection,
    settings: Settings,
    bound: int | None,
    radius: int | None,
    search: float | None,
    seed: int | None,
) -> Hunt:
    loaded = load(spec, QUESTION)
    quantity = loaded.cls.quantity()
    bound = getattr(loaded.cls, "bound", None) if bound is None else bound
    if not isinstance(bound, int):
        raise InputError(f"{loaded.label} needs an integer as its bound; set `bound`, or give --bound")
    if radius is not None and radius < 0:
        raise InputError("--radius must not be negative")
    job = HuntJob(loaded, bound, radius)
    if search is not None:
        return run_search(job, selection, settings, search, seed or 0)
    if seed is not None and selection.random is None:
        raise InputError("--seed goes with --random or --search")
    source = source_for(loaded.cls, replace(selection, seed=seed))
    outcome = sweep(job, source, settings, lambda: topic(job), _Extremes())
    return Hunt(loaded.label, quantity, bound, radius, source.describe(), source.notes, outcome)


def hunt(
    question: Spec,
    *,
    bound: int | None = None,
    radius: int | None = None,
    search: float | None = None,
    seed: int | None = None,
    **options: Any,
) -> Hunt:
    """Look for a counterexample, by local search if `search` gives it seconds. `options` are `certify`'s."""
    if options.get("proof"):
        raise InputError("a hunt keeps no proofs; `check` proves its witnesses and counterexamples afresh")
    return run_hunt(question, *split_options(options), bound, radius, search, seed)
