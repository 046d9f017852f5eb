"""A call costs the same at every depth of a worker's stack."""

import resource

from ballpress.verifier.workers.worker import _with_room

CALLS = 2000


def calls_at_every_depth(depth):
    for _ in range(CALLS):
        (lambda: None)()
    return depth and calls_at_every_depth(depth - 1)


def test_no_depth_maps_memory_for_each_call():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    _with_room(calls_at_every_depth, 700)
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < CALLS
