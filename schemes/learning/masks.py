"""A concept class as bitmasks, where a set of rows or of points is one integer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem

if TYPE_CHECKING:
    import numpy as np

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def mask_of_flags(flags: Sequence[int]) -> int:
    """Bit i is flags[i], which is 0 or 1."""
    return int(bytes(flags).translate(_DIGITS)[::-1] or b"0", 2)


def rows_by_label(system: SetSystem) -> list[dict[int, int]]:
    """For each point, the labels that occur there in increasing order, each with the rows that give it."""
    return [
        {label: mask_of_flags([entry == label for entry in column]) for label in sorted(set(column))}
        for column in zip(*system.rows)
    ]


def require_binary(system: SetSystem, subject: str) -> None:
    if system.labels > 2:
        raise InputError(f"{subject} needs a binary class, and this one has the label {system.labels - 1}")


def concept_masks(system: SetSystem, subject: str) -> list[int]:
    """The points of each concept. `subject` says what needs the class to be binary."""
    require_binary(system, subject)
    return [mask_of_flags(row) for row in system.rows]


def unpack(masks: Sequence[int], width: int) -> np.ndarray:
    """The Boolean matrix with one row for each mask."""
    import numpy as np

    data = b"".join(mask.to_bytes((width + 7) // 8, "little") for mask in masks)
    packed = np.frombuffer(data, dtype=np.uint8).reshape(len(masks), (width + 7) // 8)
    return np.unpackbits(packed, axis=1, count=width, bitorder="little").view(bool)


def transpose(masks: Sequence[int], width: int) -> list[int]:
    """Bit i of the j-th result is bit j of masks[i]."""
    digits = "".join(f"{mask:0{width}b}" for mask in reversed(masks))
    return [int(digits[width - 1 - j :: width], 2) for j in range(width)]


def maximal(masks: Sequence[int]) -> list[int]:
    """The indices of the masks that lie within no other, largest first; of equal ones, the first."""
    kept: dict[int, int] = {}
    for i in sorted(range(len(masks)), key=lambda i: -masks[i].bit_count()):
        mask = masks[i]
        if not any(mask & other == mask for other in kept):
            kept[mask] = i
    return list(kept.values())


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
