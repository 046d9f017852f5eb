"""The counting bound: on any set of points, distinct traces need distinct codes inside that set.

To a solver this is a pigeonhole formula, so it is tried first. Sets are grown a point at a time, and
those with most traces are kept. Finding none proves nothing.
"""

from functools import cache

from ballpress.encodings.least.problem import Counting, Problem, Steps

BEAM = 70
"""Sets kept of each size: all of them on up to eight points."""
WIDER_BEAMS = (500, 4_000)
"""Tried beside the other methods on a hard size. More would hold millions of sets in memory."""


def wider_counting(problem: Problem) -> Steps[Counting | None]:
    for width in WIDER_BEAMS:
        if counting := (yield from counting_bound(problem, width)):
            return counting
    return None


def counting_bound(problem: Problem, width: int = BEAM) -> Steps[Counting | None]:
    concepts, masks = problem.concepts, [problem.point_mask(x) for x in range(problem.n)]

    @cache
    def traces(points: tuple[int, ...]) -> int:
        mask = sum(masks[x] for x in points)
        problem.work += 2 + len(concepts) / 16
        return len({concept & mask for concept in concepts})

    def codes(points: tuple[int, ...]) -> int:
        subsets = problem.subsets(points)
        return len(problem.infos) * sum(traces(subset) if problem.rules.labeled else 1 for subset in subsets)

    beam: list[tuple[int, ...]] = [()]
    while beam:
        grown = set()
        for points in beam:
            supersets = (tuple(sorted((*points, x))) for x in range(problem.n) if x not in points)
            grown.update([larger for larger in supersets if traces(larger) > traces(points)])
            problem.work += 2 * problem.n
            yield False
        beam = []
        for points in sorted(grown, key=lambda points: (-traces(points), points))[:width]:
            if traces(points) > (count := codes(points)):
                return Counting(problem.size, list(points))
            if count < len(concepts):
                beam.append(points)
    return None
