"""What `prove` assumes of each family. An axiom is a lemma: the statement that is assumed is the one checked.

Each docstring gives the statement in its first paragraph, which the verdict repeats, and then why it is true.
"""
