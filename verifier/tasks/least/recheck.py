"""Re-checking a log of `least`: each answer must be what its evidence shows."""

from pathlib import Path

import msgspec

from ballpress.encodings.least.problem import Counting, Obstruction, Reconstructor, Rules, Weighing
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.logs.audit import PROOF, Audit
from ballpress.verifier.logs.files import BadCertificate, well_formed
from ballpress.verifier.logs.queries import unpack
from ballpress.verifier.logs.records import Fields
from ballpress.verifier.names import plural
from ballpress.verifier.tasks.learning.classes import ConceptClass
from ballpress.verifier.tasks.least.bounds import CheckedBounds, check_reason, conclusion
from ballpress.verifier.tasks.least.evidence import BadEvidence, check_obstruction, check_table
from ballpress.verifier.tasks.least.job import ENCODING, LeastRecord, key_of


def recheck(audit: Audit[LeastRecord]) -> None:
    record, claim = audit.record, audit.record.claim
    radius = "every radius" if claim.radius is None else f"radius {claim.radius}"
    asked = "the least size" if claim.size is None else f"whether size {claim.size} is enough"
    audit.claim = f"{asked} ({claim.rules}), for {radius}"
    if (items := audit.instances()) is None:
        audit.leave_open("any answer, since its evidence cannot be checked without the instances")
        return
    rules, count, unproved = claim.rules, 0, 0
    for item in items:
        system, key = ConceptClass(item.instance, claim.radius).system, key_of(item.instance)
        path = audit.folder / f"{key}.json.gz"
        try:
            bounds = _checked_bounds(system, rules, path)
            shown = conclusion(system, claim.size, bounds)
            if isinstance(bounds.no, Obstruction):
                if record.options.proof and claim.encoding == ENCODING:
                    path = audit.folder / f"{key}.lrat.gz"
                    check_obstruction(system, rules, bounds.no, unpack(path))
                else:
                    unproved += 1
        except BadEvidence as error:
            raise BadCertificate(f"{path} does not check: {error}") from None
        if "at_least" in shown or shown != (record.orders[system.n].summary or {}).get(key):
            raise BadCertificate(f"its answer for {item} is not what its evidence shows")
        count += 1
    audit.confirm(f"the tables, counting arguments and proofs of {plural(count, 'answer')}")
    if unproved:
        audit.leave_open(f"lower bounds with no proof that fits, which are the solver's word: {unproved:,}")
    else:
        audit.level = PROOF


class _Evidence(Fields):
    table: Reconstructor | None = None
    counting: Counting | None = None
    weighing: Weighing | None = None
    obstruction: Obstruction | None = None


def _checked_bounds(system: SetSystem, rules: Rules, path: Path) -> CheckedBounds:
    with well_formed():
        evidence = msgspec.json.decode(unpack(path), type=_Evidence)
    if evidence.table:
        check_table(system, rules, evidence.table)
    no = evidence.counting or evidence.weighing or evidence.obstruction
    return CheckedBounds(no, evidence.table, check_reason(system, rules, no))
