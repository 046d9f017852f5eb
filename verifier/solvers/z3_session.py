"""z3 as a reader of SMT-LIB 2 text, for `prove`."""

from ballpress.encodings.solver import Undecided


class Z3Session:
    """Each has its own context, so its answers do not depend on what the process did before."""

    def __init__(self) -> None:
        import z3

        self._context = z3.Context()

    def run(self, commands: str) -> str:
        import z3

        try:
            return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands))
        except z3.Z3Exception as error:
            if not any(cause in str(error) for cause in ("out of memory", "resource limit", "canceled")):
                raise
            raise Undecided("z3 ran out of resources") from error
