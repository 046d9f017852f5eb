"""`check`: confirming what logs hold. Each of the other tasks says how for its own, in `recheck`."""
