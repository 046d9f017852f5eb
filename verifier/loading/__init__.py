"""Finding the class that a user means by a shipped name, `file.py`, `file.py:Class` or `module:Class`."""

from ballpress.verifier.loading.loaded import Loaded
from ballpress.verifier.loading.lookup import Kind, Spec, claims, load, load_claim

__all__ = ["Kind", "Loaded", "Spec", "claims", "load", "load_claim"]
