"""Finding the class that a user means by a shipped name, `file.py`, `file.py:Class` or `module:Class`."""

from ballpress.verifier.loading.loaded import Loaded
from ballpress.verifier.loading.lookup import Spec, load, load_claim

__all__ = ["Loaded", "Spec", "load", "load_claim"]
