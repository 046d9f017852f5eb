"""For each kind of record, the function that re-checks it, given an `audit.Audit`."""

KINDS = {
    "certify": "ballpress.verifier.certificates.claims:recheck",
    "prove": "ballpress.verifier.proving.assumptions:recheck",
    "least": "ballpress.verifier.sizes.recheck:recheck",
    "hunt": "ballpress.verifier.hunts.recheck:recheck",
}
