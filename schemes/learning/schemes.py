"""The four schemes for finite classes in the scheme language. The mathematics is in `compression`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from ballpress.schemes import Code, Sample, Scheme
from ballpress.schemes.language.claims import Kept
from ballpress.schemes.learning.compression.halving import halve
from ballpress.schemes.learning.compression.learner import Learner
from ballpress.schemes.learning.compression.maximum import Cubes
from ballpress.schemes.learning.compression.parameters import rounds_bound
from ballpress.schemes.learning.compression.pool import Block
from ballpress.schemes.learning.compression.voting import Voting
from ballpress.schemes.set_system import SetSystem


@cache
def _voting_with(s: int | None) -> Callable[[SetSystem], Voting]:
    """One function for each s, since `shared` keeps its results by function."""
    return partial(Voting, s=s)


class MajorityVote(Scheme):
    """Theorem 1.4 of Moran and Yehudayoff: the vote of at most T hypotheses, each learnt from s points.

    A subclass may force `s` or `T`. A sample that they cannot serve leaves the compressor stuck.
    """

    proper = False
    multilabel = True
    s: int | None = None
    T: int | None = None

    @property
    def voting(self) -> Voting:
        return self.shared(_voting_with(self.s))

    @property
    def voters(self) -> int:
        return self.voting.voters if self.T is None else self.T

    @property
    def size(self) -> int:
        """min(n, sT)"""
        return self.voting.kernel_size(self.voters)

    @property
    def bits(self) -> int:
        """log2(lists of at most T blocks of at most s kept points)"""
        return self.voting.bits(self.voters)

    def blocks(self, sample: Sample) -> list[Block] | None:
        return self.voting.least_majority(sample.labels, self.T)

    def compress(self, sample: Sample) -> Kept:
        blocks = self.blocks(sample)
        return self.code(*self.voting.encode(blocks or self.any([])))

    def reconstruct(self, code: Code) -> dict[int, int]:
        return dict(enumerate(self.voting.reconstruct(code.labels, code.info)))


class Boosting(MajorityVote):
    """Freund and Schapire: the same code, found in T rounds of reweighting, with T logarithmic in n."""

    @property
    def voters(self) -> int:
        return rounds_bound(self.voting.system.n) if self.T is None else self.T

    def blocks(self, sample: Sample) -> list[Block] | None:
        return self.voting.boost(sample.labels, self.T)


class Halving(Scheme):
    """Floyd and Warmuth: keep the points at which the vote of the live concepts is wrong."""

    proper = False
    multilabel = True

    @property
    def size(self) -> int:
        """floor(log2 |C|)"""
        return len(self.concepts.rows).bit_length() - 1

    def compress(self, sample: Sample) -> list[int]:
        learner = self.shared(Learner)

        def mistake(x: int, prediction: int) -> int | None:
            # This never asks whether a point that is predicted rightly is in the sample.
            others = (label for label in learner.agreeing[x] if label != prediction)
            return next((label for label in others if x in sample.with_label(label)), None)

        kept, _ = halve(learner, mistake)
        return kept

    def reconstruct(self, code: Code) -> dict[int, int]:
        _, labels = halve(self.shared(Learner), lambda x, prediction: code.label(x))
        return dict(enumerate(labels))


class Maximum(Scheme):
    """Floyd and Warmuth: in a maximum class, keep any d points whose cube agrees with the sample."""

    @property
    def cubes(self) -> Cubes:
        return self.shared(Cubes)

    @property
    def size(self) -> int:
        """d, the VC-dimension"""
        return self.cubes.d

    def compress(self, sample: Sample) -> tuple[int, ...]:
        return self.any(self.cubes.kernels(sample.labels))

    def reconstruct(self, code: Code) -> list[int]:
        return [x for x, label in enumerate(self.cubes.reconstruct(code.labels)) if label]
