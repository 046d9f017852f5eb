"""The front end: it reads a claim's source and runs it on all samples at once.

One interpreter knows Python. It runs on either of two kinds of symbolic value: `terms`, which say the same
of every graph, or `summaries`, which list what a value can be on one graph. No symbolic value ever reaches
code that is not interpreted. What cannot be followed exactly raises `CannotFollow`, and is left to the
reference interpreter.
"""
