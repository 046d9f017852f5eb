"""The dimensions of each chosen instance, as `ballpress dimension` prints them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning import dimensions
from ballpress.schemes.learning.dimensions import Dimension
from ballpress.schemes.structure import cliques, medians
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.options import Settings
from ballpress.verifier.tasks.learning.classes import AnswerJson, ConceptClass, answers


@dataclass(frozen=True)
class Dimensions:
    """A dimension is None until it is exact, and has a lower bound under KEY_at_least."""

    keys: ClassVar[tuple[str, ...]] = ("vc", "dual_vc")
    dual: bool = True
    interim: bool = False  # report the bounds as they rise, for a run that may be cut short
    clique_number: bool = False
    median_dimension: bool = False

    def __call__(self, concepts: ConceptClass, report: Callable[[AnswerJson], None]) -> AnswerJson:
        system = concepts.system
        answer: AnswerJson = {**dict.fromkeys(self.keys), **self._of_graph(concepts.instance)}

        def measure(
            key: str, function: Callable[..., Dimension], witness: Callable[[Dimension], AnswerJson]
        ) -> None:
            def watch(found: Dimension) -> None:
                report({**answer, f"{key}_at_least": found.value, **witness(found)})

            answer[key] = None
            found = function(system, watch if self.interim else None)
            answer.update({key: found.value}, **witness(found))

        def points(found: Dimension) -> AnswerJson:
            pivot = {} if found.pivot is None else {"pivot": concepts.concepts([found.pivot])[0]}
            return {"shattered": list(found.witness), **pivot}

        def rows(found: Dimension) -> AnswerJson:
            return {"dual_shattered": concepts.concepts(found.witness)}

        if system.labels > 2:
            measure("distinguishing", dimensions.distinguishing_dimension, points)
            return answer
        measure("vc", dimensions.vc_dimension, points)
        answer["assouad_bound"] = dimensions.assouad_bound(answer["vc"])
        if not isinstance(concepts.instance, Graph):
            answer["distinguishing"] = answer["vc"]
        if self.dual:
            if self.interim:
                report(answer)
            measure("dual_vc", dimensions.dual_vc_dimension, rows)
        return answer

    def _of_graph(self, graph: Instance) -> AnswerJson:
        """The numbers with which the open questions compare the VC-dimension."""
        answer: AnswerJson = {}
        if not isinstance(graph, Graph):
            if self.clique_number or self.median_dimension:
                raise InputError(
                    "a set system has neither a clique number nor the dimension of a median graph"
                )
            return answer
        if self.clique_number:
            answer["clique_number"] = cliques.clique_number(graph)
        if self.median_dimension:
            is_median = medians.half_spaces(graph) is not None
            answer["median_dimension"] = medians.down_degree(graph) if is_median else None
        return answer


def dimension(
    *,
    radius: int | None = None,
    dual: bool = True,
    clique_number: bool = False,
    median_dimension: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
    **instances: Any,
) -> Iterator[AnswerJson]:
    """What `ballpress dimension --json` prints, one dict for each instance.

    `instances` are the options that choose them, such as `graph="Bg"` or `family="tree", up_to=8`.
    """
    inquiry = Dimensions(dual, timeout is not None, clique_number, median_dimension)
    stream = answers(
        inquiry,
        Selection.from_user(**instances).source(),
        Settings(jobs=jobs, scheduler=scheduler, timeout=timeout),
        radius,
    )
    return ({**encode_instance(item.instance), **answer} for item, answer in stream)
