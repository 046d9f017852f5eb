"""Finds the samples of a concept that a table does not serve.

A sample is grown from the empty one. While some code inside it still serves it, one of that code's
errors must be added: the search takes the code with fewest errors left, and branches on which.
"""

from collections.abc import Iterator

from ballpress.encodings.least.problem import Problem
from ballpress.schemes.bits import members_of


def unserved_samples(problem: Problem, table: dict[int, int], concept: int) -> Iterator[int]:
    """Yields at least one if there is one. The table must not change meanwhile."""
    kept = {1 << atom: problem.kept(atom) for atom in members_of(concept)}
    # stems[j] holds the sample's codes of j points, for each j at which a code can still grow.
    stems: list[list[int]] = [problem.infos, *([[]] * problem.size)][: problem.size]
    errors = [concept & ~table[info] for info in problem.infos]
    if 0 in errors:
        return
    stack = [(0, concept, min(errors, key=int.bit_count), errors, stems)]
    while stack:
        sample, free, branches, errors, stems = stack.pop()
        atom = branches & -branches
        free ^= atom
        if branches != atom:
            stack.append((sample, free, branches ^ atom, errors, stems))
        sample |= atom
        part = kept[atom]
        new = [[stem | part for stem in level] for level in stems]
        errors = [wrong & free for wrong in errors if not wrong & atom]
        errors += [free & ~h for level in new for code in level if (h := table[code]) & sample == sample]
        if not errors:
            yield sample
        elif branches := min(errors, key=int.bit_count):
            stack.append(
                (sample, free, branches, errors, stems[:1] + [a + b for a, b in zip(stems[1:], new)])
            )
