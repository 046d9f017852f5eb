"""`least`: runs the search, checks its evidence by other means, and keeps it in logs."""
