"""Trees, size 2: keep two positives that are farthest apart, and answer a smallest ball around them.

Wrong: when their distance is odd there are two such balls, and the code does not say which.

    ballpress certify examples/broken/smallest_ball.py --up-to 8
"""

from ballpress.schemes import Scheme


class SmallestBall(Scheme):
    family = "tree"
    size = 2
    empty_set = True

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        return self.balls.containing(code.positive).argmin(lambda ball: ball.radius)
