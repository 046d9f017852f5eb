"""Clauses in the two standard formats, DIMACS CNF and SMT-LIB 2."""

from collections.abc import Sequence
from itertools import chain

from ballpress.encodings.solver import Clause


class _Lines(dict[int, str]):
    """The format of a DIMACS line, by its number of literals."""

    def __missing__(self, length: int) -> str:
        self[length] = line = "%d " * length + "0\n"
        return line


_LINES = _Lines()


def dimacs(clauses: Sequence[Clause]) -> bytes:
    literals = tuple(chain.from_iterable(clauses))
    distinct = set(literals)
    if 0 in distinct:
        raise ValueError("0 is not a literal")
    header = f"p cnf {max(map(abs, distinct), default=0)} {len(clauses)}\n"
    # One format operation for the whole text is three times as fast as one join for each clause.
    return (header + "".join(map(_LINES.__getitem__, map(len, clauses))) % literals).encode()


def smtlib(clauses: Sequence[Clause]) -> str:
    """A script whose `check-sat` answers whether the clauses have a model. Variable 7 is `x7`."""
    variables = sorted({abs(literal) for clause in clauses for literal in clause})
    lines = ["(set-logic QF_UF)"]
    lines += [f"(declare-const x{variable} Bool)" for variable in variables]
    lines += [f"(assert {_disjunction(clause)})" for clause in clauses]
    return "\n".join([*lines, "(check-sat)", ""])


def _disjunction(clause: Clause) -> str:
    terms = [f"x{literal}" if literal > 0 else f"(not x{-literal})" for literal in clause]
    if len(terms) < 2:  # the standard's `or` takes two arguments or more
        return terms[0] if terms else "false"
    return f"(or {' '.join(terms)})"
