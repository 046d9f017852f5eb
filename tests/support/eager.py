"""The eager encoding of "is there a scheme of size k?", straight from the definition."""

from itertools import combinations, product


def subsets(items, most):
    return [part for j in range(most + 1) for part in combinations(items, j)]


def eager_enough(system, rules, size):
    from pysat.card import CardEnc
    from pysat.formula import IDPool
    from pysat.solvers import Cadical195

    hypotheses = system.rows if rules.proper else list(product(range(system.labels), repeat=system.n))
    samples = {sample for row in system.rows for sample in subsets(list(enumerate(row)), system.n)}
    pool, options = IDPool(), {}
    with Cadical195() as solver:
        for sample in sorted(samples):
            agreeing = [i for i, h in enumerate(hypotheses) if all(h[x] == label for x, label in sample)]
            kept = sample if rules.labeled else [x for x, _ in sample]
            clause = []
            for code in product(subsets(kept, size), range(2**rules.bits)):
                variables = [pool.id((code, i)) for i in agreeing]
                options.setdefault(code, set()).update(variables)
                clause += variables
            solver.add_clause(clause)
        for variables in options.values():
            solver.append_formula(CardEnc.atmost(sorted(variables), 1, vpool=pool).clauses)
        return solver.solve()


def finish(steps):
    """The answer of one of the searches that pause."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value
