import os
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import started

from ballpress.verifier import __version__
from ballpress.verifier.cli.main import cli


def test_the_new_scheme_is_right_and_its_exercise_is_wrong(ballpress):
    assert ballpress("new mine.py").status == 0
    result = ballpress("certify mine.py --up-to 6 --json").json
    assert (result["verdict"], result["unreached_lines"]) == ("certified", [])
    edited = Path("mine.py").read_text().replace("proper = False", "proper = True")
    Path("mine.py").write_text(edited)
    assert ballpress("certify mine.py --up-to 6 --json").json["counterexamples"][0]["reason"] == "improper"
    assert ballpress("new mine.py").status == 2
    assert Path("mine.py").read_text() == edited


HEAVY = {"networkx", "z3", "pysat", "dask", "matplotlib", "scipy", "tqdm", "igraph", "msgspec", "cloudpickle"}


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        ("--help", {"numpy"}),
        ("graphs --family cactus --up-to 4", {"numpy"}),
        ("dimension --graph Dhc", {"numpy"}),
        ("pac tree", {"ballpress.encodings.checker"}),
        ("run tree --graph Ch --positive 1", {"ballpress.verifier.sweeps"}),
        ("certify tree --up-to 3", {"ballpress.verifier.logs", "ballpress.verifier.formats"}),
    ],
)
def test_a_command_loads_only_what_it_needs(line, unneeded):
    script = (
        f"import sys; from ballpress.verifier.cli.main import execute; assert not execute({line.split()})"
    )
    output = subprocess.check_output([sys.executable, "-c", f"{script}; print(*sys.modules)"], text=True)
    modules = set(output.splitlines()[-1].split())
    assert "click" in modules
    assert not modules & (HEAVY | unneeded)


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_each_help_has_an_example(ballpress, name):
    status, out, _ = ballpress(f"{name} --help")
    assert (status, "Example" in out) == (0, True)


def test_the_version_is_that_of_the_package(ballpress):
    from importlib.metadata import version

    assert ballpress("--version").out.split()[-1] == __version__ == version("ballpress")


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("certfy tree", "'certify'"),
        ("certify intervall --up-to 3", "'interval'"),
        ("certify tree --family tre --up-to 3", "'tree'"),
        ("certify tree --upto 3", "--up-to"),
    ],
)
def test_a_mistyped_name_gets_the_nearest(ballpress, line, nearest):
    status, out, err = ballpress(line)
    assert (status, out) == (2, "")
    assert nearest in err.rpartition("id you mean")[2]


@pytest.mark.parametrize(
    ("words", "completion"),
    [("cer", "certify"), ("certify interval-pr", "interval-printed"), ("graphs --family cact", "cactus")],
)
def test_the_shell_completes(words, completion):
    shell = {"_BALLPRESS_COMPLETE": "bash_complete", "COMP_WORDS": f"ballpress {words}"}
    with started("", env={**os.environ, **shell, "COMP_CWORD": str(len(words.split()))}) as process:
        assert f"plain,{completion}" in process.communicate()[0].split()


def test_list_names_schemes_and_families(ballpress):
    sections = ballpress("list --json").json
    assert "interval" in sections["schemes"]
    assert "cactus" in sections["families"]
    assert "Lemmas:" in ballpress("list").out


def test_graphs_prints_or_counts(ballpress):
    assert ballpress("graphs --family tree --up-to 2").out == "@\nA_\n"
    assert ballpress("graphs --family interval --up-to 8 --count").out == "1658\n"
    Path("g.g6").write_text("Ch\nCl\n")
    status, out, err = ballpress("graphs --graphs g.g6 --family tree --filter")
    assert (status, out, "leaving out 1" in err) == (0, "Ch\n", True)


def test_a_closed_pipe_is_neither_a_traceback_nor_a_refutation():
    with started("graphs --family tree --up-to 18") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, "")
