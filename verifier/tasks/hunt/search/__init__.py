"""`hunt --search`: local search in a family, for orders that cannot be listed.

A search is many independent climbs (`climbs`). Each takes a start (`starts`), changes it by small moves
(`moves`), and keeps the changes that its aim likes (`aims`). All of that is heuristic and is not trusted:
a graph is reported only after `rules` has tested its membership and measured it. `schedule` and `shares`
divide the time among the climbs, `findings` keeps the result, and `searching` is the command.
"""
