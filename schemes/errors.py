"""The errors that are the user's to mend. Any other exception is a fault of ballpress."""


class InputError(Exception):
    """Bad usage or input. The message names the cause, and the file and line if there is one."""


class SchemeError(InputError):
    """A scheme that cannot be given a verdict: badly declared, or not deterministic."""


class NotDeterministic(SchemeError):
    def __str__(self) -> str:
        return (
            "the scheme did two different things on the same input. It must not depend on chance, the time, "
            "the order of a set of strings, or what an earlier call left behind; for an arbitrary choice, "
            "use self.any"
        )
