import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest
from command_line import KEEP_ALL, POSITIVES, started
from toy_jobs import is_running, path_graph, wait_until

from ballpress.encodings.checker import Checker
from ballpress.encodings.search import Unfollowed
from ballpress.schemes.language.places import Place
from ballpress.verifier import Graph, Undecided, certify, solvers
from ballpress.verifier.tasks.certify import advice
from ballpress.verifier.workers import progress


def with_compress(body, scheme=KEEP_ALL):
    """The scheme with these lines at the start of `compress`, the first of them on line 9."""
    lines = "".join(f"        {line}\n" for line in body.splitlines())
    return scheme.replace("sample):\n", f"sample):\n{lines}")


LOOPS_AT_FIVE = with_compress("""\
while len(self.graph.vertices) == 5 and not __import__("os").path.exists("go"):
    try:
        open("pid", "w").write(str(__import__("os").getpid()))
        __import__("time").sleep(100)
    except BaseException:
        pass""")

UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_certified_says_what_it_covers(ballpress):
    status, out, err = ballpress("certify interval --up-to 5")
    assert (status, err) == (0, "")
    for words in ("CERTIFIED", "24 instances", "size 4", "family interval", "4: 5, 5: 15", "numbering"):
        assert words in out


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_the_json_has_the_keys_of_the_contract(ballpress):
    Path("mine.py").write_text(POSITIVES)
    outcome = ballpress("certify mine.py --up-to 6 --json")
    expected = {"verdict": "refuted", "scheme": "mine.py:Positives", "instances": 3, "resumed": 0}
    assert outcome.status == 1
    assert outcome.json.items() >= {**expected, "by_order": {"1": 1, "2": 1, "3": 1}}.items()
    [found] = outcome.json["counterexamples"]
    steps = {"positive": [0, 1, 2], "negative": [], "code": [0, 1], "reconstruction": [0, 1]}
    assert found.items() >= {**steps, "reason": "inconsistent"}.items()


