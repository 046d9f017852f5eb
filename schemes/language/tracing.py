"""Turning a user's function on candidates into terms.

The function is called once, on variables. If it needs a candidate's value (an `if`, an index, a hash)
or raises, it is called again on each candidate in turn, and the results are put into a table.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.language.run import NeedsValue, Run, current
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import ZERO, Term, arithmetic, const, select, var

Convert = Callable[[list[Any], bool], list[tuple[Term, ...]]]
"""Turns what the function returned into equally long tuples of terms. The flag says that there is one
result for all candidates; it may then raise, to be given one for each."""


def trace(
    call: Callable[[Sequence[Term]], Any], variables: Sequence[Term], guard: Term, convert: Convert
) -> tuple[Term, ...]:
    """What `call` gives for the variables. It matters only for the values that satisfy `guard`."""
    run = current()
    candidates = tuple(var(f"?c{len(run.candidates) + i}", v.sort) for i, v in enumerate(variables))
    outer = run.candidates, run.guards
    try:
        run.candidates, run.guards = (
            (*outer[0], *candidates),
            (*outer[1], (guard, dict(zip(variables, candidates)))),
        )
        terms = _at_once(run, call, candidates, convert)
        run.candidates, run.demanded = outer[0], run.demanded.difference(candidates)
        if terms is None:
            terms = _one_by_one(run, call, candidates, convert)
    finally:
        run.candidates, run.guards = outer
    return tuple(substitute(term, dict(zip(candidates, variables))) for term in terms)


def _at_once(
    run: Run, call: Callable[[Sequence[Term]], Any], candidates: tuple[Term, ...], convert: Convert
) -> tuple[Term, ...] | None:
    try:
        terms = convert([call(candidates)], True)[0]
    except NeedsValue:
        if run.demanded.isdisjoint(candidates):
            raise
        return None
    except (InputError, MemoryError):
        raise
    except Exception:
        return None
    return terms if run.demanded.isdisjoint(candidates) else None


def _one_by_one(
    run: Run, call: Callable[[Sequence[Term]], Any], candidates: tuple[Term, ...], convert: Convert
) -> tuple[Term, ...]:
    run.context.touch()
    *outer_guards, (guard, variables) = run.guards
    domains = [run.context.domain(candidate.sort) for candidate in candidates]
    results = {}
    combinations = list(product(*domains))
    for position, values in enumerate(combinations):
        terms = [const(value, candidate.sort) for value, candidate in zip(values, candidates)]
        run.guards = (*outer_guards, (guard, dict(zip(variables, terms))))
        try:
            results[position] = call(terms)
        except (InputError, MemoryError):
            raise
        except Exception:
            # An error on a value that is no candidate is no error.
            if run.value(run.guard()):
                raise
    converted = dict(zip(results, convert(list(results.values()), False)))
    filler = next(iter(converted.values())) if converted else convert([False], False)[0]
    index = ZERO
    for candidate, domain in zip(candidates, domains):
        offset = arithmetic(Op.SUB, candidate, const(domain.start))
        index = (
            offset
            if index is ZERO
            else arithmetic(Op.ADD, arithmetic(Op.MUL, index, const(len(domain))), offset)
        )
    rows = [converted.get(position, filler) for position in range(len(combinations))]
    return tuple(select(index, column) for column in zip(*rows))
