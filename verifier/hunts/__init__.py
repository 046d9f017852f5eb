"""Searches for counterexamples to open questions. A user's own question subclasses `Question`."""

from ballpress.verifier.hunts.question import Question

__all__ = ["Question"]
