"""The families of connected graphs that can be listed, recognized, drawn at random and shrunk."""

from ballpress.schemes.errors import InputError
from ballpress.schemes.family import Predicate
from ballpress.verifier.families.cacti import CACTUS, CYCLE, SPIDER, TREE
from ballpress.verifier.families.canonical import canonical_form
from ballpress.verifier.families.chordal import CHORDAL, SPLIT
from ballpress.verifier.families.connected import CONNECTED, PLANAR
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.dismantlable import BRIDGED, HELLY
from ballpress.verifier.families.hereditary import BLOCK, OUTERPLANAR, TREEWIDTH_2
from ballpress.verifier.families.intervals import INTERVAL
from ballpress.verifier.families.medians import CUBE_FREE_MEDIAN, MEDIAN
from ballpress.verifier.families.predicates import own_family
from ballpress.verifier.names import suggestion

__all__ = ["FAMILIES", "Family", "canonical_form", "family"]

_SHIPPED = [TREE, CACTUS, INTERVAL, CUBE_FREE_MEDIAN, MEDIAN, CHORDAL, SPLIT, PLANAR, CONNECTED, CYCLE]
_SHIPPED += [SPIDER, BRIDGED, HELLY, OUTERPLANAR, TREEWIDTH_2, BLOCK]
FAMILIES: dict[str, Family] = {each.name: each for each in _SHIPPED}


def family(name: str | Predicate | Family) -> Family:
    """A shipped family by its name, or the family of a predicate. No name makes this run a user's file."""
    if isinstance(name, Family):
        return name
    if callable(name):
        return own_family(name)
    if not isinstance(name, str):
        raise InputError(f"a family is a name or a predicate on networkx graphs, not {name!r}")
    if name in FAMILIES:
        return FAMILIES[name]
    hint = suggestion(name.lower(), FAMILIES) or f"; the families are {', '.join(FAMILIES)}"
    raise InputError(f"there is no family {name!r}{hint}")
