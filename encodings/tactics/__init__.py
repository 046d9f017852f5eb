"""The simplifier: it chooses the kernel's steps, so that most obligations never reach the solver.

A fault here can make a run slow, and cannot change its verdict. `simplifier` puts the tactics in order.
`paths` splits the `goals` of each obligation into cases, and tries their `relaxations`. Each is one of the
`searches`, in the `ordering` that suits it, and `probing` finds `shortcuts` for a long one. `parts` decides
pieces of an obligation, and `enumeration` follows every sample of a small instance. `budgets` says how hard
to try.
"""
