"""Running a `job.Job` on many instances, in worker processes or on a cluster. Start at `stream.Stream`."""
