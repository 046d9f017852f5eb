"""Reading the manual's pages, and holding a command to the output that a page shows for it."""

import os
import re
import subprocess
import sysconfig
import textwrap
from pathlib import Path
from typing import NamedTuple

from ballpress.verifier import exits

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
ANYTHING = "..."
HUNG_SECONDS = 300

FENCE = re.compile(r"^ *```(\w*)[^\n]*\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"')


class Block(NamedTuple):
    language: str
    line: int  # of the opening fence
    text: str


def blocks(page):
    return [
        Block(found[1], page.count("\n", 0, found.start()) + 1, textwrap.dedent(found[2]))
        for found in FENCE.finditer(page)
    ]


def commands(session):
    """Each command of a console block, with the lines shown under it."""
    before, *entries = re.split(r"^\$ ", session, flags=re.MULTILINE)
    assert entries and not before, f"a console block starts with a `$ ` line:\n{session}"
    return [(command, shown) for command, *shown in (entry.rstrip("\n").split("\n") for entry in entries)]


def shell(command, folder):
    """The exit code, and both streams as a terminal would show them."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=HUNG_SECONDS,
    )
    return done.returncode, done.stdout


def complaint(command, shown, status, output):
    """Why a command that ended so is not what the page shows, or None."""
    pattern = "".join(r"(?:.*\n)*" if line.strip() == ANYTHING else re.escape(line) + "\n" for line in shown)
    if status not in (exits.OK, exits.REFUTED, exits.BAD_INPUT, exits.INCONCLUSIVE):
        return f"exit {status} is never right"
    if status != exits.OK and "ballpress" not in command.split():
        return f"exit {status}"
    if "Traceback (most recent call last)" in output:
        return "it crashed"
    if status in (exits.BAD_INPUT, exits.INCONCLUSIVE) and all(
        line.strip() in (ANYTHING, "") for line in shown
    ):
        return f"exit {status}, which the page does not show"
    if not re.fullmatch(pattern, "".join(line.rstrip() + "\n" for line in output.splitlines())):
        return "the page shows\n" + "\n".join(shown)
    return None


def links(page):
    """The relative links and pictures, as pairs of a path and an anchor. Either may be empty."""
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page))
    targets = (markdown or html for markdown, html in _LINK.findall(prose))
    return [target.partition("#")[::2] for target in targets if not re.match(r"[a-z]+:", target)]


def anchors(page):
    """What the headings are called in a link, by GitHub's rule."""
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-") for heading in headings}
