"""Proving a claim for graphs of every size, from axioms on its tables. See docs/proving.md.

A proof rests on `theory` (the formulas), `facts` (what may be added to them) and `smtlib` (their text).
`situation`, `matching`, `rules` and `prices` only choose which facts to add.
"""
