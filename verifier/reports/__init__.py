"""Trials and verdicts as text, as JSON and as commands that reproduce them."""
