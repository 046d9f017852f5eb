"""Small formulas whose answers are known without a solver."""

import itertools


def satisfiable(clauses):
    variables = sorted({abs(x) for clause in clauses for x in clause})
    assignments = map(set, itertools.product(*[(v, -v) for v in variables]))
    return any(all(not true.isdisjoint(clause) for clause in clauses) for true in assignments)


def pigeonhole(holes):
    """One pigeon more than there are holes."""
    pigeons = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    return pigeons + [[-x, -y] for p, q in itertools.combinations(pigeons, 2) for x, y in zip(p, q)]


def random_cnf(rng, variables, clauses):
    return [[rng.choice((v, -v)) for v in rng.sample(range(1, variables + 1), 3)] for _ in range(clauses)]
