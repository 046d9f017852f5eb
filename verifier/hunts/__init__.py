"""Searches for counterexamples to open questions. A user's own question subclasses `Question`."""

from ballpress.verifier.tasks.hunt.question import Question

__all__ = ["Question"]
