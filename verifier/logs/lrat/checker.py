"""A checker for LRAT proofs (Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp, 2017).

Each step names the earlier clauses that, once its own literals are false, become unit in turn and end
in a conflict. So every accepted clause follows from the input, and accepting the empty clause shows
that the input has no model.

This is the part of LRAT that CaDiCaL 1.9.5 writes. A step that needs the RAT rule is rejected.
"""

from collections.abc import Sequence

from ballpress.verifier.logs.lrat.reading import BadRefutation, proof_steps


def check_refutation(clauses: Sequence[Sequence[int]], proof: bytes) -> None:
    """Returns if `proof` derives the empty clause from `clauses`; raises `BadRefutation` otherwise."""
    known = dict(enumerate(clauses, 1))
    for line, number, clause, hints in proof_steps(proof):
        if not _follows(clause, hints, known):
            raise BadRefutation(
                f"the clause on line {line} of the proof does not follow from those that it names"
            )
        if not clause:
            return
        known[number] = clause
    raise BadRefutation("the proof ends before the empty clause")


def _follows(clause: Sequence[int], hints: Sequence[int], known: dict[int, Sequence[int]]) -> bool:
    false = set(clause)
    for hint in hints:
        if hint not in known:
            return False
        unit = 0
        for literal in known[hint]:
            if literal not in false:
                if unit and unit != literal:
                    return False
                unit = literal
        if not unit:
            return True
        false.add(-unit)
    return False
