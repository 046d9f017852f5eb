"""A proof that `prove` found, as one Lean 4 file. See docs/lean.md.

Only the statement must be right, since Lean checks the rest. It comes from `library/definitions.lean`,
`setting`, `readable`, `choices`, `relations`, `claims`, `lemmas` and `statement`. The proof comes from the
other files of the library and from `derivation`, which walks the scheme's paths. Each step of that walk is a
small theorem (`theorems`): `grounding` chooses instances of its quantifiers, and `resolution` refutes them.
"""
