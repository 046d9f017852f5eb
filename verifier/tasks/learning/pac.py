"""The PAC bound of a scheme, from what it declares."""

from __future__ import annotations

from ballpress.schemes.errors import InputError
from ballpress.schemes.language.context import Context
from ballpress.schemes.learning.exact.rationals import Number
from ballpress.schemes.learning.pac import PacBound, pac_bound
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.loading import Spec, load_claim
from ballpress.verifier.options import InstanceLike
from ballpress.verifier.tasks.certify.subjects import make_subject, source_for


def code_size(scheme: Spec, selection: Selection, radius: int | None = None) -> tuple[int, int]:
    """The kernel size and the bits of side information. The positions of an ordered code count as bits."""
    loaded = load_claim(scheme)
    subject = make_subject(loaded, radius)
    if subject.is_lemma:
        raise InputError(f"{loaded.label} is a lemma, not a scheme")
    declared = subject.declarations()
    if declared["slack"] is not None:
        raise InputError(
            f"{loaded.label} is approximate, and the bound needs every example to be classified rightly"
        )
    size, bits = declared["size"], declared["bits"]
    if selection.given():
        context = Context(subject, source_for(loaded, selection).only())
        size, bits = context.size, context.bits
    elif size is None or bits is None:
        raise InputError(
            f"the size of {loaded.label} depends on the instance: give --graph, --graphs or --concepts"
        )
    if subject.ordered:  # each slot is empty or holds one of the kept points
        bits += ((size + 1) ** size - 1).bit_length()
    return size, bits


def pac(
    scheme: Spec,
    instance: InstanceLike | None = None,
    *,
    epsilon: Number,
    delta: Number,
    radius: int | None = None,
) -> PacBound:
    """How many examples make a correct scheme a learner with error `epsilon` and confidence 1 - `delta`."""
    size, bits = code_size(scheme, Selection(graph=instance), radius)
    return pac_bound(size, epsilon, delta, bits)
