"""The block size s and the number of voters T that serve every sample of a class.

On a small class the least values are found by going through all samples. On a large one they are
bounded by counting, and each sample still uses only what it needs.
"""

from ballpress.schemes.learning.compression.learner import Learner
from ballpress.schemes.learning.compression.pool import Pool
from ballpress.schemes.set_system import SetSystem

# A class has at most |C| * 2^n samples. Going through this many takes a few seconds.
SMALL_CLASS = 1 << 17


def is_small(system: SetSystem) -> bool:
    return len(system.rows) << system.n <= SMALL_CLASS


def least_block_size(system: SetSystem) -> int:
    """The least s at which the game of every sample has a value of at least 2/3."""
    learner, s = Learner(system), 0
    for sample in learner.samples():
        pool = Pool(learner, sample, s)
        pool.grow_until_weakly_learnt()
        s = max(s, pool.s)
    return s


def least_voters(system: SetSystem, s: int) -> int:
    """The least T that serves every sample which has a strict majority at all."""
    learner = Learner(system)
    return max(len(Pool(learner, sample, s).majority() or ()) for sample in learner.samples())


def block_size_bound(system: SetSystem) -> int:
    """An s at which every game has a value of at least 2/3.

    Draw s points from any distribution on a sample. A concept with error above 1/3 agrees with them
    with probability below (2/3)^s. If (|C| - 1) (2/3)^s <= 1, some draw therefore leaves no such concept.
    """
    s = 0
    while (len(system.rows) - 1) * 2**s > 3**s:
        s += 1
    return min(max(s, 1), system.n)


def rounds_bound(points: int) -> int:
    """R(m), the least t >= 1 with 9^t > m^2 8^t. Boosting reaches a majority on m points by then.

    After t rounds the total weight is at most m (4/3)^t, and a point with no majority weighs 2^(t/2).
    """
    t = 1
    while 9**t <= points**2 * 8**t:
        t += 1
    return t
