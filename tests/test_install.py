"""The package installs from a wheel and from a git URL, and runs outside the checkout.

pip fetches the build backend. The dependencies are borrowed from the environment that runs the tests.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from manual import ROOT

pytestmark = pytest.mark.slow

LAYERS = ("schemes", "encodings", "verifier")
PIP = (sys.executable, "-m", "pip")


def output_of(*command, cwd, status=0):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def shipped_files(root):
    patterns = [f"{layer}/**/{name}" for layer in LAYERS for name in ("*.py", "*.json", "*.lean", "py.typed")]
    return {file.relative_to(root) for pattern in patterns for file in root.glob(pattern)}


def wheel(source):
    output_of(*PIP, "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    [file] = source.glob("dist/ballpress-*-py3-none-any.whl")
    return file


def git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        output_of(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_runs_elsewhere(package, tmp_path):
    source, environment, work = tmp_path / "source", tmp_path / "environment", tmp_path / "work"
    leftovers = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, source, ignore=leftovers)
    expected = shipped_files(source)
    venv.create(environment, symlinks=True)
    python, ballpress = environment / "bin" / "python", environment / "bin" / "ballpress"
    output_of(*PIP, "--python", python, "install", "--no-deps", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    # Python skips the .pth files of a folder added so, which keeps an editable ballpress there unseen.
    [site] = environment.glob("lib/python*/site-packages")
    (site / "borrowed.pth").write_text("\n".join(map(sysconfig.get_path, ("purelib", "platlib"))))
    work.mkdir()
    where = output_of(python, "-c", "import ballpress.verifier as v; print(v.__file__)", cwd=work)
    assert Path(where.strip()).is_relative_to(site)
    assert shipped_files(site / "ballpress") == expected

    output_of(ballpress, "new", "mine.py", cwd=work)
    certified = output_of(
        ballpress, "certify", "mine.py", "--up-to", "5", "--log", "log", "--proof", cwd=work
    )
    assert certified.startswith("CERTIFIED: mine.py:FarthestPair holds on 8 instances")
    assert "CHECKED as a proof" in output_of(ballpress, "check", "log", "--scheme", "mine.py", cwd=work)
    shutil.copy(ROOT / "examples" / "sound" / "lazy_arcs.py", work)
    assert output_of(ballpress, "prove", "lazy_arcs.py", cwd=work).startswith("PROVED")
    refuted = output_of(
        ballpress, "certify", "interval-printed", "--up-to", "7", "--draw", "why.svg", cwd=work, status=1
    )
    assert "on 5 vertices" in refuted and "<svg" in (work / "why.svg").read_text(encoding="utf-8")
