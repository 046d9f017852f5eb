"""From CaDiCaL's trace to a standard LRAT proof that holds only the steps on which the refutation rests.

CaDiCaL numbers clauses as they come, and derives some while others are still being given. In LRAT the
given clauses come first. Nothing here is trusted: the proof checker sees the result.
"""

from itertools import count, filterfalse


def trimmed(trace: bytes, given: int) -> bytes:
    """The trace must derive the empty clause from so many given clauses."""
    derived: dict[int, bytes] = {}
    for line in trace.splitlines():
        number, _, step = line.partition(b" ")
        if not step.startswith(b"d"):
            derived[int(number)] = step
            if step.startswith(b"0"):
                break
    needed = {int(number)}
    kept = []
    for old, step in reversed(derived.items()):
        if old in needed:
            clause, _, rest = (b" " + step).partition(b" 0 ")
            hints = list(map(int, rest.split()[:-1]))
            needed.update(hints)
            kept.append((old, clause, hints))
    kept.reverse()
    new = dict(zip(filterfalse(derived.__contains__, count(1)), range(1, given + 1)))
    new.update(zip([old for old, _, _ in kept], count(given + 1)))
    return b"".join(
        b"%d%s 0 %s0\n" % (new[old], clause, b"%d " * len(hints) % tuple(map(new.__getitem__, hints)))
        for old, clause, hints in kept
    )
