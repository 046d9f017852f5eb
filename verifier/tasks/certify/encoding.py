"""The number of the encoding, which changes exactly when the queries of `--no-simplify` do.

A log states it. A run is resumed only under the same number, and `check` then demands a refutation for
every query that it poses.
"""

QUERY_DIGESTS = [
    "d8085ec8870cb0d5",
    "957fc869874c9969",
    "fcd31c07178c8745",
]
"""For each encoding so far, a digest of the queries of a few schemes. When the queries change,
tests/verifier/logs/test_encoding.py fails and gives the line to add at the end."""

ENCODING = len(QUERY_DIGESTS)
