"""Finding the class that a user names: a shipped name, `file.py`, `file.py:Class`, `module:Class`, or itself."""

from ballpress.verifier.loading.loaded import Loaded
from ballpress.verifier.loading.lookup import Spec, load, load_claim

__all__ = ["Loaded", "Spec", "load", "load_claim"]
