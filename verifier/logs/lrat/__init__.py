"""Checks refutation proofs. Nothing here imports a solver or an encoder."""

from ballpress.verifier.logs.lrat.checker import check_refutation
from ballpress.verifier.logs.lrat.reading import BadRefutation, parse_dimacs

__all__ = ["BadRefutation", "check_refutation", "parse_dimacs"]
