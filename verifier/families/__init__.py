"""The families of connected graphs that can be listed, recognized, drawn at random and shrunk."""

from ballpress.schemes.errors import InputError
from ballpress.verifier.families.cacti import CACTUS, CYCLE, SPIDER, TREE
from ballpress.verifier.families.canonical import canonical_form
from ballpress.verifier.families.chordal import CHORDAL, SPLIT
from ballpress.verifier.families.connected import CONNECTED, PLANAR
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.dismantlable import BRIDGED, HELLY
from ballpress.verifier.families.intervals import INTERVAL
from ballpress.verifier.families.medians import CUBE_FREE_MEDIAN, MEDIAN
from ballpress.verifier.names import suggestion

__all__ = ["FAMILIES", "Family", "canonical_form", "family"]

FAMILIES: dict[str, Family] = {
    each.name: each
    for each in (
        TREE,
        CACTUS,
        INTERVAL,
        CUBE_FREE_MEDIAN,
        MEDIAN,
        CHORDAL,
        SPLIT,
        PLANAR,
        CONNECTED,
        CYCLE,
        SPIDER,
        BRIDGED,
        HELLY,
    )
}


def family(name: str) -> Family:
    if name in FAMILIES:
        return FAMILIES[name]
    hint = suggestion(name.lower(), FAMILIES) or f"; the families are {', '.join(FAMILIES)}"
    raise InputError(f"there is no family {name!r}{hint}")
