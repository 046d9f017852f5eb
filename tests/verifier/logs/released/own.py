"""Schemes whose logs, beside this file, were written by release 0.1.0. An edit here changes their hash."""

from ballpress.schemes import Scheme
from ballpress.schemes.balls.cycle import Cycle


class Inherited(Cycle):
    pass


class AnyTwo(Scheme):
    family = "tree"
    size = 3
    proper = False

    def compress(self, sample):
        return sorted(sample.positive)[: self.any([3, 2])]

    def reconstruct(self, code):
        return code.positive
