"""Masks of every width, as graphs of more than 64 vertices need them."""

import networkx as nx
import numpy as np
import pytest
from engine import checker
from hypothesis import given
from hypothesis import strategies as st

from ballpress.encodings.python.tracing import Trace
from ballpress.encodings.tactics import rows
from ballpress.encodings.tactics.sieve import Sieve
from ballpress.schemes import Lemma
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.terms import SLOT, var


@given(st.sampled_from([1, 8, 9, 16, 31, 33, 64, 65, 130]), st.sampled_from([0.01, 0.5]), st.integers(0, 99))
def test_masks(size, density, seed):
    truths = np.random.default_rng(seed).random((40, size)) < density
    masks, slot = rows.pack(truths), var("slot", SLOT)

    def members(masks):
        parent = rows.Rows(len(masks))
        parts = parent.extend(slot, masks)
        return [pair for part in parts for pair in zip(part.index_into(parent), part.columns[slot] + 1)]

    assert (rows.inhabited(masks) == truths.any(axis=1)).all()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "ROWS_AT_ONCE", 50)
        assert members(masks) == list(zip(*truths.nonzero()))
    for greatest, extreme in ((True, max), (False, min)):
        expected = [(i, extreme(row.nonzero()[0])) for i, row in enumerate(truths) if row.any()]
        assert members(rows.only_extreme(masks, greatest)) == expected


@pytest.mark.parametrize(("bound", "is_left"), [(68, True), (69, False)])
def test_one_failing_sample_among_seventy_vertices(bound, is_left):
    class Short(Lemma):
        def statement(self, sample):
            u, v = sample.positive.diametral_pairs().each()
            return self.graph.distance(u, v) <= bound

    context = Context(checker(Short).subject, Graph.from_networkx(nx.path_graph(70)))
    (walk,) = Trace(context).walks()
    assert Sieve(None).sift(walk.obligations, [context]) == [walk.obligations if is_left else []]
