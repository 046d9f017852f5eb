"""How many graphs refute each scheme as printed. The counts come from separate brute-force programs."""

import pytest
from small_graphs import failing, interval_models, shipped

from ballpress.verifier.families import family


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("name", "radius", "counts"),
    [
        slow("cactus-printed", None, [0, 0, 0, 1, 3, 12, 44]),
        ("hyperbolic-printed", None, [0, 0, 1, 2, 6, 16]),
        slow("hyperbolic-printed", None, [0, 0, 1, 2, 6, 16, 48]),
        ("interval-printed", None, [0, 0, 0, 0, 1]),
        slow("interval-printed", None, [0, 0, 0, 0, 1, 7]),
        ("interval-printed", 1, [0, 0, 0, 1, 7]),
        slow("interval-printed", 1, [0, 0, 0, 1, 7, 39]),
        slow("interval-printed", 2, [0, 0, 0, 0, 0, 1]),
    ],
)
def test_failing_graphs_of_each_order(name, radius, counts):
    scheme = shipped(name)
    for n, count in enumerate(counts, 1):
        assert len(failing(scheme, family(scheme.family).members(n), radius)) == count


@pytest.mark.slow
@pytest.mark.parametrize(("radius", "counts"), [(None, [0, 18]), (1, [4, 130]), (2, [0, 0])])
def test_failing_interval_models_on_4_and_5_vertices(radius, counts):
    scheme = shipped("interval-printed")
    assert [len(failing(scheme, interval_models(n), radius)) for n in (4, 5)] == counts


def test_every_interval_model_is_listed():
    assert [len(interval_models(n)) for n in range(1, 6)] == [1, 2, 10, 74, 706]
