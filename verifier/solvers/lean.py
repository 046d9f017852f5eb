"""Lean 4, if it is on the path."""

from __future__ import annotations

import re
import shutil
import subprocess
from typing import NamedTuple

VERSION = "4.33"  # the one with which the library and the generated proofs are tested
OWN_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}


class Outcome(NamedTuple):
    version: str
    problem: str | None  # None if Lean accepts the theorem


def is_installed() -> bool:
    return shutil.which("lean") is not None


def run(text: str, timeout: float | None = None) -> str:
    """What Lean prints when it reads this file."""
    return _lean(["--stdin"], text, timeout)


def _lean(arguments: list[str], text: str = "", timeout: float | None = None) -> str:
    try:
        done = subprocess.run(
            ["lean", *arguments], input=text, capture_output=True, encoding="utf-8", timeout=timeout
        )
    except subprocess.TimeoutExpired:
        return "it ran out of time"
    except OSError as error:
        return f"it could not be run ({error.strerror})"
    return (
        done.stdout + done.stderr + (f"it ended with the status {done.returncode}" if done.returncode else "")
    )


def check(text: str, timeout: float | None = None) -> Outcome | None:
    """The file must end with `#print axioms main`. Lean must print nothing but its own axioms."""
    if not is_installed():
        return None
    version = re.search(r"version ([\d.]+)", _lean(["--version"], timeout=timeout))
    printed = run(text, timeout).strip()
    axioms = re.fullmatch(r"'main' depends on axioms: \[([\w., ]*)\]", printed)
    accepted = axioms is not None and OWN_AXIOMS.issuperset(axioms[1].split(", "))
    problem = None if accepted else printed.partition("\n")[0] or "it printed nothing"
    return Outcome(version[1] if version else "of unknown version", problem)
