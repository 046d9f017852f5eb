"""The most vertices that any code holds. No verdict rests on this.

Each route is only asked whether some code is larger than the largest so far, and not even that once a code
has the full size. A code counts only if Python gives it, so that `largest` is never too large.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from random import Random

from ballpress.encodings.decider import Decider
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.summaries.failures import SummarizedCode, run_where
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.encodings.python.terms.walks import Walk
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import DEEPEST_TERM, EMPTY, FALSE, TRUE, Term
from ballpress.schemes.reference.choices import Chooser, every_way
from ballpress.schemes.reference.cross_check import random_sample
from ballpress.schemes.reference.exhaustive import realizable_samples
from ballpress.schemes.reference.steps import Offered, compress_once
from ballpress.schemes.trial import Reason

RANDOM_RUNS = 24  # on the first instance of each order; fewer on those of hundreds of vertices
MOST_REPLAYS = 50  # resolutions of the choices, to see whether Python gives a code as large

# To count the vertices in many slots can be far harder than to certify the scheme. So the kernel is asked
# that only if all graphs are small, and all such questions share a budget. Its unit is a run on one sample.
MANY_SLOTS, SMALL_ORDER = 8, 8
MANY_CANDIDATES = 20  # vertices that a code may hold, past which summaries do not count them
FIRST_BUDGET, BUDGET_PER_INSTANCE, COST_OF_QUERY = 20_000, 1, 40


@dataclass(frozen=True)
class CodeSizes:
    """Some code held `largest` vertices, and none held more than that or than `doubt`."""

    largest: int = 0
    doubt: int = 0
    size_binds: bool = False  # whether some instance has more vertices than the size

    @property
    def is_exact(self) -> bool:
        return self.doubt <= self.largest

    def __or__(self, other: CodeSizes) -> CodeSizes:
        largest, doubt = max(self.largest, other.largest), max(self.doubt, other.doubt)
        return CodeSizes(largest, doubt if doubt > largest else 0, self.size_binds or other.size_binds)


class Gauge:
    """Gathers the `sizes` of the codes of one scheme, over many instances, which may go up to an order."""

    def __init__(self, up_to: int = 0) -> None:
        self._up_to = up_to
        self.sizes = CodeSizes()
        self._sampled_orders: set[int] = set()
        self._budget = FIRST_BUDGET

    def saw(self, vertices: int) -> None:
        self.sizes |= CodeSizes(vertices)

    def give_up(self, context: Context) -> None:
        self.sizes |= CodeSizes(doubt=min(context.n, context.size))

    def note_size(self, context: Context) -> None:
        self._budget += BUDGET_PER_INSTANCE
        if not self.sizes.size_binds and context.n > context.size:
            self.sizes |= CodeSizes(size_binds=True)

    def may_grow(self, context: Context) -> bool:
        return self.sizes.largest < context.n and self.sizes.largest < context.size

    def on_terms(
        self, walks: Sequence[Walk], is_exact: bool, contexts: Sequence[Context], decider: Decider
    ) -> list[Context]:
        """Returns the instances on which the walks have a larger code than Python was seen to give."""
        walks, n = [walk for walk in walks if walk.reached is not None], contexts[0].n
        slots = max((len(set(walk.slots) - {EMPTY}) for walk in walks), default=0)
        if self.sizes.largest >= min(n, slots) or not self.may_grow(contexts[0]):
            return []
        self._run_at_random(contexts[0], min(n, slots))
        return self._ask_kernel(walks, slots, is_exact, contexts, decider)

    def _ask_kernel(
        self, walks: Sequence[Walk], slots: int, is_exact: bool, contexts: Sequence[Context], decider: Decider
    ) -> list[Context]:
        n = contexts[0].n
        doubtful: list[Context] = []
        while self.sizes.largest < min(n, slots) and self.may_grow(contexts[0]):
            before = self.sizes.largest
            questions = [question for walk in walks for question in _more_than(before, walk)]
            is_too_deep = any(question.formula.depth > DEEPEST_TERM for question in questions)
            if is_too_deep or (slots > MANY_SLOTS and max(n, self._up_to) > SMALL_ORDER):
                self.give_up(contexts[0])
                return []
            doubtful = []
            for context, witness in self._witnesses(questions, contexts, decider):
                self.saw(before + 1 if is_exact else 0)
                if self.confirm(context, witness) or is_exact:
                    break
                doubtful.append(context)
            else:
                break
        return doubtful

    def _witnesses(
        self, questions: Sequence[Obligation], contexts: Sequence[Context], decider: Decider
    ) -> Iterator[tuple[Context, Witness]]:
        answers = decider.witnesses(questions, contexts)
        for context in contexts if questions else ():
            if not self._can_afford(context):
                return
            queries_before = decider.queries
            witness = next(answers)
            self._budget -= COST_OF_QUERY * (decider.queries - queries_before)
            if witness:
                yield context, witness

    def _can_afford(self, context: Context) -> bool:
        """If the budget is spent, the instance is given up."""
        if self._budget <= 0:
            self.give_up(context)
        return self._budget > 0

    def on_each_sample(self, context: Context) -> None:
        context = context.with_new_objects()
        runs = ((sample, way) for sample in realizable_samples(context.concepts) for way in every_way())
        for sample, chooser in runs:
            if not (self.may_grow(context) and self._can_afford(context)):
                break
            self._budget -= 1
            self._run(context, sample, chooser)

    def on_summaries(self, m: Summaries, code: SummarizedCode) -> bool:
        """No run may fail. Returns False if the summaries have a larger code than Python was seen to give."""
        largest, candidates = self.sizes.largest, code.candidates()
        if not self.may_grow(m.context) or candidates <= largest:
            return True
        if candidates > MANY_CANDIDATES:
            self._run_at_random(m.context, m.context.size)
            if self.may_grow(m.context):
                self.give_up(m.context)
            return True
        if code.slots is not None and sum(slot is not None for slot in code.slots) <= largest:
            return True
        absent = [m.negate(guard) for guard in code.kept.values()]
        *_, counts = positions.counts(m, absent, len(absent) - largest, m.relevant())
        for count in range(min(len(absent), m.context.size), largest, -1):
            if witness := run_where(m, counts.get(len(absent) - count, False)):
                self.saw(count if m.exact else 0)
                if not m.exact:
                    self.confirm(m.context, witness)
                return self.sizes.largest >= count
        return True

    def confirm(self, context: Context, witness: Witness) -> bool:
        """Whether Python gives the sample a code that is larger than all so far."""
        before, context = self.sizes.largest, context.with_new_objects()
        for chooser in islice(every_way(witness.preferred), MOST_REPLAYS):
            self._run(context, witness.sample, chooser)
            if self.sizes.largest > before:
                return True
        return False

    def _run_at_random(self, context: Context, bound: int) -> None:
        if context.n in self._sampled_orders:
            return
        self._sampled_orders.add(context.n)
        context, random = context.with_new_objects(), Random(context.n)
        for _ in range(min(RANDOM_RUNS, 1 + 400 // context.n)):
            if self.sizes.largest < bound:
                self._run(context, random_sample(context, random), Chooser(random=random))

    def _run(self, context: Context, sample: int, chooser: Chooser) -> None:
        offered = compress_once(context, sample, chooser)
        if isinstance(offered, Offered):
            self.saw(len(set(offered.slots) - {None}))


@lru_cache(maxsize=1024)
def _more_than(count: int, walk: Walk) -> list[Obligation]:
    """That the path gives a code with more vertices."""
    assert walk.reached is not None
    slots = [slot for slot in dict.fromkeys(walk.slots) if slot is not EMPTY]
    at_least: list[Term] = [TRUE, *[FALSE] * (count + 1)]  # so many different vertices, in the slots so far
    for i, slot in enumerate(slots):
        is_new = t.conjoin([t.filled(slot), *(t.negate(t.eq(slot, earlier)) for earlier in slots[:i])])
        at_least[1:] = [t.disjoin((had, t.conjoin((fewer, is_new)))) for fewer, had in pairwise(at_least)]
    return list(walk.reached.failing(at_least[-1], Reason.TOO_LARGE))
