"""The errors that are the user's to mend. Any other exception is a fault of ballpress."""


class InputError(Exception):
    """Bad usage or input. The message names the cause, and the file and line if there is one."""


class SchemeError(InputError):
    """A scheme that cannot be given a verdict: badly declared, or not deterministic."""


class NotDeterministic(SchemeError):
    """A side of a scheme gave two results on one input."""
