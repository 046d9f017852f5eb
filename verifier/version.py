"""The version of ballpress."""

__version__ = "0.1.0"
