"""What to tell the author of a plain-Python scheme that is slow."""

from __future__ import annotations

import re
from collections import Counter

from ballpress.schemes.language.places import Place

# The first pattern that fits the line decides.
REPLACEMENTS = (
    (r"combinations|product|diamet", "sample.positive.diametral_pair(), if it seeks a farthest pair"),
    (r"\b(min|max|sorted)\(", "sample.positive.argmin(key) or .argmax(key)"),
    (r"(?<![.\w])(all|any)\(", "sample.positive.all(condition) or .exists(condition)"),
    (r"\blen\(", "sample.positive.at_least(k)"),
    (r"", "sample.positive.where(condition), followed by a pick such as .argmin(key)"),
)


def fork_advice(forks: Counter[Place]) -> str:
    [(place, count)] = forks.most_common(1)
    text = place.source
    replacement = next(lazy for pattern, lazy in REPLACEMENTS if re.search(pattern, text))
    return (
        f"{place} forks most (about {count / forks.total():.0%} of all forks), "
        f"as it reads the sample vertex by vertex:\n    {text}\n"
        f"A lazy operation does not fork. Try {replacement}; see docs/language.md."
    )
