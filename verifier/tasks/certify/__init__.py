"""`certify` and `run`: a claim on listed instances, or on one sample."""
