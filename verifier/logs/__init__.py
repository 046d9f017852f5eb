"""Logs of runs, and their re-checking. docs/certificates.md gives the format."""
