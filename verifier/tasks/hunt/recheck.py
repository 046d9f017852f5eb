"""Re-checking a log of `hunt`: its witnesses and counterexamples are measured again, trusting no solver."""

from dataclasses import replace

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.verifier.hunts.question import Question
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.logs.audit import REPLAY, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.tasks.hunt.catalog import QUESTIONS
from ballpress.verifier.tasks.hunt.hunting import HuntJob, source_for
from ballpress.verifier.workers.job import Unfinished
from ballpress.verifier.workers.stream import Stream


def recheck(audit: Audit) -> None:
    record, claim = audit.record, audit.record["claim"]
    loaded = audit.load(claim["question"], Question, QUESTIONS, "question")
    job = HuntJob(loaded, claim["bound"], claim["radius"], trust_solver=False)
    extremes = [order["summary"] for order in record["orders"].values() if "summary" in order]
    found = [(finding["instance"], finding["result"]) for finding in record["counterexamples"]]
    if found:
        consistent = record["verdict"] == "refuted" and all(job.refutes(value) for _, value in found)
    else:
        within = bool(extremes) and not any(job.refutes(extreme["greatest"]) for extreme in extremes)
        consistent = record["verdict"] == "none-found" and within and not record["unfinished"]
    if not consistent or claim["quantity"] != loaded.cls.quantity():
        raise BadCertificate(f"its verdict, {record['verdict']!r}, is not what its contents show")
    stated = found + [
        (witness, extreme["greatest"]) for extreme in extremes for witness in extreme["witnesses"]
    ]
    items = [Item("", decode_instance(instance)) for instance, _ in stated]
    selection = Selection(graphs=[item.instance for item in items], family=record["instances"].get("family"))
    try:
        list(source_for(loaded.cls, selection))
    except InputError as error:
        raise BadCertificate(str(error)) from None
    with Stream(job, items, replace(audit.settings, keep_going=True)) as stream:
        for (item, result), (_, value) in zip(stream, stated, strict=True):
            if isinstance(result, Unfinished):
                raise Undecided(f"{item} {result.detail}")
            if result != value:
                raise BadCertificate(f"it gives {item} the value {value}, and its value is {result}")
    audit.confirm(
        f"the values of its witnesses and counterexamples, {len(stated):,} in all, trusting no solver"
    )
    if found:
        audit.level = REPLAY
    audit.leave_open("that no other instance has a greater value, which is the word of the run")
