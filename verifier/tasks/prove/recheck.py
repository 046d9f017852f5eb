"""Checking the log of `prove`. The proof is found again, and the Lean file is made again and given to Lean.

The stored queries are for other solvers, and are not run. Nor is a stored Lean file that differs from the new
one, since a Lean file can run any program.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import msgspec

from ballpress.encodings.lean.export import statement_in
from ballpress.encodings.solver import Undecided
from ballpress.verifier import solvers
from ballpress.verifier.logs.audit import LEAN, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.names import plural
from ballpress.verifier.solvers import lean
from ballpress.verifier.tasks.certify.recheck import confirm_claim
from ballpress.verifier.tasks.prove.attempt import Assumed, Found, Obstacle, Theorem, attempt
from ballpress.verifier.tasks.prove.record import LEAN_FILE, ProveRecord, axioms_digest


def recheck(audit: Audit[ProveRecord]) -> None:
    claim = audit.record.claim
    theorem = Theorem(confirm_claim(audit, claim), claim.radius, audit.family(claim.family))
    offered = theorem.offered()
    stated = [
        Assumed(*msgspec.structs.astuple(assumed))._replace(in_lean=False) for assumed in claim.assumptions
    ]
    unknown = ", ".join(assumed.name for assumed in stated if assumed not in offered)
    if unknown and not audit.earlier:
        raise BadCertificate(f"it assumes {unknown}, which neither the scheme nor its family offers")
    is_changed = audit.edited or claim.axioms != axioms_digest()
    outcome = _find_again(audit, theorem, [offered.index(one) for one in stated if one in offered])
    if isinstance(outcome, Found):
        families, assumptions = " and ".join(theorem.families), plural(len(stated), "assumption")
        audit.confirm(f"z3 proves it again from its {assumptions}, for the family {families}")
        _confirm_lean(audit, outcome, is_changed)
    elif outcome.graph is not None:
        raise BadCertificate(f"it is not a theorem: {outcome.text}")
    elif unknown or audit.edited or (audit.earlier and is_changed):
        audit.leave_open(
            f"the theorem, since today's sources give no proof from its assumptions: {outcome.text}"
        )
    else:
        raise Undecided(f"no proof was found from its assumptions: {outcome.text}")
    if unknown:
        audit.leave_open(f"the assumptions that are no longer stated so: {unknown}")
    unproved = [assumed.name for assumed in (outcome.unproved if isinstance(outcome, Found) else stated)]
    if unchecked := [one.name for one in claim.assumptions if one.in_lean and one.name in unproved]:
        raise BadCertificate(
            f"it says that Lean proves {', '.join(unchecked)}, and the library has no such proof"
        )
    if unproved and claim.axioms != axioms_digest():
        audit.leave_open(
            "that the assumptions it checked are today's: it was made with another source of them"
        )
    if unproved:
        audit.leave_open(f"{', '.join(unproved)}: that these hold on its instances is the checker's word")


def _find_again(audit: Audit[ProveRecord], theorem: Theorem, stated: Sequence[int]) -> Found | Obstacle:
    """The same Lean file comes only from the same search, and that was offered every axiom."""
    has_lean = audit.record.claim.z3 is not None
    if has_lean:
        outcome = attempt(theorem, audit.settings, wants_lean=True)
        if isinstance(outcome, Found) and set(outcome.proof.used) <= set(stated):
            return outcome
    return attempt(theorem, audit.settings, stated, wants_lean=has_lean)


def _confirm_lean(audit: Audit[ProveRecord], found: Found, is_changed: bool) -> None:
    path, z3 = audit.folder / LEAN_FILE, audit.record.claim.z3
    if z3 is None and not path.exists():
        return audit.leave_open("the proof itself, which is z3's word: the log has no Lean file")
    if found.lean is None or not path.is_file():
        raise BadCertificate(f"its Lean file is missing, or this source gives none ({found.no_lean})")
    stored, made = (_without_file_names(text) for text in (path.read_text(encoding="utf-8"), found.lean))
    may_differ = is_changed or audit.earlier is not None
    if stored == made:
        audit.confirm(f"{LEAN_FILE} is the file that this source gives")
    elif may_differ or (z3 != solvers.solver_version("z3") and statement_in(stored) == statement_in(made)):
        audit.leave_open(
            f"the stored {LEAN_FILE}, which other versions made; what follows is about a new one"
        )
    else:
        raise BadCertificate(f"its {LEAN_FILE} is not the file that this source gives")
    outcome = lean.check(found.lean, audit.settings.timeout)
    if outcome is None:
        audit.leave_open(
            "the proof itself and the lemmas of the Lean library, since `lean` is not on the path"
        )
    elif outcome.problem is None:
        audit.level = LEAN
        audit.confirm(f"Lean {outcome.version} accepts `theorem main`, with no axiom but its own")
    elif outcome.version.startswith(f"{lean.VERSION}."):
        raise Undecided(f"Lean {outcome.version} did not accept {LEAN_FILE}: {outcome.problem}")
    else:
        audit.leave_open(f"the proof itself, which is written for Lean {lean.VERSION}: {outcome.problem}")


def _without_file_names(text: str) -> str:
    """A scheme's file may have been renamed, and the notes on its lines would then differ."""
    return re.sub(r"(?m)  -- [\w. -]+(:\d+)$", r"  -- \1", text)
