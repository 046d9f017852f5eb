from command_line import ballpress

__all__ = ["ballpress"]
