"""`hunt`: searching for counterexamples to a question."""
