"""The exit codes, which scripts rely on."""

OK = 0
REFUTED = 1
BAD_INPUT = 2
INCONCLUSIVE = 3
FAULT = 4
INTERRUPTED = 130
BROKEN_PIPE = 141  # as if killed by SIGPIPE
