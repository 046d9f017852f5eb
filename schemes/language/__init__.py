"""The scheme language: the declarations that a user writes, and the plain values that a scheme is handed."""
