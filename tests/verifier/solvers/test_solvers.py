import ctypes
import itertools
import platform
import random
import subprocess
import sys

import pytest
from cnf import pigeonhole, random_cnf, satisfiable
from hypothesis import given
from hypothesis import strategies as st

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.verifier import certify, prove
from ballpress.verifier.solvers import SOLVERS, dimacs, refutation, smtlib, solver, solver_version, z3_query
from ballpress.verifier.solvers.cadical import CadicalQuery

each_solver = pytest.mark.parametrize("name", SOLVERS)
formulas = st.lists(st.lists(st.integers(-5, 5).filter(bool), max_size=4), max_size=8)


def model_of(name, clauses, wanted):
    query = solver(name)()
    query.add(clauses)
    return query.solve(wanted)


@each_solver
@given(batches=st.lists(formulas, min_size=1, max_size=4))
def test_incremental_answers_agree_with_truth_tables(name, batches):
    query = solver(name)()
    for i, batch in enumerate(batches, 1):
        query.add(batch)
        clauses = list(itertools.chain(*batches[:i]))
        model = query.solve(range(1, 8))
        assert (model is not None) == satisfiable(clauses)
        if model is not None:
            assert all(any(model[abs(x) - 1] == (x > 0) for x in clause) for clause in clauses)
            occurring = {abs(x) for clause in clauses for x in clause}
            assert not any(model[v - 1] for v in range(1, 8) if v not in occurring)


@each_solver
def test_degenerate_queries(name):
    assert model_of(name, [], []) == []
    assert model_of(name, [], [3]) == [False]
    assert model_of(name, [[]], [1]) is None
    assert model_of(name, [[9], [-2]], [9, 5, 2, 9, 100]) == [True, False, False, True, False]
    assert model_of(name, pigeonhole(5), []) is None


@each_solver
def test_a_model_does_not_depend_on_earlier_queries(name):
    problems = [random_cnf(random.Random(seed), 150, 520) for seed in range(6)]
    forwards = [model_of(name, clauses, range(1, 151)) for clauses in problems]
    backwards = [model_of(name, clauses, range(1, 151)) for clauses in reversed(problems)]
    assert None not in forwards
    assert forwards == backwards[::-1]


@each_solver
def test_ctrl_c_during_a_search_is_a_keyboard_interrupt(name):
    program = f"""
import os, signal, subprocess, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
from ballpress.verifier.solvers import solver
solver({name!r})().solve([])
query = solver({name!r})()
query.add({pigeonhole(14)})
subprocess.Popen(["sh", "-c", f"sleep 0.5; kill -INT {{os.getpid()}}"])
try:
    query.solve([])
except KeyboardInterrupt:
    sys.exit(42)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 42


@each_solver
def test_ctrl_c_among_many_small_queries_neither_hangs_nor_is_lost(name):
    program = f"""
import os, signal, subprocess
signal.signal(signal.SIGINT, signal.default_int_handler)
from ballpress.verifier.solvers import solver
def pose():
    query = solver({name!r})()
    query.add({pigeonhole(4)})
    assert query.solve([]) is None
pose()
for _ in range(30):
    try:
        sender = subprocess.Popen(["sh", "-c", f"sleep 0.03; kill -INT {{os.getpid()}}"])
        while True:
            pose()
    except KeyboardInterrupt:
        sender.wait()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=20).returncode == 0


@each_solver
def test_a_search_of_several_slices_ends(name):
    assert model_of(name, pigeonhole(8), []) is None


def test_z3_giving_up_is_not_an_answer(monkeypatch):
    import z3

    monkeypatch.setattr(z3_query, "_parameters", lambda context: z3.args2params((), {"rlimit": 1}, context))
    monkeypatch.setattr(z3_query, "SMALL_QUERY", 0)
    with pytest.raises(Undecided):
        model_of("z3", pigeonhole(8), [])


def test_a_callers_parameters_of_z3_neither_reach_our_solvers_nor_are_changed():
    import z3

    z3.set_param("rlimit", 1)
    try:
        assert certify("tree", order=5, simplify=False, jobs=1, timeout=20)
        assert prove("metric-tree", up_to=2, jobs=1)
        assert z3.get_param("rlimit") == "1"
    finally:
        z3.reset_params()


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it reads glibc's list of open streams")
def test_a_refutation_leaves_no_stream_open():
    newest_stream = ctypes.c_void_p.in_dll(ctypes.CDLL(None), "_IO_list_all")
    before = newest_stream.value
    assert refutation(pigeonhole(3)) and refutation([[1]]) is None
    assert newest_stream.value == before


def test_cadical_giving_up_is_not_an_answer():
    query = CadicalQuery(conflicts=1)
    query.add(pigeonhole(12))
    with pytest.raises(Undecided):
        query.solve([])


def test_no_solver_is_imported_before_it_solves():
    program = """
import sys
from ballpress.verifier.solvers import SOLVERS, solver, solver_version
for name in SOLVERS:
    solver(name)().add([[1]])
    solver_version(name)
sys.exit(bool({"z3", "pysat", "pysolvers"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_versions_and_unknown_names():
    import z3

    assert solver_version("z3").startswith(z3.get_version_string())
    with pytest.raises(InputError, match="z3 or cadical"):
        certify("tree", up_to=1, solver="minisat")


def test_dimacs():
    assert dimacs([[1, -12], [], (3,)]) == b"p cnf 12 3\n1 -12 0\n0\n3 0\n"
    assert dimacs([]) == b"p cnf 0 0\n"
    with pytest.raises(ValueError, match="not a literal"):
        dimacs([[1, 0, 2]])


@given(formulas)
def test_cvc5_reads_the_smtlib_script_strictly_and_agrees(clauses):
    cvc5 = pytest.importorskip("cvc5")
    other = cvc5.Solver(cvc5.TermManager())
    other.setOption("strict-parsing", "true")
    parser = cvc5.InputParser(other)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, smtlib(clauses), "query")
    output = ""
    while not (command := parser.nextCommand()).isNull():
        output += command.invoke(other, parser.getSymbolManager())
    assert output.strip() == ("sat" if satisfiable(clauses) else "unsat")
