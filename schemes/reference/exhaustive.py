"""Running a claim on every realizable sample of an instance, under every choice."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ballpress.schemes.language.concept_classes import ConceptClass
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.run import RECONSTRUCT
from ballpress.schemes.reference.choices import Chooser, every_way
from ballpress.schemes.reference.code_table import CodeTable
from ballpress.schemes.reference.codes import codes_within, oversize, pack
from ballpress.schemes.reference.outcomes import first_side, outcomes, repeat
from ballpress.schemes.reference.state import State
from ballpress.schemes.reference.steps import cover_tracks
from ballpress.schemes.trial import Failure


def realizable_samples(concepts: ConceptClass) -> Iterator[int]:
    """Each once, by the number of its last vertex and with the empty sample first."""
    n, holders = concepts.n, concepts.holders

    def extending(sample: int, realizing: int, below: int) -> Iterator[int]:
        yield sample
        for vertex in range(below):
            for bit in range(vertex, len(holders), n):
                if still := realizing & holders[bit]:
                    yield from extending(sample | 1 << bit, still, vertex)

    return extending(0, -1, n)


def fails(table: CodeTable, sample: int) -> bool:
    """Does some resolution of the choices fail on the sample?"""
    context = table.context
    if context.subject.any_code:
        return not any(table.serves(code, sample) for code in codes_within(context, sample))
    results = outcomes(context, first_side(context), sample)
    if context.subject.is_lemma:
        return any(results)
    for offered in dict.fromkeys(results):
        code = offered if isinstance(offered, Failure) else pack(context, offered.slots, sample, offered.info)
        if isinstance(code, Failure) or not table.serves(code, sample):
            return True
    return False


def failing_sample(
    context: Context, samples: Iterable[int] | None = None, table: CodeTable | None = None
) -> int | None:
    """The first on which the claim fails. If a call may have left something behind for the next, each sample
    is also given to objects on which nothing has run, and that must make no difference."""
    table, tried = table or CodeTable(context), []
    state, is_stateful = State(context), False
    for count, sample in enumerate(realizable_samples(context.concepts) if samples is None else samples, 1):
        has_failed = fails(table, sample)  # first, or a spot check could fill a cache with its one choice
        if count.bit_count() == 1:  # ever more rarely
            spot_check(context, sample, Random(count))
            is_stateful |= state.changed()
        if has_failed:
            return sample
        tried.append(sample)
    if is_stateful or state.changed():
        for sample in reversed(tried):
            _compare_with_fresh_objects(table, sample)
    return None


def _compare_with_fresh_objects(table: CodeTable, sample: int) -> None:
    context = table.context
    if not context.subject.any_code:
        for chooser in every_way():
            repeat(context, context.anew(), first_side(context), sample, chooser)
    while table.entries:
        code, _ = table.entries.popitem()
        for chooser in () if oversize(context, code) or context.subject.any_answer else every_way():
            repeat(context, context.anew(), RECONSTRUCT, code, chooser)


def spot_check(context: Context, sample: int, random: Random) -> Chooser | None:
    """One run with random choices, which is repeated on fresh objects. If it fails, its choices."""
    subject, chooser = context.subject, Chooser(random=random)
    if subject.any_code:
        code = next(codes_within(context, sample))
        repeat(context, context.anew(), RECONSTRUCT, code, chooser)
        return None
    result = repeat(context, context.anew(), first_side(context), sample, chooser)
    if subject.is_lemma or isinstance(result, Failure):
        return chooser if result else None
    packed = pack(context, result.slots, sample, result.info)
    if isinstance(packed, Failure) or oversize(context, packed):
        return chooser
    if subject.any_answer:
        return None
    cover_tracks(context)
    second = Chooser(random=random)
    rebuilt = repeat(context, context.anew(), RECONSTRUCT, packed, second)
    chooser.made += second.made
    return chooser if rebuilt.failure or sample & ~rebuilt.tolerated else None
