"""Regression tests for your schemes. The Hypothesis strategies are in `testing.strategies`."""

from ballpress.verifier.testing.assertions import (
    assert_certified,
    assert_fixed,
    assert_refuted,
    replay_counterexample,
    save_counterexample,
)

__all__ = [
    "assert_certified",
    "assert_fixed",
    "assert_refuted",
    "replay_counterexample",
    "save_counterexample",
]
