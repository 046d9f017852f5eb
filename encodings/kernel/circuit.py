"""Boolean gates as clauses of integers. Constants are folded, and equal gates are built once."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence

YES, NO = 1, -1
"""The literals that are always true and always false."""


def at_most_one(literals: Sequence[int], new: Callable[[], int]) -> Iterator[list[int]]:
    """Sinz's sequential encoding: `earlier` is true if any literal before the present one is."""
    earlier = literals[0] if literals else NO
    for position, literal in enumerate(literals[1:], 2):
        yield [-earlier, -literal]
        if position < len(literals):
            so_far = new()
            yield from ([-earlier, so_far], [-literal, so_far])
            earlier = so_far


class Circuit:
    def __init__(self) -> None:
        self.variables = 1
        self.clauses: list[Sequence[int]] = [(YES,)]
        self._gates: dict[tuple[int, ...], int] = {}

    def new(self) -> int:
        self.variables += 1
        return self.variables

    def require(self, literals: Sequence[int]) -> None:
        """One of the literals is true."""
        if YES not in literals:
            self.clauses.append([literal for literal in literals if literal != NO] or (NO,))

    def all(self, literals: Iterable[int]) -> int:
        inputs = set()
        for literal in literals:
            if literal == NO or -literal in inputs:
                return NO
            if literal != YES:
                inputs.add(literal)
        if len(inputs) < 2:
            return inputs.pop() if inputs else YES
        key = tuple(sorted(inputs))
        gate = self._gates.get(key)
        if gate is None:
            gate = self._gates[key] = self.new()
            self.clauses.extend([(-gate, literal) for literal in key])
            self.clauses.append([gate, *[-literal for literal in key]])
        return gate

    def any(self, literals: Iterable[int]) -> int:
        return -self.all(-literal for literal in literals)

    def is_satisfied(self, false: Container[int]) -> bool:
        """Do the clauses hold when just these variables are false?"""
        return all(any((literal > 0) != (abs(literal) in false) for literal in c) for c in self.clauses)

    def one_of(self, count: int) -> list[int]:
        """New literals of which exactly one is true."""
        if count == 1:
            return [YES]
        literals = [self.new() for _ in range(count)]
        self.clauses += [literals, *at_most_one(literals, self.new)]
        return literals
