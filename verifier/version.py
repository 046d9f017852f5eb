"""The version of ballpress."""

__version__ = "0.2.0"
