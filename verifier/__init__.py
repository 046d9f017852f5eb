"""Families, file formats, solvers, runs, certificates, reports and the command line."""
