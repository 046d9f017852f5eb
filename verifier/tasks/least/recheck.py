"""Re-checking a log of `least`: each answer must be what its evidence shows."""

import json
from functools import partial
from pathlib import Path

from ballpress.encodings.least.problem import Counting, Obstruction, Refusal, Rules, Table, Weighing
from ballpress.encodings.least.search import Bounds
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.logs.audit import PROOF, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.queries import stored_proof, unpack
from ballpress.verifier.tasks.learning.classes import ConceptClass
from ballpress.verifier.tasks.least.evidence import (
    BadEvidence,
    check_obstruction,
    check_table,
    prove_obstruction,
)
from ballpress.verifier.tasks.least.finding import conclusion
from ballpress.verifier.tasks.least.job import ENCODING, key_of


def recheck(audit: Audit) -> None:
    record, claim = audit.record, audit.record["claim"]
    if record["verdict"] != "decided" or record["unfinished"] or record["counterexamples"]:
        raise BadCertificate(f"its verdict, {record['verdict']!r}, is not what its contents show")
    if (items := audit.instances()) is None:
        audit.leave_open("any answer, since its evidence cannot be checked without the instances")
        return
    rules, count, unproved = Rules(**claim["rules"]), 0, 0
    for item in items:
        system, key = ConceptClass(item.instance, claim["radius"]).system, key_of(item.instance)
        path = audit.folder / f"{key}.json.gz"
        try:
            bounds = _checked_bounds(system, rules, path)
            shown = conclusion(system, rules, claim["size"], bounds)
            if isinstance(bounds.no, Obstruction):
                if record["options"]["proof"] and claim["encoding"] == ENCODING:
                    path = audit.folder / f"{key}.lrat.gz"
                    proof = stored_proof(path, partial(prove_obstruction, system, rules, bounds.no))
                    check_obstruction(system, rules, bounds.no, proof)
                else:
                    unproved += 1
        except BadEvidence as error:
            raise BadCertificate(f"{path} does not check: {error}") from None
        if "at_least" in shown or shown != record["orders"][str(system.n)]["summary"].get(key):
            raise BadCertificate(f"its answer for {item} is not what its evidence shows")
        count += 1
    audit.confirm(f"the tables, counting arguments and proofs of {count:,} answer{'s' * (count != 1)}")
    if unproved:
        audit.leave_open(f"lower bounds with no proof that fits, which are the solver's word: {unproved:,}")
    else:
        audit.level = PROOF


def _checked_bounds(system: SetSystem, rules: Rules, path: Path) -> Bounds:
    evidence = json.loads(unpack(path))
    no: Refusal | None = None
    yes = None
    if data := evidence.get("table"):
        yes = Table(data["size"], [(tuple(p), tuple(s), i, tuple(h)) for p, s, i, h in data["entries"]])
        check_table(system, rules, yes)
    if data := evidence.get("counting"):
        no = Counting(data["size"], data["points"])
    elif data := evidence.get("weighing"):
        weighted = [(tuple(map(tuple, sample)), weight) for sample, weight in data["weighted"]]
        no = Weighing(data["size"], weighted, data["symmetries"])
    elif data := evidence.get("obstruction"):
        no = Obstruction(data["size"], [tuple(map(tuple, sample)) for sample in data["samples"]])
    return Bounds(no, yes)
