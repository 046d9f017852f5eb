"""An upper bound on the size of a shattered set, from how often a 0/1 matrix changes along a tour.

Put the rows in any cyclic order. If no column changes more than t times on the way round, k columns
show at most k t patterns. Put the columns in any cyclic order instead. If no row changes more than t
times, no row alternates on t + 2 columns. For intervals and arcs, such as the balls of paths and
cycles, these bounds are exact, and a search would be at its slowest.
"""

import numpy as np

# A tour takes time and memory quadratic in its length.
LONGEST_TOUR = 3000


def alternation_bound(matrix: np.ndarray) -> int:
    """No more than this many columns of a Boolean matrix are shattered by its rows."""
    height, width = matrix.shape
    if min(height, width) > LONGEST_TOUR:
        return width
    if width <= height:
        return _most_changes(matrix.T) + 1
    changes, k = _most_changes(matrix), 0
    while 2 ** (k + 1) <= (k + 1) * changes:
        k += 1
    return k


def _most_changes(lines: np.ndarray) -> int:
    """The most changes in one position, on a tour that always goes to the nearest line not yet seen."""
    signs = 2 * lines.astype(np.float32) - 1
    likeness = signs @ signs.T
    tour = [int(lines.sum(axis=1).argmin())]
    for _ in range(len(lines) - 1):
        likeness[:, tour[-1]] = -np.inf
        tour.append(int(likeness[tour[-1]].argmax()))
    return int((lines[tour] != lines[np.roll(tour, 1)]).sum(axis=0).max())
