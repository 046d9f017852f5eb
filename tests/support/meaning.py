"""The value of a term by the table of operators and nothing else, to which every evaluator is held."""

from functools import cache
from itertools import product

from ballpress.schemes.logic.operators import BINDERS, MEANING, Op


def meaning(term, context, values, sample=0):
    """`values` has those of the free variables, and `sample` is a bitmask."""
    tabulate = cache(context.tabulate)

    def at(term, values):
        return evaluate(term, tuple((variable, values[variable]) for variable in term.free))

    @cache
    def evaluate(term, pairs):
        values = dict(pairs)
        if term.op in BINDERS:
            scopes = [values | {term.data: value} for value in context.domain(term.data.sort)]
            cases = [[at(arg, scope) for arg in term.args] for scope in scopes]
            return MEANING[term.op](case if len(case) > 1 else case[0] for case in cases)
        arguments = [at(arg, values) for arg in term.args]
        match term.op:
            case Op.CONST:
                return term.data
            case Op.VAR:
                return values[term]
            case Op.TABLE:
                return tabulate(term.data)[tuple(arguments)].item()
            case Op.HAS:
                (vertex,), label = arguments, term.data[1]
                labels = range(context.labels) if label is None else [label]
                return vertex >= 0 and any(sample >> k * context.n + vertex & 1 for k in labels)
        return MEANING[term.op](*arguments)

    return at(term, values)


def assignments(variables, context):
    variables = sorted(variables, key=lambda variable: variable.data)
    domains = [context.domain(variable.sort) for variable in variables]
    return [dict(zip(variables, values)) for values in product(*domains)]
