"""Running a claim once for all graphs, with each value as a first-order term.

A term reaches the graph only through tables, and the sample only through "has". Where Python needs the truth
of one, the claim is run again for each answer. Each way to fail on each path is an obligation for the kernel.
"""
