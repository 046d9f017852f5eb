"""Families, file formats, solvers, runs, certificates, reports and the command line."""

__version__ = "0.1.0"
