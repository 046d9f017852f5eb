"""The reference interpreter: what Python does when it runs a scheme on plain values, one sample at a time.

This defines what a verdict means. It uses no term, no solver and nothing of the encodings.
"""
