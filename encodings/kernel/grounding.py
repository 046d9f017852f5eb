"""Terms as gates, on one instance.

A quantifier becomes one gate over its whole range. A number that depends on picks is a `Unary`: a literal
for each value that it can have, exactly one of them true. Comparisons go through a ladder over its values.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from math import prod
from typing import Any

import numpy as np

from ballpress.encodings.kernel.circuit import NO, YES, Circuit
from ballpress.encodings.solver import Undecided
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.operators import CONNECTIVES, INFINITY, MEANING, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, Term

MOST_TABULATED = 3  # variables; past this, most values are never asked for
MOST_COMBINATIONS = 1 << 20  # of the values of an operator's arguments; sums can double them at each step


class Unary:
    def __init__(self, literals: dict[int, int], ladder: Sequence[int] = ()) -> None:
        self.literals = dict(sorted(literals.items()))
        self.values = list(self.literals)
        self.ladder = ladder  # for each value, and one past the last: the number is at least that


Number = int | Unary


def cases(number: Number) -> dict[int, int]:
    """Each value that a number can have, with the literal which says that it has it."""
    return number.literals if isinstance(number, Unary) else {number: YES}


class Grounder:
    """`sample` has a literal for each bit of the sample. A free variable of a term may take any value."""

    def __init__(self, context: Context, circuit: Circuit, sample: Sequence[int]) -> None:
        self.context = context
        self.circuit = circuit
        self.sample = sample
        self.picks: dict[Term, Number] = {}
        self._bound: dict[Term, int] = {}
        self._done: dict[tuple[Any, ...], Any] = {}
        self._arrays: dict[Term, Callable[[tuple[Any, ...]], int]] = {}
        self._table = cache(lambda table: context.tabulate(table).astype(np.int64, copy=False).item)

    def ground(self, term: Term) -> Any:
        """A literal for a formula, and a `Number` for any other term."""
        op = term.op
        if op is Op.VAR:
            return self._bound[term] if term in self._bound else self._pick(term)
        if op is Op.CONST:
            return (YES if term.data else NO) if term.sort is BOOL else term.data
        if op is Op.NOT:
            return -self.ground(term.args[0])
        values = tuple(map(self._bound.get, term.free))
        if not term.asks and None not in values and len(values) <= MOST_TABULATED:
            return (self._arrays.get(term) or self._tabulate(term))(values)
        result = self._done.get((term, values))
        if result is None:
            result = self._done[term, values] = self._compute(term)
        return result

    def _tabulate(self, term: Term) -> Callable[[tuple[Any, ...]], int]:
        """A term of the graph alone, for all values of its variables at once."""
        domains = [self.context.domain(variable.sort) for variable in term.free]
        grid = np.ix_(*([*range(d.stop), *range(d.start, 0)] for d in domains))  # -1 comes last, as an index
        values = Evaluator(self.context).as_written(term, dict(zip(term.free, grid)))
        values = np.where(values, YES, NO) if term.sort is BOOL else values
        self._arrays[term] = np.broadcast_to(values, tuple(map(len, domains))).item
        return self._arrays[term]

    def _pick(self, variable: Term) -> Number:
        if variable not in self.picks:
            domain = self.context.domain(variable.sort)
            self.picks[variable] = Unary(dict(zip(domain, self.circuit.one_of(len(domain)))))
        return self.picks[variable]

    def _compute(self, term: Term) -> Any:
        circuit, op = self.circuit, term.op
        if op in CONNECTIVES:
            return (circuit.all if op is Op.AND else circuit.any)(map(self.ground, term.args))
        if op in QUANTIFIERS:
            instances = (self._instance(term, value) for value in self.context.domain(term.data.sort))
            return circuit.all(instances) if op is Op.FORALL else circuit.any(instances)
        if op is Op.LEAST:
            return self._least(term)
        arguments = list(map(self.ground, term.args))
        if op is Op.LE:
            return self._le(*arguments)
        if op is Op.EQ:
            a, b = map(cases, arguments)
            return circuit.any(circuit.all((literal, b[value])) for value, literal in a.items() if value in b)
        if op is Op.HAS:
            if not isinstance(arguments[0], Unary):
                return self._has(term.data[1], arguments[0])
            where = cases(arguments[0]).items()
            return circuit.any(circuit.all((literal, self._has(term.data[1], v))) for v, literal in where)
        if op is Op.ITE:
            return self._ite(*arguments)
        is_entry = op is Op.TABLE
        number = self._entry(term.data, *arguments) if is_entry else self._apply(MEANING[op], arguments)
        return cases(number).get(1, NO) if term.sort is BOOL else number

    def _instance(self, quantified: Term, value: int) -> int:
        self._bound[quantified.data] = value
        literal: int = self.ground(quantified.args[0])
        del self._bound[quantified.data]
        return literal

    def _least(self, term: Term) -> Number:
        circuit, ways = self.circuit, defaultdict(list)
        for value in self.context.domain(term.data.sort):
            self._bound[term.data] = value
            if (eligible := self.ground(term.args[0])) != NO:
                for key, literal in cases(self.ground(term.args[1])).items():
                    ways[key].append(circuit.all((eligible, literal)))
        del self._bound[term.data]
        ways[INFINITY].append(YES)
        least, ladder = {}, [YES]
        for key in sorted(ways):
            attained = circuit.any(ways[key])
            least[key] = circuit.all((ladder[-1], attained))
            ladder.append(circuit.all((ladder[-1], -attained)))
        return Unary(least, ladder)

    def _has(self, label: int | None, vertex: int) -> int:
        n = self.context.n
        if vertex < 0:
            return NO
        return self.circuit.any(self.sample[vertex::n]) if label is None else self.sample[label * n + vertex]

    def _entry(self, *key: Any) -> Number:
        if key not in self._done:
            self._done[key] = self._look_up(*key)
        return self._done[key]

    def _look_up(self, table: Table, *arguments: Number) -> Number:
        """A table at a picked last vertex is one of its values at given vertices, which much else shares."""
        picked = [isinstance(argument, Unary) for argument in arguments]
        if sum(picked) < 2 or not picked[-1]:
            return self._apply(self._table(table), arguments)
        ways = defaultdict(list)
        for last, chosen in cases(arguments[-1]).items():
            for value, literal in cases(self._entry(table, *arguments[:-1], last)).items():
                ways[value].append((chosen, literal))
        return self._determined(ways)

    def _apply(self, function: Callable[..., int], arguments: Sequence[Number]) -> Number:
        open_arguments = sum(isinstance(argument, Unary) for argument in arguments)
        if not open_arguments:
            return function(*arguments)
        if prod(len(cases(argument)) for argument in arguments) > MOST_COMBINATIONS:
            raise Undecided("a number that depends on the sample can take too many values")
        ways = defaultdict(list)
        literals = product(*(cases(argument).values() for argument in arguments))
        for values, way in zip(product(*map(cases, arguments)), literals):
            ways[function(*values)].append(way)
        if open_arguments > 1 or len(ways) == 1:
            return self._determined(ways)
        return Unary({value: self.circuit.any(map(self.circuit.all, found)) for value, found in ways.items()})

    def _determined(self, ways: Mapping[int, Sequence[Sequence[int]]]) -> Number:
        """The number that has a value when all the literals of one of its ways hold. Exactly one way does."""
        if len(ways) == 1:
            return next(iter(ways))
        result = dict(zip(ways, self.circuit.one_of(len(ways))))
        for value, found in ways.items():
            clauses = [[result[value], *[-literal for literal in way if literal != YES]] for way in found]
            self.circuit.clauses.extend(clauses)
        return Unary(result)

    def _ite(self, condition: int, then: Number, otherwise: Number) -> Number:
        if condition in (YES, NO):
            return then if condition == YES else otherwise
        ways = defaultdict(list)
        for guard, branch in ((condition, then), (-condition, otherwise)):
            for value, literal in cases(branch).items():
                ways[value].append(self.circuit.all((guard, literal)))
        return Unary({value: self.circuit.any(found) for value, found in ways.items()})

    def _le(self, a: Number, b: Number) -> int:
        if not isinstance(a, Unary):
            return self._at_least(b, a)
        if not isinstance(b, Unary):
            return -self._at_least(a, b + 1)
        rungs = ((-self._at_least(a, value), self._at_least(b, value)) for value in a.values)
        return self.circuit.all(map(self.circuit.any, rungs))

    def _at_least(self, number: Number, bound: int) -> int:
        if not isinstance(number, Unary):
            return YES if number >= bound else NO
        if not number.ladder:
            rungs = [NO]
            for value in reversed(number.values[1:]):
                rungs.append(self.circuit.any((rungs[-1], number.literals[value])))
            number.ladder = [YES, *reversed(rungs)]
        return number.ladder[bisect_left(number.values, bound)]
