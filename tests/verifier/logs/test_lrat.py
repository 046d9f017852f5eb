import random

import pytest
from cnf import pigeonhole, random_cnf, satisfiable
from hypothesis import given
from hypothesis import strategies as st

from ballpress.verifier.logs.lrat import BadRefutation, check_refutation, parse_dimacs
from ballpress.verifier.solvers import dimacs, refutation

clauses_ = st.lists(st.integers(-4, 4).filter(bool), max_size=4)


def accepts(clauses, proof):
    try:
        check_refutation(clauses, proof)
    except BadRefutation:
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


def test_a_damaged_proof_passes_only_if_each_step_follows():
    rng = random.Random(0)
    verdicts = set()
    for _ in range(300):
        clauses = random_cnf(rng, 12, 75)
        steps = [list(map(int, line.split())) for line in (refutation(clauses) or b"").splitlines()]
        if not steps:
            continue
        step = rng.choice(steps)
        place = rng.choice([i for i, word in enumerate(step) if word])
        step[place : place + 1] = rng.choice([[], [-step[place]], [rng.randint(1, 12)], [step[place]] * 2])
        verdict = accepts(clauses, "\n".join(" ".join(map(str, step)) for step in steps).encode())
        lemmas = [step[1 : step.index(0)] for step in steps]
        assert not verdict or all(
            propagates_to_conflict(clauses + lemmas[:i], {-x for x in c}) for i, c in enumerate(lemmas)
        )
        verdicts.add(verdict)
    assert verdicts == {True, False}


@given(
    st.lists(clauses_, max_size=5), st.lists(st.tuples(clauses_, st.lists(st.integers(-1, 8))), max_size=3)
)
def test_made_up_steps_refute_no_formula_with_a_model(clauses, steps):
    steps = [*steps, ([], range(1, 9))]
    lines = [
        " ".join(map(str, [i, *c, 0, *hints, 0])) for i, (c, hints) in enumerate(steps, len(clauses) + 1)
    ]
    assert not (accepts(clauses, "\n".join(lines).encode()) and satisfiable(clauses))


def test_every_step_of_a_proof_is_needed():
    lines = refutation(pigeonhole(4)).splitlines(keepends=True)
    assert not any(accepts(pigeonhole(4), b"".join(lines[:i] + lines[i + 1 :])) for i in range(len(lines)))


def test_a_truncated_proof_fails():
    proof = refutation(pigeonhole(3))
    assert not any(accepts(pigeonhole(3), proof[:end]) for end in range(len(proof) - 1))


@pytest.mark.parametrize(
    ("proof", "accepted"),
    [
        (b"c a remark\n5 1 0 1 2 0\n5 d 1 2 0\n6 0 5 3 4 0\n", True),
        (b"5 0 1 2 3 4 0\n", False),  # the first hint is not unit
        (b"5 1 0 5 0\n6 0 5 3 4 0\n", False),  # a step names itself
        (b"5 1 0 1 0\n6 0 5 3 4 0\n", False),  # no conflict
        (b"5 1 0 -3 -4 0\n6 0 5 3 4 0\n", False),  # the RAT rule
    ],
)
def test_each_rule_of_the_format(proof, accepted):
    assert accepts([[1, 2], [1, -2], [-1, 2], [-1, -2]], proof) == accepted


@pytest.mark.parametrize(
    "text", [b"", b"1 0\n", b"p cnf 1 2\n1 0\n", b"p cnf 1 1\n2 0\n", b"p cnf 1 1\n1", b"p cnf 1 1\n\xff 0\n"]
)
def test_damaged_dimacs_is_refused(text):
    with pytest.raises(BadRefutation):
        parse_dimacs(text)
