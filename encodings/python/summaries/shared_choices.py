"""`shared_any` in code that is interpreted.

A shared choice is known by the running function that makes it, which the interpreter has no frame for. So
such a function is run as it is. The exception is the method of a side, whose first choice among some options
is known by those options alone.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.schemes.language.choices import in_order, spelling
from ballpress.schemes.language.reachable import code_within

if TYPE_CHECKING:
    from ballpress.encodings.python.interpreter import Interpreter
    from ballpress.schemes.language.context import Context


def shared_any(m: Interpreter, context: Context, side: str, met: set[object], candidates: Value) -> Value:
    """`met` gathers the choices that the sides have come to."""
    if _is_in_method(m, context, side) and len(cases := list(m.concretize([candidates]))) == 1:
        [(_, [plain])] = cases
        options = in_order(plain) if isinstance(plain, tuple | list | range | set | frozenset) else []
        if options and (side, spelling(options)) not in met:
            met.add((side, spelling(options)))
            return context.tables.choices.choose_first_of_side(options, m.place)
    raise CannotFollow("makes a shared choice outside preprocessing; make it in a cached property")


def _is_in_method(m: Interpreter, context: Context, side: str) -> bool:
    """Whether the line belongs to the side's own method, and to no function inside it."""
    method = getattr(getattr(context.subject.claim, side, None), "__code__", None)
    if method is None or (method.co_name, method.co_filename) != (side, m.place.file):
        return False
    holders = [code for code in code_within(method) if any(m.place.line == n for *_, n in code.co_lines())]
    return [code for code in holders if not code.co_name.endswith("comp>")] == [method]
