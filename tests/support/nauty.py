"""nauty's geng, the independent source of all small graphs."""

import shutil
import subprocess
from functools import cache

import pytest

from ballpress.schemes.graph import Graph


def find_geng():
    """The path of geng, which Debian calls nauty-geng. Skips the test if there is none."""
    path = shutil.which("nauty-geng") or shutil.which("geng")
    if path is None:
        pytest.skip("nauty's geng is not installed (as geng or nauty-geng)")
    return path


@cache
def geng(*arguments):
    """The graphs that geng lists, as in geng("-c", 7)."""
    command = [find_geng(), "-q", *map(str, arguments)]
    listing = subprocess.run(command, capture_output=True, text=True, check=True)
    return tuple(map(Graph.from_graph6, listing.stdout.split()))
