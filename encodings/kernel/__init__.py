"""The queries that define a verdict, as clauses for a solver."""
