"""What to tell the author of a plain-Python scheme that is slow."""

from __future__ import annotations

import linecache
import os
import re
from collections import Counter

# The first pattern that fits the line decides.
REPLACEMENTS = (
    (r"combinations|product|diamet", "sample.positive.diametral_pair(), if it seeks a farthest pair"),
    (r"\b(min|max|sorted)\(", "sample.positive.argmin(key) or .argmax(key)"),
    (r"(?<![.\w])(all|any)\(", "sample.positive.all(condition) or .exists(condition)"),
    (r"\blen\(", "sample.positive.at_least(k)"),
    (r"", "sample.positive.where(condition), followed by a pick such as .argmin(key)"),
)


def fork_advice(forks: Counter[tuple[str, int]]) -> str:
    [((filename, line), count)] = forks.most_common(1)
    text = linecache.getline(filename, line).strip()
    replacement = next(lazy for pattern, lazy in REPLACEMENTS if re.search(pattern, text))
    return (
        f"{os.path.basename(filename)}:{line} forks most ({count:,} of {forks.total():,} forks), "
        f"as it reads the sample vertex by vertex:\n    {text}\n"
        f"A lazy operation does not fork. Try {replacement}; see docs/language.md."
    )
