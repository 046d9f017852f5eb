"""The simplifier: it drops the queries that it can see to be unsatisfiable.

A counterexample names few vertices: the picks, and one that is misclassified. `relaxation` states what is
known of the whole sample only at those, which leaves a constraint problem over the graph's tables with no
sample in it. `join` searches that problem on arrays, for many graphs at once. On small graphs,
`enumeration` decides a query outright, where planning a relaxation or calling the solver would cost more.
"""
