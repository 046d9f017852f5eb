import random

import pytest
from cnf import pigeonhole, random_cnf, satisfiable
from hypothesis import given
from hypothesis import strategies as st

from ballpress.verifier.proofs import BadProof, check_refutation, parse_dimacs
from ballpress.verifier.solvers import dimacs, refutation

clauses_ = st.lists(st.integers(-4, 4).filter(bool), max_size=4)


def accepts(clauses, proof):
    try:
        check_refutation(clauses, proof)
    except BadProof:
        return False
    return True


def propagates_to_conflict(clauses, true):
    while not any(-x in true for x in true):
        open_ = [{x for x in c if -x not in true} for c in clauses if true.isdisjoint(c)]
        units = [c for c in open_ if len(c) < 2]
        if not units or not units[0]:
            return bool(units)
        true |= units[0]
    return True


@given(st.lists(clauses_, max_size=12))
def test_exactly_the_unsatisfiable_formulas_have_a_proof_that_checks(clauses):
    proof = refutation(clauses)
    assert (proof is None) == satisfiable(clauses)
    assert accepts(clauses, proof or b"0\n") == (proof is not None)
    assert parse_dimacs(dimacs(clauses)) == clauses


def test_a_proof_of_several_slices_checks_and_prints_nothing(capfd):
    assert accepts(pigeonhole(7), refutation(pigeonhole(7)))
    assert accepts([[1], [-1]], refutation([[1], [-1]]))
    assert capfd.readouterr() == ("", "")


def test_no_proof_refutes_a_formula_with_a_model():
    clauses = pigeonhole(4)
    proof = refutation(clauses)
    for i in range(len(clauses)):  # the formula is minimally unsatisfiable
        assert not accepts(clauses[:i] + clauses[i + 1 :], proof)


def test_damaged_proofs_are_judged_as_by_the_definition():
    rng = random.Random(0)
    verdicts = set()
    for _ in range(150):
        clauses = random_cnf(rng, 14, 75)
        lines = (refutation(clauses) or b"1 0\n2 0\n0\n").splitlines()
        lemmas = [[int(x) for x in line.split()[:-1]] for line in lines if not line.startswith(b"d")]
        lemmas[rng.randrange(len(lemmas))][:1] = [rng.choice((-1, 1)) * rng.randint(1, 15)]
        lemmas.append([])
        expected = all(
            propagates_to_conflict(clauses + lemmas[:i], {-x for x in c}) for i, c in enumerate(lemmas)
        )
        assert accepts(clauses, dimacs(lemmas).split(b"\n", 1)[1]) == expected
        verdicts.add(expected)
    assert verdicts == {True, False}


def test_a_truncated_proof_fails():
    proof = refutation(pigeonhole(3))
    assert not any(accepts(pigeonhole(3), proof[:end]) for end in range(len(proof) - 1))


def test_deleting_a_clause_does_not_let_its_negation_in():
    assert not accepts([[1], [1, 2]], b"d 1 0\nd 1 2 0\n-1 0\n0\n")


@pytest.mark.parametrize(
    "text", [b"", b"1 0\n", b"p cnf 1 2\n1 0\n", b"p cnf 1 1\n2 0\n", b"p cnf 1 1\n1", b"p cnf 1 1\n\xff 0\n"]
)
def test_damaged_dimacs_is_refused(text):
    with pytest.raises(BadProof):
        parse_dimacs(text)
