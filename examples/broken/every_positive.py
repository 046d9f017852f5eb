"""Trees, size 2, improper: keep the positives, and answer them.

Wrong: the answer always fits the sample, but three positives do not fit the size.

    ballpress certify examples/broken/every_positive.py --up-to 8
"""

from ballpress.schemes import Scheme


class EveryPositive(Scheme):
    family = "tree"
    size = 2
    proper = False

    def compress(self, sample):
        return sample.positive

    def reconstruct(self, code):
        return code.positive
