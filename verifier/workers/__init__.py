"""Running a job on many instances: in worker processes or on a cluster, in order, and resumably.

Write a `job.Job`. Then `stream.Stream` gives its results one by one, and `sweep.sweep` looks for a
smallest failure and keeps the log.
"""
