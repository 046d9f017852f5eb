"""Looking through many instances for a smallest failure, with a log from which the search can resume.

`roles` has what a task provides, and `sweep.sweep` does the rest.
"""
