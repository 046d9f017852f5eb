"""The runner of the manual's examples can fail."""

import pytest
from manual import anchors, blocks, commands, complaint, links, shell


@pytest.mark.parametrize(
    ("shown", "status", "output"),
    [
        (["..."], 0, ""),
        (["a", "...", "d"], 0, "a\nb\nc\nd\n"),
        (["REFUTED", "..."], 1, "REFUTED\n\nCounterexample\n"),
        (["ballpress: error: no file"], 2, "ballpress: error: no file\n"),
        (["INCONCLUSIVE", "..."], 3, "INCONCLUSIVE\n"),
    ],
)
def test_what_the_page_shows_passes(shown, status, output):
    assert complaint("ballpress certify", shown, status, output) is None


@pytest.mark.parametrize(
    ("shown", "status", "output"),
    [
        (["CERTIFIED", "..."], 1, "REFUTED\n"),
        (["a"], 0, "a\nb\n"),
        (["a", "..."], 0, "ab\n"),
        (["a.c"], 0, "abc\n"),
        (["b", "...", "a"], 0, "a\nb\n"),
        ([], 0, "a\n"),
        (["..."], 1, "Traceback (most recent call last):\n"),
        (["..."], 2, "ballpress: error: no file\n"),
        (["...", "", "..."], 2, "Usage:\n\nError:\n"),
        (["..."], 3, "INCONCLUSIVE\n"),
        (["a fault"], 4, "a fault\n"),
        (["..."], 127, "command not found\n"),
    ],
)
def test_anything_else_fails(shown, status, output):
    assert complaint("ballpress certify", shown, status, output)


def test_other_programs_must_succeed():
    assert complaint("pytest", ["..."], 0, "1 passed\n") is None
    assert complaint("pytest", ["..."], 1, "1 failed\n")


def test_a_pipe_hides_neither_an_exit_code_nor_an_error(tmp_path):
    status, output = shell("ballpress certify missing.py --up-to 3 | cat", tmp_path)
    assert status == 2 and "missing.py" in output


def test_reading_a_page():
    page = (
        '# The `run` command\n[a](a.md#top) [b](https://example.org) <img src="c.png"> `[d](d)`\n'
        "```console\n$ one\n1\n\n...\n$ two\n```\n"
        "- item\n  ```python\n  # e.py\n  f[0](g)\n  ```\n"
    )
    session, script = blocks(page)
    assert commands(session.text) == [("one", ["1", "", "..."]), ("two", [])]
    assert script == ("python", 11, "# e.py\nf[0](g)\n")
    assert links(page) == [("a.md", "top"), ("c.png", "")]
    assert anchors(page) == {"the-run-command"}
