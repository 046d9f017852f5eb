"""One call of a scheme's code, and the few questions that it can put to its interpreter.

The language builds terms and asks the current `Run` only when Python needs an answer. An interpreter
subclasses `Run`. Control leaves the scheme through `Stop`, which `except Exception` cannot catch; a scheme
that catches even that changes nothing, because the ending is recorded first.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from ballpress.schemes.errors import InputError
from ballpress.schemes.language.events import Branch, Decision, Event, Failure, IfNone, Pick, Use
from ballpress.schemes.language.places import Place, calling_place, describe_error
from ballpress.schemes.logic.binding import exists, substitute
from ballpress.schemes.logic.terms import (
    BOOL,
    CODE,
    SAMPLE,
    TRUE,
    Sort,
    Term,
    conjoin,
    const,
    eq,
    implies,
    negate,
    var,
)
from ballpress.schemes.trial import Reason

if TYPE_CHECKING:
    from ballpress.schemes.language.context import Context

T = TypeVar("T")
COMPRESS, RECONSTRUCT, STATEMENT, DECLARATION = "compress", "reconstruct", "statement", "declaration"
_current: ContextVar[Run] = ContextVar("run")


class Stop(BaseException):
    """The run is over."""


class NeedsValue(BaseException):
    """Python needs the value of a candidate while a condition is being built for all of them at once."""


def current() -> Run:
    try:
        return _current.get()
    except LookupError:
        raise RuntimeError(
            "lazy values and tables work only inside the methods of a running scheme"
        ) from None


class Run:
    """`plain` runs test a set for emptiness by reading its members, and other runs by a `Decision`."""

    plain = False
    reads_freely = False  # reading the whole input tells the interpreter nothing new
    stopped = False  # it ended early
    is_over = False
    failure: Failure | None = None
    error: BaseException | None = None  # not the scheme's failure: it is raised again once the call is over
    own: frozenset[Term] = frozenset()  # the variables of this run's picks and slots
    candidates: tuple[Term, ...] = ()  # the variables of the conditions being built, outermost first
    guards: tuple[tuple[Term, dict[Term, Term]], ...] = ()  # their collections' conditions, and where at
    demanded: frozenset[Term] = frozenset()  # those whose value Python has asked for

    def __init__(self, context: Context, side: str) -> None:
        self.context = context
        self.side = side
        self.source = CODE if side == RECONSTRUCT else SAMPLE
        self.events: list[Event] = []

    def perform(self, call: Callable[[Any], T]) -> T | None:
        """Call the scheme's code on this run. The result is None if the run stopped early."""
        token = _current.set(self)
        try:
            result = call(self)
        except (InputError, MemoryError):
            raise
        except (Exception, SystemExit, Stop, NeedsValue) as error:
            if not self.stopped:
                self.stopped = True
                self.failure = Failure(Reason.RAISED, describe_error(error, self.context.subject.files))
        finally:
            _current.reset(token)
            self.is_over = True
        if self.error is not None:
            raise self.error
        return None if self.stopped else result

    def stop(self, failure: Failure | None = None, error: BaseException | None = None) -> NoReturn:
        if not self.stopped:
            self.stopped, self.failure, self.error = True, failure, error
        raise Stop

    def aside(self, work: Callable[[], T]) -> T:
        """Do the interpreter's own work. An error in it is no failure of the scheme, which cannot
        catch it."""
        try:
            return work()
        except Exception as error:
            self.stop(error=error)

    def stuck(self, place: Place, problem: str = "there is nothing to choose from") -> NoReturn:
        self.stop(Failure(Reason.STUCK, f"{place}: {problem}, in `{place.source}`"))

    def place(self) -> Place:
        return calling_place(self.context.subject.files)

    def value(self, term: Term) -> int:
        """What Python sees when it needs the term's value."""
        if term.op == "const":
            return term.data
        self.admit(term)
        if not term.free and not term.sources:
            return self.aside(lambda: self.context.constant(term))
        if not term.free and not term.height and term.sort is BOOL:
            return self._read_through(term)
        for event in self.events:
            if isinstance(event, Decision):
                if event.question is term:
                    return event.answer
                if event.question is term.negation:
                    return not event.answer
        answer = self._answer(term)
        fact = (term if answer else negate(term)) if term.sort is BOOL else eq(term, const(answer))
        self.record(Decision(term, fact, answer))
        return answer

    def _read_through(self, formula: Term) -> int:
        """A formula about given vertices, decided by reading them as plain Python would."""
        if formula.op in ("and", "or"):
            return (all if formula.op == "and" else any)(self.value(part) for part in formula.args)
        if formula.op == "not":
            return not self.value(formula.args[0])
        if formula.op == "has" and not formula.args[0].sources:
            return self.holds(formula.data[1], self.value(formula.args[0]))
        answer = self._answer(formula)
        self.record(Decision(formula, formula if answer else negate(formula), answer))
        return answer

    def admit(self, term: Term, allowed: Sequence[Term] = ()) -> None:
        """Refuse a term that this run has no business knowing."""
        if self.stopped:
            raise Stop
        foreign = term.free.difference(self.own, allowed)
        for candidate in reversed(self.candidates):
            if candidate in foreign:
                self.demanded |= {candidate}
                raise NeedsValue
        if foreign or term.sources & ~self.source:
            raise RuntimeError(f"{self.side} uses a lazy value that belongs to another call")

    def _admit_choice(self) -> None:
        """A choice inside a condition is made anew for each candidate."""
        self.admit(self.candidates[-1] if self.candidates else TRUE)

    def new_variables(self, sorts: Sequence[Sort]) -> tuple[Term, ...]:
        return tuple(var(f"{self.side}{len(self.own) + i}", sort) for i, sort in enumerate(sorts))

    def pick(self, pick: Pick, show: Callable[[Sequence[int]], str]) -> None:
        self._admit_choice()
        self.admit(pick.eligible, pick.variables)
        if pick.if_none is IfNone.VACUOUS and self.side != STATEMENT:
            raise TypeError("each() is for lemmas; a scheme takes any()")
        if pick.if_none is IfNone.VACUOUS and self.guards:
            raise TypeError("each() cannot stand inside a condition; use all() there")
        self.own |= frozenset(pick.variables)
        self.record(pick)
        self._pick(pick, show)

    def knows(self, fact: Term) -> bool:
        """Has the run already established it, in so many words?"""
        return fact is TRUE or any(_settles(event, fact) for event in self.events)

    def guard(self) -> Term:
        """That the values on which the user's functions are being called are candidates."""
        return conjoin(substitute(*guard) for guard in self.guards)

    def use(self, filled: Term) -> None:
        if not self.knows(filled):
            self.admit(filled)
            event = Use(implies(exists(self.candidates, self.guard()), filled), self.place())
            self.record(event)
            self._use(event)

    def branch(self, options: int, show: Callable[[int], str]) -> int:
        self._admit_choice()
        if not options:
            self.stuck(self.place())
        index = self._branch(options, show) if options > 1 else 0
        self.record(Branch(options, index))
        return index

    def record(self, event: Event) -> None:
        self.events.append(event)

    def holds(self, label: int | None, vertex: int) -> bool:
        """Does the sample, or the code, hold the vertex with this label, or with any if it is None?"""
        raise NotImplementedError

    def scan(self, label: int | None, among: int = -1) -> Iterator[int]:
        """The vertices in the bitmask `among` that it holds with this label, in increasing order."""
        raise NotImplementedError

    def read(self, label: int | None) -> int:
        """All those vertices, as a bitmask."""
        raise NotImplementedError

    def _answer(self, term: Term) -> int:
        raise NotImplementedError

    def _branch(self, options: int, show: Callable[[int], str]) -> int:
        raise NotImplementedError

    def _pick(self, pick: Pick, show: Callable[[Sequence[int]], str]) -> None:
        pass

    def _use(self, use: Use) -> None:
        pass


def _settles(event: Event, fact: Term) -> bool:
    if isinstance(event, Decision):
        return fact in (event.fact, *(event.fact.args if event.fact.op == "and" else ()))
    return isinstance(event, Use) and event.filled is fact