@pytest.mark.slow
def test_the_counterexample_does_not_depend_on_how_it_is_sought(ballpress):
    line = "certify interval-printed --up-to 7 --json"
    expected = ballpress(f"{line} --jobs 1")
    assert expected.json["counterexamples"][0]["graph6"].startswith("D")
    assert ballpress(f"{line} --jobs 3 --solver cadical --no-simplify") == expected


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_keep_going_gives_a_counterexample_for_each_failing_graph(ballpress):
    Path("mine.py").write_text(POSITIVES)
    result = ballpress("certify mine.py --up-to 5 --keep-going --json").json
    assert (result["instances"], len(result["counterexamples"])) == (8, 6)


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_random_counterexample_is_shrunk(ballpress):
    Path("mine.py").write_text(POSITIVES)
    [found] = ballpress("certify mine.py --random 3 --order 7 --json").json["counterexamples"]
    assert found["graph6"].startswith("B")


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_both_sides_of_an_equality_are_explored(ballpress):
    branching = with_compress("""\
u = sample.positive.argmin(lambda v: v)
if u in [2, 3] and self.graph.distance(0, u) == 2:
    return []""")
    Path("mine.py").write_text(branching.replace("tree", "connected"))
    result = ballpress("certify mine.py --up-to 4 --numberings one --keep-going --json").json
    listed = ballpress("graphs --family connected --up-to 4").out.split()
    expected = [text for text in listed if 2 in Graph.from_graph6(text).distances[0, 2:4]]
    assert [found["graph6"] for found in result["counterexamples"]] == expected
    assert 0 < len(expected) < len(listed)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", "", "no graph was checked"),
        ("Cl\n", "", "g.g6:1: the graph Cl on 4 vertices is not in the family tree"),
        ("Cl\n", "--filter", "no instance was checked"),
        ("Ch\n", "--shard 1/2", "no instance was checked"),
        ("Ch\nDh\n", "", "g.g6:2"),
        ("Ch\nC?\n", "", "not connected"),
    ],
)
def test_bad_input_gives_one_message_and_no_verdict(ballpress, content, options, message):
    Path("g.g6").write_text(content)
    status, out, err = ballpress(f"certify tree --graphs g.g6 --json {options}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_the_filter_reports_what_it_left_out(ballpress):
    Path("g.g6").write_text("Ch\nCl\nC?\n")
    result = ballpress("certify tree --graphs g.g6 --filter --json").json
    assert (result["verdict"], result["instances"], result["left_out"]) == ("certified", 1, 2)


@pytest.mark.parametrize(("piped", "status"), [("Ch\nBg\n", 0), ("", 2)])
def test_a_pipe_is_read_and_a_failed_one_is_no_empty_family(piped, status):
    with started("certify tree --graphs -") as process:
        out, _ = process.communicate(piped)
    assert (process.returncode, "2 instances" in out) == (status, status == 0)


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_scheme_that_loops_runs_out_of_time(ballpress):
    Path("mine.py").write_text(LOOPS_AT_FIVE)
    outcome = ballpress(f"certify mine.py --graph {path_graph(5).graph6} --timeout 0.5")
    assert outcome.status == 3
    assert "the graph DhC on 5 vertices: ran out of time after 0.5 s" in outcome.out
    assert not is_running(Path("pid").read_text())


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_scheme_that_is_run_on_each_large_sample_runs_out_of_time(ballpress):
    Path("mine.py").write_text(KEEP_ALL.replace("sorted(sample.positive)", UNFOLLOWABLE))
    result = ballpress(f"certify mine.py --graph '{path_graph(60).graph6}' --timeout 0.5 --json").json
    assert (result["verdict"], result["unfinished"][0]["reason"]) == ("inconclusive", "timeout")


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_solver_with_no_answer_is_inconclusive(ballpress, monkeypatch):
    def give_up(query, wanted):
        raise Undecided("unknown")

    monkeypatch.setattr(solvers.SOLVERS["z3"], "solve", give_up)
    outcome = ballpress("certify interval --up-to 4 --no-simplify --json")
    assert (outcome.status, outcome.json["unfinished"][0]["reason"]) == (3, "undecided")


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_fault_of_ballpress_is_not_read_as_a_verdict(ballpress, monkeypatch):
    monkeypatch.setattr(Checker, "check", lambda *_: 1 / 0)
    status, out, err = ballpress("certify tree --up-to 3")
    assert (status, out) == (4, "")
    assert "ZeroDivisionError" in err


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_leaves_no_child_and_no_certificate_and_resumes(ballpress, how):
    Path("mine.py").write_text(LOOPS_AT_FIVE)
    line, record = "certify mine.py --up-to 6 --log logs --jobs 1", Path("logs/certify-KeepAll-tree.json")
    with started(line, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        worker = wait_until(lambda: Path("pid").exists() and Path("pid").read_text())
        wait_until(lambda: record.exists() and '"4": {"count": 2' in record.read_text())
        process.send_signal(how)
        out, err = process.communicate(timeout=30)
    if how == signal.SIGINT:
        assert (process.returncode, out) == (130, "")
        assert "sizes 1 to 4 were finished" in err
    wait_until(lambda: not is_running(worker))
    checked = ballpress("check logs --scheme mine.py")
    assert (checked.status, "incomplete" in checked.out) == (1, True)
    Path("go").touch()
    result = ballpress(f"{line} --json").json
    assert (result["verdict"], result["instances"], result["resumed"]) == ("certified", 14, 5)


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_prints_never_reach_standard_output(ballpress):
    Path("mine.py").write_text("print('loading')\n" + with_compress("print('working')"))
    outcome = ballpress("certify mine.py --up-to 3 --json")
    assert outcome.json["verdict"] == "certified"
    assert {"loading", "working"} == set(outcome.err.split())


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_the_bar_shows_on_a_terminal_only(monkeypatch, capfd):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    certify("tree", up_to=4, progress=True)
    assert capfd.readouterr().err == ""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with open(terminal, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        certify("tree", up_to=4, progress=True)
        assert select.select([screen], [], [], 10)[0]
        assert b"instances" in os.read(screen, 4096)
    os.close(screen)


UNREACHED = with_compress("""\
if len(self.graph.vertices) == 2:
    pass
if len(self.graph.vertices) == 5:
    pass
if sample.positive & sample.negative:
    return []""")


@pytest.mark.parametrize(("options", "lines"), [("--up-to 4", [12, 14]), ("--up-to 5 --jobs 3", [14])])
def test_lines_that_no_sample_reached_are_reported(ballpress, options, lines):
    Path("mine.py").write_text(UNREACHED)
    assert ballpress(f"certify mine.py {options} --json").json["unreached_lines"] == lines
    assert "line 14: return []" in ballpress(f"certify mine.py {options}").out


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_reached_lines_are_remembered_by_the_log(ballpress):
    Path("mine.py").write_text(UNREACHED)
    ballpress("certify mine.py --up-to 4 --log logs")
    assert ballpress("certify mine.py --up-to 5 --log logs --json").json["unreached_lines"] == [14]


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_slow_scheme_is_told_which_line_is_the_cause(ballpress, monkeypatch):
    monkeypatch.setattr(advice, "SLOW_SECONDS", 0)
    Path("mine.py").write_text(KEEP_ALL.replace("sorted(sample.positive)", UNFOLLOWABLE))
    err = ballpress(f"certify mine.py --graph '{path_graph(8).graph6}'").err
    assert "on each sample in turn, because mine.py:9" in err
    assert UNFOLLOWABLE in err


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_the_advice_does_not_wait_for_a_slow_instance(ballpress, monkeypatch):
    def never_finish(checker, instances):
        checker.unfollowed[Unfollowed(Place("mine.py", 9), "uses `with`")] = 1000
        signal.raise_signal(signal.SIGVTALRM)
        raise Undecided("gave up")

    monkeypatch.setattr(Checker, "check", never_finish)
    Path("mine.py").write_text(KEEP_ALL)
    assert "mine.py:9 uses `with`" in ballpress("certify mine.py --graph Bg").err


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_time_out_is_told_which_line_is_the_cause(ballpress, monkeypatch):
    def run_for_ever(checker, instances):
        checker.unfollowed[Unfollowed(Place("mine.py", 9), "uses `with`")] = 1000
        while True:
            signal.raise_signal(signal.SIGVTALRM)
            time.sleep(1)

    monkeypatch.setattr(Checker, "check", run_for_ever)
    Path("mine.py").write_text(KEEP_ALL)
    assert "mine.py:9 uses `with`" in ballpress("certify mine.py --graph Bg --timeout 0.3").out


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_draw_writes_the_counterexample_and_refuses_a_bad_name_first(ballpress):
    Path("mine.py").write_text(POSITIVES)
    assert ballpress("certify mine.py --up-to 5 --draw wrong.tex").status == 1
    assert "tikzpicture" in Path("wrong.tex").read_text()
    assert ballpress("certify mine.py --up-to 5 --draw wrong.doc")[:2] == (2, "")


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_exported_queries_have_their_stated_answers(ballpress):
    import z3

    assert ballpress("certify interval --up-to 3 --smtlib queries").status == 0
    answers = []
    for script in Path("queries").iterdir():
        solver = z3.Solver()
        solver.from_string(text := script.read_text())
        answers.append(str(solver.check()))
        assert text.startswith(f"(set-info :status {answers[-1]})")
    assert "unsat" in answers


UNFOLLOWABLE = "[v for v in sample.positive if locals()]"


def test_a_script_needs_no_main_guard(tmp_path):
    script = (
        KEEP_ALL
        + "from ballpress.verifier import certify\nprint(certify(KeepAll, up_to=4, jobs=2).verdict)\n"
    )
    (tmp_path / "script.py").write_text(script)
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True) == "certified\n"


HARD_QUERY = """\
import os, sys
from itertools import combinations
from ballpress.verifier.cli import main as cli
from ballpress.encodings.checker import Checker
from ballpress.verifier.solvers import solver

def pigeons(checker, instances, n=16):
    query = solver(sys.argv[-1])()
    query.add([[p * n + h + 1 for h in range(n)] for p in range(n + 1)])
    query.add([[-p * n - h - 1, -q * n - h - 1] for h in range(n) for p, q in combinations(range(n + 1), 2)])
    open("pid", "w").write(str(os.getpid()))
    yield query.solve([]) is None

Checker.check = pigeons
cli.main()
"""


@pytest.mark.parametrize("solver", ["z3", "cadical"])
def test_ctrl_c_at_a_terminal_stops_a_solver(tmp_path, solver):
    def as_from_a_shell():
        os.setpgid(0, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    line = [sys.executable, "-c", HARD_QUERY, "certify", "tree", "--up-to", "1", "--solver", solver]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, preexec_fn=as_from_a_shell) as process:
        try:
            worker = wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
            time.sleep(0.3)
            os.killpg(process.pid, signal.SIGINT)
            assert (process.communicate(timeout=30)[0], process.returncode) == (b"", 130)
        finally:
            process.kill()
    assert not is_running(worker)
