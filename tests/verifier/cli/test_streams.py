"""A full or closed standard stream is never taken for a verdict."""

import os
import subprocess
import sys

import pytest
from command_line import KEEP_ALL

needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
REFUTED = "certify interval-printed --graph DzW"


def shell(line, **options):
    command = ["sh", "-c", f'exec "$0" -m ballpress.verifier {line}', sys.executable]
    return subprocess.run(
        command, **{"stdout": subprocess.PIPE, **options}, stderr=subprocess.PIPE, text=True, timeout=60
    )


@pytest.mark.parametrize("redirection", [pytest.param(">/dev/full", marks=needs_full), ">&-"])
@pytest.mark.parametrize("line", ["--help", REFUTED, "graphs --family tree --up-to 3"])
def test_output_that_cannot_be_written_is_one_message(line, redirection):
    done = shell(f"{line} {redirection}")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "cannot write the output" in done.stderr


@pytest.mark.parametrize("line", ["--version", REFUTED])
def test_a_pipe_that_nobody_reads_ends_the_command_quietly(line):
    reading, writing = os.pipe()
    os.close(reading)
    done = shell(line, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("redirection", [pytest.param("2>/dev/full", marks=needs_full), "2>&- <&-"])
def test_lost_messages_change_no_exit_code(tmp_path, redirection):
    talkative = KEEP_ALL.replace("return code.positive", "return print('here') or code.positive")
    (tmp_path / "mine.py").write_text(f"print('loading')\n{talkative}")
    done = shell(f"certify mine.py --up-to 3 {redirection}", cwd=tmp_path)
    assert (done.returncode, done.stdout[:9]) == (0, "CERTIFIED")
    assert shell(f"certify nothing --up-to 3 {redirection}").returncode == 2


def test_closed_input_holds_no_graph():
    done = shell("certify tree --graphs - <&-")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
