"""Trying a user's own lemmas, and the claim, on random members that are too large to list."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ballpress.schemes.graph import Graph
from ballpress.verifier.families import Family
from ballpress.verifier.families.definition import NoMember
from ballpress.verifier.instances.selection import Selection, family_named
from ballpress.verifier.names import plural
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.results import Finding
from ballpress.verifier.tasks.certify.subjects import source_for
from ballpress.verifier.tasks.prove.assumptions import check_assumptions
from ballpress.verifier.tasks.prove.attempt import FalseAssumption, Found, Theorem

DRAWS = {9: 10, 10: 10, 12: 10, 15: 8, 20: 4, 25: 2, 30: 2, 40: 2}  # how many of each order
SECONDS = 60.0  # for each of them, unless the user gives a limit; a lemma with many variables may need it


class Drawn(NamedTuple):
    graphs: list[Graph]
    failure: Finding[FalseAssumption | None] | None
    sentence: str  # for a verdict, if there is no failure


def _members(family: Family) -> Iterator[Graph]:
    generator = random.Random("lemmas")
    for order, count in DRAWS.items():
        with suppress(NoMember):  # a family may have no graph of some order
            yield from (family.random(order, generator) for _ in range(count))


def try_random_members(theorem: Theorem, found: Found, selection: Selection, settings: Settings) -> Drawn:
    family = family_named(selection.family or theorem.loaded.cls.family)
    graphs = [*theorem.small_graphs[:1], *_members(family)]  # a source must not be empty after its filter
    source = source_for(theorem.loaded, Selection(graphs=graphs, family=selection.family, filter=True))
    source.shrinks_in = family if len(theorem.families) == 1 else None
    settings = replace(settings, log=None, numberings=None, timeout=settings.timeout or SECONDS)
    swept, _ = check_assumptions(theorem, found, source, settings)
    orders = [order for order in swept.by_order if order in DRAWS]
    sentence = "No random member of the family was tried."
    if orders:
        count = plural(sum(swept.by_order[order] for order in orders), "random member")
        sentence = f"They and the claim also hold on {count} with up to {max(orders)} vertices."
    if swept.unfinished:
        sentence += f" The check did not finish on one with {swept.unfinished[0].order} vertices."
    return Drawn(graphs, swept.failures[0] if swept.failures else None, sentence)
