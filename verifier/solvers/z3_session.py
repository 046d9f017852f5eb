"""z3 as a reader of SMT-LIB 2 text, for `prove`."""

from ballpress.encodings.solver import Undecided

DEFAULT_ARITHMETIC = 6
OLDER_ARITHMETIC = 2  # several times as fast on the many small questions of a search


class Z3Session:
    """Each has its own context, so its answers do not depend on what the process did before.

    The choice of arithmetic is global in z3: it holds until the next session starts.
    """

    def __init__(self, arithmetic: int = DEFAULT_ARITHMETIC) -> None:
        import z3

        z3.reset_params()
        z3.set_param("smt.arith.solver", arithmetic)
        self._context = z3.Context()

    def run(self, commands: str) -> str:
        import z3

        try:
            return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands))
        except z3.Z3Exception as error:
            if not any(cause in str(error) for cause in ("out of memory", "resource limit", "canceled")):
                raise
            raise Undecided("z3 ran out of resources") from error
