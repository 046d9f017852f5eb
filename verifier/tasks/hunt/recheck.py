"""Re-checking a log of `hunt`: its witnesses and counterexamples are measured again, trusting no solver."""

from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.logs.audit import REPLAY, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.tasks.hunt.hunting import QUESTION, source_for
from ballpress.verifier.tasks.hunt.measuring import HuntJob
from ballpress.verifier.tasks.hunt.record import HuntRecord
from ballpress.verifier.tasks.hunt.search.findings import Findings
from ballpress.verifier.tasks.hunt.search.rules import SearchRules
from ballpress.verifier.workers.calls import all_results


def recheck(audit: Audit[HuntRecord]) -> None:
    record, claim = audit.record, audit.record.claim
    loaded = audit.load(claim.question, QUESTION)
    radius = "" if claim.radius is None else f", for radius {claim.radius}"
    audit.claim = f"{claim.quantity} is at most {claim.bound}{radius}"
    if claim.quantity != loaded.cls.quantity():
        raise BadCertificate(f"it calls the measure {claim.quantity!r}, and the question does not")
    job = HuntJob(loaded, claim.bound, claim.radius, trust_solver=False)
    if record.instances.source == "search" or record.state:
        _recheck_search(audit, job)
        return
    extremes = [order.summary for order in record.orders.values() if order.summary]
    found = [(entry.instance, entry.result) for entry in record.counterexamples]
    if found:
        consistent = all(job.refutes(value) for _, value in found)
    else:
        consistent = bool(extremes) and not any(job.refutes(extreme["greatest"]) for extreme in extremes)
    if not consistent:
        raise BadCertificate(f"its verdict, {record.verdict!r}, is not what its contents show")
    stated = found + [
        (witness, extreme["greatest"]) for extreme in extremes for witness in extreme["witnesses"]
    ]
    items = [Item(decode_instance(instance)) for instance, _ in stated]
    selection = Selection(
        graphs=[item.instance for item in items], family=audit.family(record.instances.family)
    )
    try:
        list(source_for(loaded.cls, selection))
    except InputError as error:
        raise BadCertificate(str(error)) from None
    for (item, result), (_, value) in zip(all_results(job, items, audit.settings), stated, strict=True):
        if result != value:
            raise BadCertificate(f"it gives {item} the value {value}, and its value is {result}")
    audit.confirm(
        f"the values of its witnesses and counterexamples, {len(stated):,} in all, trusting no solver"
    )
    if found:
        audit.level = REPLAY
    audit.leave_open("that no other instance has a greater value, which is the word of the run")


def _recheck_search(audit: Audit[HuntRecord], job: HuntJob) -> None:
    origin = audit.record.instances
    if origin.source != "search" or origin.up_to is None or origin.family is None:
        raise BadCertificate("it does not say where its search looked")
    family = audit.family(origin.family)
    rules = SearchRules(job, family.predicate or family.name, origin.up_to, origin.seed or 0)
    findings = Findings.of_record(audit.record, rules)
    findings.confirm(audit.settings)
    best = findings.best
    if best is None:
        raise BadCertificate("it holds no graph")
    value = "value" if best.points is None else "lower bound on the value"
    audit.confirm(f"its best graph is in the family {origin.family}, and has {best.graph.n} vertices")
    audit.confirm(f"the {value} of that graph, trusting no solver")
    if audit.record.counterexamples:
        audit.level = REPLAY
    else:
        audit.leave_open("anything about other graphs: a search that finds nothing rules nothing out")
