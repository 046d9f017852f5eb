"""What earlier releases shipped, so that their logs still check after a shipped module is edited or moved.

Each release has a JSON file here, which is made from that release's own installation and never changes.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path

import msgspec

from ballpress.schemes.catalog import LEMMAS, SCHEMES
from ballpress.verifier.loading import Loaded, dependencies
from ballpress.verifier.logs.records import Declarations, Identity


class Release(msgspec.Struct):
    modules: dict[str, str]  # the SHA-256 of each module that a log's `sources` may name
    hashes: dict[str, str]  # the `sha256` in a log about each shipped scheme, lemma and question
    declarations: dict[str, Declarations]  # of each shipped scheme and lemma, with no radius given

    def had_source(self, recorded: Identity, loaded: Loaded) -> bool:
        """Whether the recorded hash is that of this release's modules, and of the user's as they are now."""
        if recorded.shipped:
            return recorded.sha256 == self.hashes.get(recorded.name)
        own = [module for name, module in loaded.sources().items() if not dependencies.is_shipped(name)]
        shipped = [bytes.fromhex(self.modules[name]) for name in recorded.sources if name in self.modules]
        return recorded.sha256 == dependencies.digest(own, shipped)

    def declared(self, cls: type, key: str) -> list[object]:
        """What the shipped classes among this one and its bases declared under the key."""
        if key in ("radius", "concepts"):  # these follow from the log's radius
            return []
        bases = {f"{base.__module__}:{base.__qualname__}" for base in cls.__mro__}
        names = [name for name, entry in {**SCHEMES, **LEMMAS}.items() if entry.target in bases]
        return [self.declarations[name].get(key) for name in names if name in self.declarations]


@cache
def releases() -> dict[str, Release]:
    """By version."""
    paths = Path(__file__).parent.glob("*.json")
    return {path.stem: msgspec.json.decode(path.read_bytes(), type=Release) for path in paths}
