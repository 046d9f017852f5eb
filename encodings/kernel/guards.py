"""Sets of realizable samples and choices on one instance, as BDDs or as gates.

The front end describes with these where a claim fails. Only `witness` can say that this is nowhere. A guard
is True, False, or an element of the algebra. It says nothing of assignments that are no realizable sample.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from ballpress.encodings.diagram_manager import MOST_NODES, TooLarge, diagram_manager
from ballpress.encodings.kernel.circuit import NO, YES
from ballpress.encodings.kernel.queries import SampleQuery, true_literals
from ballpress.encodings.solver import ContradictoryAssumptions, Solver
from ballpress.schemes.bits import mask_of
from ballpress.schemes.language.context import Context

Guard = Any
CHOICE_VARIABLES = 256  # they stand above those of the sample


class Guards(Protocol):
    """`bits` has the guard of each bit of the sample."""

    bits: Sequence[Guard]
    is_exact: bool  # whether `possible` is never unsure

    def both(self, a: Guard, b: Guard) -> Guard: ...

    def negate(self, guard: Guard) -> Guard: ...

    def either(self, a: Guard, b: Guard) -> Guard:
        return self.negate(self.both(self.negate(a), self.negate(b)))

    def any(self, guards: Iterable[Guard]) -> Guard: ...

    def all(self, guards: Iterable[Guard]) -> Guard:
        return self.negate(self.any(map(self.negate, guards)))

    def choose(self, where: Guard, present: Sequence[Guard]) -> Sequence[Guard]:
        """For each option, that it is taken. Wherever the choice is made, any one that is present can be."""

    def ignore(self, guard: Guard) -> None:
        """From now on `possible` and `feasible` may leave these out. `witness` does not."""

    def relevant(self, guard: Guard) -> Guard:
        """A guard that holds wherever this one is possible."""
        return True

    def possible(self, a: Guard, b: Guard) -> bool:
        """False only if they never hold together."""

    def feasible(self, a: Guard, b: Guard) -> bool:
        return self.possible(a, b)

    def witness(self, guard: Guard, asked: Sequence[Guard] = ()) -> tuple[int, list[bool]] | None:
        """A sample where the guard holds, and which of the `asked` do for the same choices."""


class Diagrams(Guards):
    """Each vertex has a variable for being in the sample, and some for its label. `order` lists the vertices
    from the top of the diagram down. Past a `budget` of nodes, `TooLarge` is raised."""

    is_exact = True

    def __init__(
        self, context: Context, order: Sequence[int], sample: int | None = None, budget: int = MOST_NODES
    ) -> None:
        n, labels, width = context.n, context.labels, 1 + (context.labels - 1).bit_length()
        self._manager = manager = diagram_manager(n, CHOICE_VARIABLES + n * width)
        self._most_nodes = manager.num_inner_nodes() + budget
        first = {vertex: CHOICE_VARIABLES + position * width for position, vertex in enumerate(order)}
        spelt = [[self._number(first[v] + 1, width - 1, label) for v in range(n)] for label in range(labels)]
        sampled = [manager.var(first[v]) for v in range(n)]
        self.bits = [sampled[v] & spelt[label][v] for label in range(labels) for v in range(n)]
        agrees = [~sampled[v] | spelt[label][v] for label in range(labels) for v in range(n)]
        self._realizable = manager.false()
        for concept in context.concepts.masks:
            within = manager.true()
            for vertex in reversed(order):
                within &= next(agrees[bit] for bit in range(vertex, n * labels, n) if concept >> bit & 1)
            self._realizable |= within
        if sample is not None:
            self.bits = [bool(sample >> bit & 1) for bit in range(n * labels)]
            self._realizable = manager.true()
        self._live = self._realizable
        self._choices: list[tuple[Guard, int]] = []  # where each is made, and the variable after its last

    def _number(self, first: int, digits: int, value: int) -> Any:
        """That so many variables spell the number."""
        result = self._manager.true()
        for digit in reversed(range(digits)):
            variable = self._manager.var(first + digit)
            result &= variable if value >> digits - 1 - digit & 1 else ~variable
        return result

    def _node(self, guard: Guard) -> Any:
        return self._manager.true() if guard is True else self._manager.false() if guard is False else guard

    def both(self, a: Guard, b: Guard) -> Guard:
        if a is True or b is False:
            return b
        if b is True or a is False:
            return a
        result = a & b
        return result if result.satisfiable() else False

    def negate(self, guard: Guard) -> Guard:
        return False if guard is True else True if guard is False else ~guard

    def either(self, a: Guard, b: Guard) -> Guard:
        if a is False or b is True:
            return b
        if b is False or a is True:
            return a
        result = a | b
        return result.valid() or result

    def any(self, guards: Iterable[Guard]) -> Guard:
        parts = []
        for guard in guards:
            if guard is True:
                return True
            if guard is not False:
                parts.append(guard)
        if len(parts) < 2:
            return parts[0] if parts else False
        waiting = iter(parts)
        for _ in range(len(parts) - 1):  # in pairs, and then pairs of those, which keeps the parts small
            parts.append(next(waiting) | next(waiting))
        return parts[-1].valid() or parts[-1]

    def choose(self, where: Guard, present: Sequence[Guard]) -> Sequence[Guard]:
        """Choices that no run makes both of use the same variables."""
        if len(present) == 1:
            return [True]
        first = max((end for other, end in self._choices if self.both(where, other) is not False), default=0)
        digits = (len(present) - 1).bit_length()
        if first + digits > CHOICE_VARIABLES:
            raise TooLarge
        self._choices.append((where, first + digits))
        taken = [self._number(first, digits, index) for index in range(len(present))]
        is_present = self.any(map(self.both, taken, present))
        allowed = self._node(self.either(self.negate(self.both(where, self.any(present))), is_present))
        is_live, self._realizable = self._live is self._realizable, self._realizable & allowed
        self._live = self._realizable if is_live else self._live & allowed
        return taken

    def ignore(self, guard: Guard) -> None:
        self._live = self._live & ~self._node(guard)

    def relevant(self, guard: Guard) -> Guard:
        return self.both(guard, self._live)

    def possible(self, a: Guard, b: Guard) -> bool:
        if self._manager.approx_num_inner_nodes() > self._most_nodes:
            raise TooLarge
        return self.both(self.relevant(a), b) is not False and self._live.satisfiable()

    def witness(self, guard: Guard, asked: Sequence[Guard] = ()) -> tuple[int, list[bool]] | None:
        if not self._realizable.satisfiable():
            raise ContradictoryAssumptions
        cube = (self._node(guard) & self._realizable).pick_cube()
        if cube is None:
            return None
        values = [(variable, bool(value)) for variable, value in enumerate(cube)]
        truths = [part if isinstance(part, bool) else part.eval(values) for part in (*self.bits, *asked)]
        return mask_of(bit for bit in range(len(self.bits)) if truths[bit]), truths[len(self.bits) :]


class Gates(Guards):
    """Literals of a circuit. Each question that needs the solver is a query of its own."""

    is_exact = False

    def __init__(self, context: Context, solver: Solver, sample: int | None = None) -> None:
        query = SampleQuery(context, solver, sample)
        self._circuit, self._solver = query.circuit, solver
        self.bits = list(map(_guard, query.bits))
        self._ignored: list[int] = []

    def both(self, a: Guard, b: Guard) -> Guard:
        return b if a is True else a if b is True else _guard(self._circuit.all((_literal(a), _literal(b))))

    def negate(self, guard: Guard) -> Guard:
        return _guard(-_literal(guard))

    def any(self, guards: Iterable[Guard]) -> Guard:
        return _guard(self._circuit.any(list(map(_literal, guards))))

    def choose(self, where: Guard, present: Sequence[Guard]) -> Sequence[Guard]:
        taken, some = self._circuit.one_of(len(present)), _literal(self.any(present))
        for option, guard in zip(taken, present):
            self._circuit.require([-some, -option, _literal(guard)])
        return list(map(_guard, taken))

    def ignore(self, guard: Guard) -> None:
        self._ignored.append(-_literal(guard))

    def possible(self, a: Guard, b: Guard) -> bool:
        return a is not False and b is not False

    def feasible(self, a: Guard, b: Guard) -> bool:
        return self.witness(self.all([a, b, *map(_guard, self._ignored)])) is not None

    def witness(self, guard: Guard, asked: Sequence[Guard] = ()) -> tuple[int, list[bool]] | None:
        literals = list(map(_literal, (*self.bits, *asked)))
        true = true_literals(self._solver(), [*self._circuit.clauses, (_literal(guard),)], literals)
        if true is None:
            return None
        truths = [literal in true for literal in literals]
        return mask_of(bit for bit in range(len(self.bits)) if truths[bit]), truths[len(self.bits) :]


def _literal(guard: Guard) -> int:
    return YES if guard is True else NO if guard is False else guard


def _guard(literal: int) -> Guard:
    return True if literal == YES else False if literal == NO else literal
