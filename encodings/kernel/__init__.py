"""The only code that can close an obligation. It imports no tactic, and believes nothing that one says.

Read `decision` first: it gives the verdicts, from a `ledger` of the formulas that have been refuted on each
instance. A formula enters the ledger in one of three ways.

- `queries` grounds it to clauses, and a solver finds no model. This alone would be enough.
- `join` tries all values of its variables, and all `samples`, on arrays, and none satisfies it.
- `consequences` reduces it to cases that are already in the ledger.

A tactic chooses among these steps, and supplies their arguments. A step that does not apply does nothing.
Code that terms cannot follow has no obligations. Its failures are `guards`, which no tactic touches.
"""
