"""Masks of every width, as graphs of more than 64 vertices need them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballpress.encodings.kernel import rows
from ballpress.schemes.logic.terms import SLOT, var


@given(st.sampled_from([1, 8, 9, 16, 31, 33, 64, 65, 130]), st.sampled_from([0.01, 0.5]), st.integers(0, 99))
def test_masks(size, density, seed):
    truths = np.random.default_rng(seed).random((40, size)) < density
    masks, slot = rows.pack(truths), var("slot", SLOT)

    def members(masks):
        parent = rows.Rows(len(masks))
        parts = parent.extend(slot, masks)
        return [pair for part in parts for pair in zip(part.index_into(parent), part.columns[slot] + 1)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "ROWS_AT_ONCE", 50)
        assert members(masks) == list(zip(*truths.nonzero()))
