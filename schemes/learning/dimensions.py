"""VC-dimension, dual VC-dimension and distinguishing dimension, each with a witness.

The definitions are those of Moran and Yehudayoff, "Sample compression schemes for VC classes",
Sections 1.1, 1.3 and 4. Concepts are named by their index in `system.rows`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ballpress.schemes.learning.masks import concept_masks, mask_of_flags, require_binary, rows_by_label
from ballpress.schemes.learning.shattering import ShatterSearch
from ballpress.schemes.set_system import SetSystem


@dataclass(frozen=True)
class Dimension:
    """A largest shattered set, and what shatters it.

    `witness` holds points and `shattered_by` concepts; for the dual it is the other way round.
    `shattered_by[p]` has a 1 at `witness[i]` exactly if bit i of p is set. For the distinguishing
    dimension, "has a 1" means "agrees with the concept `pivot`".
    """

    witness: tuple[int, ...]
    shattered_by: tuple[int, ...]
    pivot: int | None = None

    @property
    def value(self) -> int:
        return len(self.witness)


Watcher = Callable[[Dimension], None]
"""Is shown each larger shattered set as it is found. Proving that the last is largest takes longest."""


def vc_dimension(system: SetSystem, watch: Watcher | None = None) -> Dimension:
    """The most points on which the concepts of a binary class show every pattern."""
    require_binary(system, "the VC-dimension")
    columns = [mask_of_flags(column) for column in zip(*system.rows)]
    return _improve(Dimension((), (0,)), ShatterSearch(columns, len(system.rows)), watch)


def dual_vc_dimension(system: SetSystem, watch: Watcher | None = None) -> Dimension:
    """The most concepts of a binary class whose Venn diagram has a point in every region."""
    rows = concept_masks(system, "the dual VC-dimension")
    return _improve(Dimension((), (0,)), ShatterSearch(rows, system.n), watch)


def distinguishing_dimension(system: SetSystem, watch: Watcher | None = None) -> Dimension:
    """The largest VC-dimension, over the concepts c, of the class of the sets {x : h(x) = c(x)}."""
    agreeing = rows_by_label(system)
    best = Dimension((), (0,), pivot=0)
    # In a binary class, changing c only complements columns.
    for pivot, row in enumerate(system.rows[:1] if system.labels == 2 else system.rows):
        search = ShatterSearch([rows[label] for rows, label in zip(agreeing, row)], len(system.rows))
        best = _improve(best, search, watch, pivot)
    return best


def dual(system: SetSystem) -> SetSystem:
    """The class of the distinct columns. Its point i is concept i of `system`."""
    return SetSystem(zip(*system.rows))


def assouad_bound(vc: int) -> int:
    """The largest dual VC-dimension of a class of VC-dimension `vc` (Claim 1.5)."""
    return (2 << vc) - 1


def _improve(
    best: Dimension, search: ShatterSearch, watch: Watcher | None, pivot: int | None = None
) -> Dimension:
    for points in search.growing(more_than=best.value):
        best = Dimension(tuple(points), tuple(search.first_rows(points)), pivot)
        if watch:
            watch(best)
    return best
