"""A forward checker for proofs by reverse unit propagation (Goldberg and Novikov, 2003).

A lemma is accepted when unit propagation from its negation reaches a conflict. So every accepted
lemma follows from the input, and accepting the empty clause shows that the input has no model.
Deletions only make propagation faster: no deletion can make a false lemma pass.

This is the part of DRAT that CaDiCaL 1.9.5 writes. A step that needs the RAT rule is rejected.
"""

from collections import defaultdict
from collections.abc import Sequence

from ballpress.verifier.proofs.reading import BadProof, proof_steps


def check_refutation(clauses: Sequence[Sequence[int]], proof: bytes) -> None:
    """Returns if `proof` derives the empty clause from `clauses`; raises `BadProof` otherwise."""
    formula = _Formula()
    for clause in clauses:
        formula.add(clause)
    for number, is_deletion, clause in proof_steps(proof):
        if is_deletion:
            formula.delete(clause)
        elif not formula.implies(clause):
            raise BadProof(f"the clause on line {number} of the proof does not follow by unit propagation")
        elif clause:
            formula.add(clause)
        else:
            return
    raise BadProof("the proof ends before the empty clause")


class _Formula:
    """Clauses with two watched literals, their first two, and the literals that they force."""

    def __init__(self) -> None:
        self.true: set[int] = set()
        self.false: set[int] = set()
        self.contradictory = False
        self.watching: defaultdict[int, list[list[int]]] = defaultdict(list)
        self.copies: defaultdict[frozenset[int], list[list[int]]] = defaultdict(list)

    def add(self, literals: Sequence[int]) -> None:
        if self.contradictory or not self.true.isdisjoint(literals):
            return
        distinct = frozenset(literals)
        clause = list(distinct - self.false)
        if len(clause) < 2:
            self.contradictory = not clause or self._conflict(clause)
        else:
            self.watching[clause[0]].append(clause)
            self.watching[clause[1]].append(clause)
            self.copies[distinct].append(clause)

    def delete(self, literals: Sequence[int]) -> None:
        if copies := self.copies.get(frozenset(literals)):
            copies.pop().clear()  # the watch lists drop an emptied clause when they next meet it

    def implies(self, literals: Sequence[int]) -> bool:
        if self.contradictory or not self.true.isdisjoint(literals):
            return True
        trail = [-literal for literal in set(literals) - self.false]
        conflict = self._conflict(trail)
        self.true.difference_update(trail)
        self.false.difference_update([-literal for literal in trail])
        return conflict

    def _conflict(self, trail: list[int]) -> bool:
        """Makes the unassigned literals of `trail` true, and appends to it all that they force."""
        true, false, watching = self.true, self.false, self.watching
        true.update(trail)
        false.update([-literal for literal in trail])
        for literal in trail:
            if literal in false:
                return True
            lost = -literal
            watchers = iter(watching[lost])
            watching[lost] = staying = []
            for clause in watchers:
                if not clause:
                    continue
                other = clause[0] + clause[1] - lost
                if other in true:
                    staying.append(clause)
                    continue
                for i in range(2, len(clause)):
                    if clause[i] not in false:
                        clause[0], clause[1], clause[i] = other, clause[i], lost
                        watching[clause[1]].append(clause)
                        break
                else:
                    staying.append(clause)
                    if other in false:
                        staying += watchers
                        return True
                    true.add(other)
                    false.add(-other)
                    trail.append(other)
        return False
