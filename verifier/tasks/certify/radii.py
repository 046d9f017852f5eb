"""A claim's checkers: one for each radius that is claimed, each taking every presentation that is due."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.encodings.code_sizes import CodeSizes
from ballpress.encodings.reading import Dependence
from ballpress.encodings.search import Unfollowed
from ballpress.schemes.errors import InputError
from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.trial import Trial
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.presenter import Presenter
from ballpress.verifier.loading import Loaded
from ballpress.verifier.options import Radius
from ballpress.verifier.tasks.certify.subjects import make_subject, stated_subject


class ClaimChecker:
    """`make_checker` takes one radius, or None. `largest` is the largest order to come, if it is known."""

    def __init__(
        self,
        make_checker: Callable[[int | None], Checker],
        radius: Radius,
        numberings: Numberings,
        largest: int = 0,
    ) -> None:
        self._make_checker, self._radius = make_checker, radius
        self._numberings, self._largest = numberings, largest
        self._presenters: dict[int | None, Presenter] = {}
        self._presenter(0 if isinstance(radius, str) else radius)

    @property
    def dependence(self) -> Dependence:
        return reduce(or_, (presenter.dependence for presenter in self._presenters.values()))

    @property
    def reached(self) -> set[int]:
        return set().union(*(presenter.checker.reached for presenter in self._presenters.values()))

    @property
    def sizes(self) -> CodeSizes:
        gauges = (presenter.checker.gauge for presenter in self._presenters.values())
        return reduce(or_, (gauge.sizes for gauge in gauges if gauge is not None), CodeSizes())

    @property
    def unfollowed(self) -> Counter[Unfollowed]:
        return sum((presenter.checker.unfollowed for presenter in self._presenters.values()), Counter())

    def failures(self, instances: Sequence[Instance]) -> Iterator[tuple[int | None, Instance] | None]:
        """For each instance in turn, the least radius and a presentation on which the claim fails, if any."""
        radii = [self._radii(instance) for instance in instances]
        results = {
            radius: self._presenter(radius).failures([i for i, own in zip(instances, radii) if radius in own])
            for radius in max(radii, key=len, default=())
        }
        for own in radii:
            found = [(radius, failure) for radius in own if (failure := next(results[radius])) is not None]
            yield found[0] if found else None

    def counterexamples(self, instances: Sequence[Instance]) -> Iterator[Trial | None]:
        for failure in self.failures(instances):
            if failure is None:
                yield None
            else:
                radius, presentation = failure
                trial = self._presenter(radius).checker.counterexample(presentation)
                yield replace(trial, radius=radius) if self._radius == EACH_RADIUS else trial

    def _radii(self, instance: Instance) -> Sequence[int | None]:
        if not isinstance(self._radius, str):
            return (self._radius,)
        if not isinstance(instance, Graph):
            raise InputError("each radius is claimed of the balls of a graph, and this is a set system")
        return range(max(len(instance.ball_masks(v)) for v in range(instance.n)))

    def _presenter(self, radius: int | None) -> Presenter:
        if radius not in self._presenters:
            self._presenters[radius] = Presenter(self._make_checker(radius), self._numberings, self._largest)
        return self._presenters[radius]


def claim_checker(
    loaded: Loaded, radius: Radius, numberings: Numberings, largest: int = 0, **options: Any
) -> ClaimChecker:
    """The options are those of `Checker`."""

    def make_checker(one_radius: int | None) -> Checker:
        return Checker(make_subject(loaded, one_radius), up_to=largest, **options)

    each = stated_subject(loaded, radius).radius == EACH_RADIUS
    return ClaimChecker(make_checker, EACH_RADIUS if each else radius, numberings, largest)
