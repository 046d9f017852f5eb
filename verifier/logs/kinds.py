"""For each kind of record, the function that re-checks it, given an `audit.Audit`."""

KINDS = {
    "certify": "ballpress.verifier.tasks.certify.recheck:recheck",
    "prove": "ballpress.verifier.tasks.prove.assumptions:recheck",
    "least": "ballpress.verifier.tasks.least.recheck:recheck",
    "hunt": "ballpress.verifier.tasks.hunt.recheck:recheck",
}
