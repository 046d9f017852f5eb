"""Running `ballpress` as a user does, and small schemes to run it on."""

import contextlib
import json
import shlex
import subprocess
import sys
from typing import NamedTuple

import pytest

from ballpress.verifier.cli.main import execute

POSITIVES = """\
from ballpress.schemes import Scheme

class Positives(Scheme):
    family = "tree"
    size = 2
    proper = False

    def compress(self, sample):
        return sorted(sample.positive)[:2]

    def reconstruct(self, code):
        return code.positive
"""
"""Wrong on three positive vertices."""

KEEP_ALL = POSITIVES.replace("Positives", "KeepAll").replace("size = 2", "size = 99").replace("[:2]", "")
"""Right on any graph of up to 99 vertices."""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def ballpress(tmp_path, monkeypatch, capfd):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        capfd.readouterr()
        status = execute(shlex.split(line.removeprefix("ballpress ")))
        return Outcome(status, *capfd.readouterr())

    return run


@contextlib.contextmanager
def started(line, **options):
    """The command as a process of its own, which is killed if it outlives the block."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-m", "ballpress.verifier", *shlex.split(line)], **pipes | options
    ) as process:
        try:
            yield process
        finally:
            process.kill()
