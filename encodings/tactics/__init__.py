"""The simplifier: it chooses the kernel's steps, so that most obligations never reach the solver.

A fault here can make a run slow, and cannot change its verdict. `simplifier` puts the tactics in order.
`paths` tries the `relaxations` of each obligation, searched in the `ordering` that suits them. `parts`
decides pieces of it, and `enumeration` follows every sample of a small instance. `budgets` says how hard to
try.
"""
