"""Running a claim on one instance, with each value as a list of what it can be and where.

These are the value summaries of Sen, Necula, Gong and Choi, "MultiSE: Multi-Path Symbolic Execution using
Value Summaries" (FSE 2015). The ways to fail add up to one guard, which the kernel must find empty.
"""
