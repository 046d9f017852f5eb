"""Graphs and concept classes from users' files. Importing this loads no graph library."""

from ballpress.verifier.formats.concepts import read_concepts
from ballpress.verifier.formats.graphs import FORMATS, parse_graph, read_graphs

__all__ = ["FORMATS", "parse_graph", "read_concepts", "read_graphs"]
