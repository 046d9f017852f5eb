"""The rules that derive weaker formulas from a given one, on all instances at once.

A counterexample names few vertices: the picks, and one that is misclassified. So "some vertex of the sample"
gets a name, and "every vertex of the sample" is said only of named vertices. What is left has no sample in
it, and has a solution whenever the given formula has one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass
from itertools import combinations, count

from ballpress.encodings.obligations import Pick
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, fresh, map_children, substitute, unbind
from ballpress.schemes.logic.elimination import projection, some
from ballpress.schemes.logic.normal_forms import cases_of, clauses_of, constraints_of, either_way, propagate
from ballpress.schemes.logic.operators import BINDERS, CONNECTIVES, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import LABEL, LARGEST_TREE, TRUE, VERTEX, Sort, Term

_SEAL = object()
Instances = Callable[[Term, Mapping[Term, Term]], Sequence[Term] | None]
"""From a universal formula and the labels of the vertices at hand: where to state it, or None to keep it."""


@dataclass(frozen=True)
class Reduction:
    """Wherever the premise has a solution, so has one of the cases. Only `Consequences` can make one.

    With a `target`, this holds only for samples that such a concept realizes.
    """

    seal: InitVar[object]
    premise: Term
    target: Pick | None
    cases: tuple[Term, ...]

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("a reduction is made by the rules of `Consequences` only")


class Consequences:
    """A growing set of facts, such that each solution of the premise extends to a solution of them all.

    Each rule returns the fact that it adds. A formula that is not yet a fact counts as `TRUE`.
    """

    def __init__(self, premise: Term, target: Pick | None = None) -> None:
        self._premise = premise
        self._target = target if target and premise.free.isdisjoint(target.variables) else None
        self._facts: set[Term] = set()
        self._variables: set[Term] = set()
        self._add(premise)
        self._add(self._target.definition if self._target else TRUE)

    def _add(self, fact: Term) -> Term:
        self._facts.update(t.conjuncts(fact))
        self._variables |= fact.free
        return fact

    def _known(self, formula: Term) -> Term:
        return formula if self._facts.issuperset(t.conjuncts(formula)) else TRUE

    def _new_variable(self, stem: str, sort: Sort) -> Term:
        variable = next(v for i in count() if (v := t.var(f"{stem}{i}", sort)) not in self._variables)
        self._variables.add(variable)
        return variable

    def restrict(self, pick: Pick, condition: Term) -> Term:
        """If the pick has no candidate, then none meets the condition, whose vertices must be variables."""
        named = condition.free.union(filter(t.is_vertex, t.subterms([condition]))).difference(pick.variables)
        if named - self._variables or self._known(t.negate(exists(pick.variables, pick.inhabited))) is TRUE:
            return TRUE
        return self._add(t.negate(some(pick.variables, t.conjoin((condition, pick.inhabited)))))

    def specialize(self, universal: Term, variable: Term) -> Term:
        """What is true of every vertex is true of this one."""
        if self._known(universal).op is not Op.FORALL or variable not in self._variables:
            return TRUE
        is_vertex = variable.sort is universal.data.sort is VERTEX
        return self._add(substitute(universal.args[0], {universal.data: variable})) if is_vertex else TRUE

    def distinguish(self, condition: Term) -> Term:
        """The condition holds, or it does not."""
        return self._add(either_way(condition)) if self._variables.issuperset(condition.free) else TRUE

    def name_witnesses(self, fact: Term) -> Term:
        """Give a new variable to each vertex that the fact says exists in the sample."""

        def name(formula: Term) -> Term:
            if formula.op is Op.EXISTS and formula.asks:
                return name(unbind(formula, self._new_variable("witness", formula.data.sort))[1])
            if formula.op in CONNECTIVES and formula.height:
                return t.rebuild(formula, [name(part) for part in formula.args])
            return formula

        return self._add(name(self._known(fact))) if fact.size <= LARGEST_TREE else self._known(fact)

    def project(self, variable: Term, facts: Iterable[Term]) -> Term:
        """What the facts say of the other variables."""
        body = t.conjoin(map(self._known, facts))
        return self._add(projection(variable, body)) if variable in body.free else body

    def propagate(self, facts: Iterable[Term]) -> Term:
        """The conjunction of the facts, each simplified by the others."""
        return self._add(propagate(map(self._known, facts)))

    def keep(self, facts: Iterable[Term]) -> Reduction:
        """One case, which forgets all other facts."""
        return Reduction(_SEAL, self._premise, self._target, (t.conjoin(map(self._known, facts)),))

    def split(self, fact: Term, others: Iterable[Term]) -> Reduction:
        """A case for each of the `cases_of` the fact, together with the other facts."""
        kept = t.conjoin(map(self._known, others))
        cases = tuple(t.conjoin((kept, case)) for case in cases_of(self._known(fact)))
        return Reduction(_SEAL, self._premise, self._target, cases)


class Relaxation:
    """The rules that take the sample out of facts. They add what they derive to the consequences.

    Each vertex that the facts ask the sample about gets a label: a constant if a fact gives it, and otherwise
    a new variable, which is -1 outside the sample. The label of an empty slot is never looked at.
    """

    def __init__(self, consequences: Consequences, facts: Iterable[Term], instances: Instances) -> None:
        self._consequences, self._instances = consequences, instances
        self._facts = [consequences._known(fact) for fact in facts]
        self._labels = {v: consequences._new_variable("label", LABEL) for v in t.mentioned(self._facts)}
        self._sampled: set[Term] = set()  # the vertices that are in the sample unless they are empty
        self._exactly: dict[Term, Term] = {}
        for part in (part for fact in self._facts for part in t.conjuncts(fact)):
            atom = part.args[1] if part.op is Op.OR and len(part.args) == 2 else part
            if atom.op is Op.HAS and part in (atom, t.implies(t.filled(atom.args[0]), atom)):
                vertex, label = atom.args[0], atom.data[1]
                self._sampled.add(vertex)
                if label is not None and self._labels[vertex].op is Op.VAR:
                    self._labels[vertex] = t.const(label)
        self.labels = dict(self._labels)

    def relax(self, fact: Term, at: Sequence[Term], bounded: bool = False) -> list[Term]:
        """Constraints without the sample, in which "every vertex of the sample" speaks of those `at`.

        A vertex that must be in the sample under a quantifier cannot be named. It is then any vertex, or if
        `bounded`, any that the facts allow in the sample.
        """
        fact = self._consequences._known(fact)
        if fact.asks and fact.size > LARGEST_TREE:
            return []
        weaker = self._weaken(fact, [vertex for vertex in at if vertex in self.labels], bounded)
        return list(map(self._consequences._add, constraints_of(weaker)))

    def congruences(self, vertices: Sequence[Term]) -> list[Term]:
        """Two names for one vertex have one label."""
        facts = []
        for a, b in combinations([v for v in vertices if v in self.labels and not v.asks], 2):
            same = t.conjoin((t.filled(a), t.eq(a, b)))
            facts.append(self._consequences._add(t.implies(same, t.eq(self._labels[a], self._labels[b]))))
        return facts

    def memberships(self) -> list[Term]:
        """A vertex that is in the sample has some label."""
        labels = [label for vertex, label in self._labels.items() if vertex in self._sampled]
        return [self._consequences._add(t.le(t.ZERO, label)) for label in labels]

    def _has(self, label: int | None, vertex: Term) -> Term:
        actual = self._labels[vertex]
        if label is None:
            return t.conjoin((t.filled(vertex), TRUE if vertex in self._sampled else t.le(t.ZERO, actual)))
        return t.conjoin((t.filled(vertex), t.eq(actual, t.const(label))))

    def _weaken(self, formula: Term, at: Sequence[Term], bounded: bool) -> Term:
        if not formula.asks:
            return formula
        if not formula.height and not self._exact(formula).asks:
            return self._exact(formula)
        if formula.op is Op.FORALL and t.is_vertex(formula.data):
            chosen = self._instances(formula, {vertex: self._labels[vertex] for vertex in at})
            if chosen is not None:
                bodies = {v: substitute(formula.args[0], {formula.data: v}) for v in chosen if v in at}
                return t.conjoin(t.implies(t.filled(v), self._weaken(bodies[v], at, bounded)) for v in bodies)
        if formula.op in CONNECTIVES or formula.op in QUANTIFIERS:
            return map_children(formula, lambda part: self._weaken(part, at, bounded))
        if not self._exact(formula).asks:
            return self._exact(formula)
        if bounded and formula.op is Op.HAS and formula.data[1] is not None and not formula.args[0].asks:
            return self._may_have(formula.data[1], formula.args[0], at)
        return TRUE

    def _exact(self, term: Term) -> Term:
        """An equal term, with the labels of the named vertices put in."""
        if not term.asks or term.op in BINDERS:
            return term
        if term not in self._exactly:
            if term.op is Op.HAS and term.args[0] in self._labels:
                self._exactly[term] = self._exact(self._has(term.data[1], term.args[0]))
            else:
                self._exactly[term] = map_children(term, self._exact)
        return self._exactly[term]

    def _may_have(self, label: int, vertex: Term, at: Sequence[Term]) -> Term:
        """What the facts say of any vertex of the sample with this label."""
        member = fresh(VERTEX)
        self._labels[member] = t.const(label)
        weaker = [self._weaken(f, [*at, member], False) for f in self._facts if f.size <= LARGEST_TREE]
        del self._labels[member]
        parts = [part for part in clauses_of(t.conjoin(weaker)) if member in part.free and not part.height]
        return t.conjoin((t.filled(vertex), substitute(t.conjoin(parts), {member: vertex})))
