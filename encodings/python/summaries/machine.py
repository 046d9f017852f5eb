"""The interpreter on value summaries."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ballpress.encodings.kernel.guards import Guards
from ballpress.encodings.python.builtins import Model
from ballpress.encodings.python.containers.dicts import Dict, View
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Dead, Guard, PathCondition, Value
from ballpress.encodings.python.interpreter import Interpreter
from ballpress.encodings.python.summaries.cases import Cases, Truth, merge
from ballpress.encodings.python.summaries.remembered import Remembered, maker
from ballpress.encodings.python.summaries.repeats import without_repeats
from ballpress.encodings.python.values import (
    Entries,
    Symbolic,
    Unknown,
    guards_of,
    identity,
)
from ballpress.schemes.language.context import Context

FIRST_STEPS, STEPS_PER_SUBSET = 160_000, 800  # of the vertices; together, what all samples would cost
STEPS_PER_BRANCH = 8
MANY_CASES = 8
SUBSETS_ORDER = 18  # up to here, a value may have a case for each set of vertices


class Failed(BaseException):
    """Some run is known to fail, which is all that was asked."""


class Chosen(NamedTuple):
    """One free choice: where it is made, which options are there, and which one is taken."""

    side: str
    made: Guard
    present: Sequence[Guard]
    taken: Sequence[Guard]


class Summaries(Interpreter):
    """`reached` gathers the lines that some run reaches. With `every_failure`, the first is not the last."""

    def __init__(
        self,
        context: Context,
        guards: Guards,
        models: dict[Any, Model],
        reached: set[int] | None,
        every_failure: bool = False,
    ) -> None:
        super().__init__(context.subject, context.tables)
        self.context, self.guards, self.reached, self.every_failure = context, guards, reached, every_failure
        self.both, self.either, self.negate = guards.both, guards.either, guards.negate  # type: ignore[method-assign]
        self.any, self.all = guards.any, guards.all  # type: ignore[method-assign]
        self.models = models
        self.side, self.first_free_tie = "", self.place
        self.failures: list[Guard] = []
        self.chosen: list[Chosen] = []
        self.offered: Value = None  # the code, once the compressor has run
        self.vacuous = self.exits()  # the runs of a lemma on which it says nothing
        self._remembered = Remembered(self)
        self._plain_calls: dict[tuple[Any, ...], tuple[Callable[[], Value], Sequence[Value]]] = {}
        self._steps_left = FIRST_STEPS + (STEPS_PER_SUBSET << context.n)
        if context.n <= SUBSETS_ORDER:
            self.most_combinations = max(self.most_combinations, 1 << context.n)

    def close(self) -> None:
        """Let go of everything at once. The collector of cycles would take far longer to find it."""
        vars(self).clear()

    def possible(self, guard: Guard) -> bool:
        return guard is not False and self.guards.possible(self.whole(self.path), guard)

    def feasible(self, guard: Guard) -> bool:
        return guard is not False and self.guards.feasible(self.whole(self.path), guard)

    def relevant(self, path: PathCondition | None = None) -> Guard:
        return self.guards.relevant(self.whole(path or self.path))

    def decide(self, guard: Guard) -> Guard:
        return guard

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise CannotFollow("has so many cases that running each sample is quicker")

    def branch(self, guard: Guard, then: Any, otherwise: Any, argument: Any) -> Value:
        """An arm that no run takes is left out."""
        self.spend(STEPS_PER_BRANCH)
        if guard is not True and guard is not False:
            guard = self.possible(guard) and (not self.possible(self.negate(guard)) or guard)
        return super().branch(guard, then, otherwise, argument)

    merge = merge

    def condition(self, guard: Guard) -> Value:
        return guard if guard is True or guard is False else Truth(guard, self.negate)

    def shortened(self, entries: Entries, born: PathCondition) -> Entries:
        if not self.guards.is_exact:
            return entries
        return without_repeats(self, entries, self.relevant(born.nearest_active()))

    def has_no_order(self, iterable: Value) -> bool:
        for guard, case in self.cases(iterable):
            if isinstance(case, Set | Series | Dict | View) and case.unordered and self.feasible(guard):
                return len(self.collect(case).known_entries(self, any_order=True)) > 1
        return False

    def identical(self, a: Value, b: Value) -> Guard:
        if b is None and isinstance(a, Cases) and Unknown not in a.kinds:
            return self.any([guard for guard, case in a.entries if case is None])
        return super().identical(a, b)

    def apply_to_cases(self, function: Callable[..., Any], arguments: Sequence[Value]) -> Value:
        result = self._remembered.result(function, arguments)
        if result is None or (result.raises is not False and self.possible(result.raises)):
            return super().apply_to_cases(function, arguments)
        return result.value

    def interpret(
        self, function: Any, callee: Symbolic, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        """A helper that gets one unknown vertex, and nothing else unknown, is followed for each value in
        turn. Its work is then plain, and makes no guards."""
        unknown = [value for value in arguments if isinstance(value, Symbolic)]
        if keywords or self.overlays:
            return super().interpret(function, callee, arguments, keywords)
        if not unknown:
            return self._interpret_once(function, callee, arguments)
        cases = unknown[0].cases(self) if len(unknown) == 1 and unknown[0].is_scalar else ()
        if len(cases) < MANY_CASES:
            return super().interpret(function, callee, arguments, keywords)

        def call_on(plain: Value) -> Value:
            if not self.possible(True):
                raise Dead
            given = [plain if value is unknown[0] else value for value in arguments]
            return self.interpret(function, callee, given, {})

        return self.split(cases, call_on)

    def _interpret_once(self, function: Any, callee: Symbolic, arguments: Sequence[Value]) -> Value:
        """With plain arguments, a call that chooses nothing and writes nothing goes alike on every run. On a
        path that no run takes, it may go otherwise."""
        key = function, *map(identity, arguments)
        if key in self._plain_calls:
            return self._plain_calls[key][0]()
        choices, result = self.choices, super().interpret(function, callee, arguments, {})
        is_alike = self.choices == choices and self.exact and not self.overlays
        if is_alike and self.guards.is_exact and (make := maker(self, result)) and self.possible(True):
            self._plain_calls[key] = make, arguments  # which keeps their ids in use
        return result

    def fail(self, guard: Guard, error: BaseException | None = None) -> None:
        if not self.possible(guard):
            return
        if self.path.scope is not None:
            if self.feasible(guard):
                raise CannotFollow("may fail at an item that Python does not get to")
            return
        self.failures.append(self.both(self.whole(self.path), guard))
        if self.guards.is_exact and not self.every_failure:
            raise Failed
        self.guards.ignore(self.failures[-1])

    def reach(self, line: int) -> None:
        if self.reached is not None and line not in self.reached and self.feasible(True):
            self.reached.add(line)

    def _select(self, entries: Entries) -> tuple[Value, Sequence[Guard]]:
        taken = self.guards.choose(self.whole(self.path), [guard for guard, _ in entries])
        if self.subject.radius is not None and self.context.n > MANY_CASES:
            # With one radius an option says much of the sample, which rules out most later cases at once.
            taken = [self.both(option, present) for option, (present, _) in zip(taken, entries)]
        return self.merge([(guard, value) for guard, (_, value) in zip(taken, entries)]), taken

    def free_tie(self, entries: Entries) -> Value:
        self.first_free_tie = self.place if self.exact else self.first_free_tie
        self.exact = False
        return self._select(entries)[0]

    def choose(self, entries: Entries) -> Value:
        """The run is stuck where there is nothing to choose from."""
        if self.path.scope is not None:
            raise CannotFollow("makes a choice at an item that Python may not get to")
        nothing = self.negate(self.any(guards_of(entries)))
        self.fail(nothing)
        if nothing is True:
            raise Dead
        self.choices += 1
        value, taken = self._select(entries)
        self.chosen.append(Chosen(self.side, self.whole(self.path), [guard for guard, _ in entries], taken))
        return value
