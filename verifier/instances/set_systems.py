"""Every concept class on few points, up to renaming the points and the labels at each point.

Orderly generation (Read, "Every one a winner", 1978). A class is a bitmask over all possible rows, and
the greatest mask of an orbit stands for it. Without its lowest bit such a mask is again the greatest
of its orbit, so each is reached once, by adding a lower bit. Classes come by their number of concepts.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.sources import Item, Listing
from ballpress.verifier.names import plural

MAX_ROWS = 32
"""Five binary points have 1.2 million classes, and six have 4 * 10^14."""
MAX_LABELS = 5
"""With more, only one point fits."""


def set_systems(n: int, labels: int) -> Iterator[SetSystem]:
    import numpy as np

    rows = list(product(range(labels), repeat=n))[::-1]
    cells, weights = np.array(rows), labels ** np.arange(n - 1, -1, -1)
    images = [
        len(rows) - 1 - np.array(renaming)[np.arange(n), cells[:, order]] @ weights
        for order in permutations(range(n))
        for renaming in product(permutations(range(labels)), repeat=n)
    ]
    bits = np.ascontiguousarray((1 << np.array(images).T).astype(np.uint32))  # by row and symmetry
    level = [0]
    while level:
        parents, level = level, []
        for parent in parents:
            members = members_of(parent)
            lower = members[0] if members else len(rows)
            greatest = (np.bitwise_or.reduce(bits[members]) | bits[:lower]).max(axis=1).tolist()
            for new in reversed(range(lower)):
                if greatest[new] == parent | 1 << new:
                    level.append(greatest[new])
                    yield SetSystem(rows[i] for i in [new, *members])


class SetSystems(Listing):
    def __init__(self, labels: int, order: int, exactly: bool) -> None:
        super().__init__(order, exactly)
        if not 2 <= labels <= MAX_LABELS:
            raise InputError(f"set systems can be listed with 2 to {MAX_LABELS} labels, not {labels}")
        most = max(n for n in range(MAX_ROWS) if labels**n <= MAX_ROWS)
        if order > most:
            raise InputError(
                f"set systems with {labels} labels can be listed up to {most} points, not {order}"
            )
        self.labels = labels

    def candidates(self) -> Iterator[Item]:
        return (Item(system) for n in self.orders for system in set_systems(n, self.labels))

    def phrase(self) -> str:
        points = f"{'' if self.exactly else 'at most '}{plural(self.order, 'point')}"
        return f"the set systems with {self.labels} labels on {points}, up to symmetry"

    def origin(self) -> dict[str, Any]:
        return {"source": "systems", "labels": self.labels, **super().origin()}

    def title(self) -> list[str]:
        return ["set-systems", *super().title()]
