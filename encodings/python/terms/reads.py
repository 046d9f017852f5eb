"""What a claim has learnt of its instance on the way to its terms."""

from __future__ import annotations

from ballpress.encodings.balls import has_fixed_radius
from ballpress.encodings.python.control import CannotFollow
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Numbering, Table
from ballpress.schemes.language.places import Place
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.terms import Term

ORDER = Numbering.order.term()
MOST_READS = 8  # with more, few instances would agree on them all


def _value(term: Term, context: Context) -> int:
    return context.n if term is ORDER else int(Evaluator(context).value(term, {}))


class Reads:
    """The claim behaves in the same way on every instance that gives these `values`, and on which the user's
    `tables` are defined at all vertices."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.values: dict[Term, int] = {}
        self.first_place: Place | None = None
        self.tables: dict[Table, None] = {}

    def value(self, term: Term, place: Place) -> int:
        """That of a term that depends on the instance alone."""
        if term not in self.values:
            self.first_place = self.first_place or place
            if has_fixed_radius(term):
                raise CannotFollow("needs the value of the radius, and this is for each radius at once")
            if len(self.values) == MOST_READS:
                raise CannotFollow("reads the graph as plain Python")
            try:
                self.values[term] = _value(term, self.context)
            except InputError:
                raise CannotFollow("uses a table that is not defined everywhere") from None
        return self.values[term]

    def agree_with(self, context: Context) -> bool:
        try:
            return all(_value(term, context) == value for term, value in self.values.items())
        except InputError:
            return False

    def validate(self, context: Context) -> None:
        """Terms take every entry of a table to be of its kind, even one that they then never look at."""
        for table in self.tables:
            context.tabulate(table)
