"""Paths that made no lazy step: each is a box of samples with one code."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.obligations import Witness
from ballpress.encodings.python.code_table import CodeTable
from ballpress.encodings.python.explorer import Path
from ballpress.encodings.python.obligations import branches_of
from ballpress.encodings.python.plain_queries import Box, PlainQuery
from ballpress.schemes.bits import members_of
from ballpress.schemes.language.calls import Offer
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Branch
from ballpress.schemes.language.run import COMPRESS, STATEMENT
from ballpress.schemes.logic.terms import FALSE, TRUE, Term


def break_boxes(paths: Sequence[Path], table: CodeTable, query: PlainQuery | None) -> Witness | None:
    """A sample in one of the boxes that its code does not serve: by the query if one is given."""
    context = table.context
    table.reached.update(*{path.lines for path in paths})
    served = [_served(path, table) for path in paths]
    if query is None:
        found = _first_broken(context, paths, served)
    else:
        found = query.break_box([(Box(p.required, p.forbidden), mask) for p, mask in zip(paths, served)])
    if found is None:
        return None
    side = STATEMENT if context.subject.is_lemma else COMPRESS
    return Witness(found[1], dict(branches_of(side, paths[found[0]].events)))


def is_box(path: Path) -> bool:
    if path.events and not all(type(event) is Branch for event in path.events):
        return False
    result = path.result
    if type(result) is not Offer:
        return result in (None, TRUE, FALSE)
    return Term not in map(type, result.slots) and type(result.info) is int


def _served(path: Path, table: CodeTable) -> int | None:
    """The bitmask of the largest sample that is served on a plain path, or None if none is."""
    if path.failure is not None or path.result is FALSE:
        return None
    if path.result is None or path.result is TRUE:
        return -1
    return table.offered(path.result.slots, path.required, path.result.info)


def _first_broken(
    context: Context, paths: Sequence[Path], served: Sequence[int | None]
) -> tuple[int, int] | None:
    """What `SampleQuery.break_box` asks, by bitmasks: one unserved bit is enough, if a concept allows it."""
    holders = context.concepts.holders
    everything = (1 << len(holders)) - 1
    for i, (path, mask) in enumerate(zip(paths, served)):
        if mask is None or path.required & ~mask:
            return i, path.required
        unserved = everything & ~(mask | path.forbidden)
        for bit in members_of(unserved) if unserved else ():
            if path.alive & holders[bit]:
                return i, path.required | 1 << bit
    return None
