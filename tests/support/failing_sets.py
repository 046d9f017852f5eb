"""The exact set of samples on which a claim fails, by the reference interpreter and by each back end."""

import contextlib
import itertools
import linecache
from typing import NamedTuple

from pysat.solvers import Cadical195

from ballpress.encodings.decider import Decider
from ballpress.encodings.kernel.guards import Diagrams, Gates
from ballpress.encodings.python.control import CannotFollow
from ballpress.encodings.python.summaries.failures import record_failures
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.encodings.python.summaries.vocabulary import SUMMARY_MODELS
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.code_table import CodeTable
from ballpress.schemes.reference.exhaustive import fails, realizable_samples
from ballpress.verifier.solvers import solver

MOST_CLAUSES = 20_000
_NUMBERS = itertools.count()


class Found(NamedTuple):
    """Unless it is `exact`, it may hold samples that fail only under another order of some set."""

    samples: set
    exact: bool


def claim_in(source):
    """The class `Program` of a source that has no file, as a notebook would define it."""
    filename = f"<program {next(_NUMBERS)}>"
    linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
    names = {"__name__": "program"}
    exec(compile(source, filename, "exec", dont_inherit=True), names)
    return names["Program"]


def by_diagrams(context, samples):
    guards = Diagrams(context, range(context.n), None, 2_000_000)
    machine = Summaries(context, guards, SUMMARY_MODELS, None, every_failure=True)
    record_failures(machine)
    failing = guards.any(machine.failures)

    def fails_on(sample):
        bits = [bit if sample >> i & 1 else guards.negate(bit) for i, bit in enumerate(guards.bits)]
        return guards.possible(guards.all(bits), failing)

    guards._live = guards._realizable
    return Found(set(filter(fails_on, samples)), machine.exact)


class FewGates(Gates):
    """Gates keep cases that cannot occur, and in a nest of loops those multiply."""

    def both(self, a, b):
        self._check_size()
        return super().both(a, b)

    def any(self, guards):
        self._check_size()
        return super().any(guards)

    def _check_size(self):
        if len(self._circuit.clauses) > MOST_CLAUSES:
            raise MemoryError


def by_gates(context, samples):
    guards = FewGates(context, solver("cadical"))
    machine = Summaries(context, guards, SUMMARY_MODELS, None, every_failure=True)
    record_failures(machine)
    failing = guards.any(machine.failures)
    if isinstance(failing, bool):
        return Found(set(samples) if failing else set(), machine.exact)

    def fails_on(sample):
        bits = [(bit, bool(sample >> i & 1)) for i, bit in enumerate(guards.bits)]
        return query.solve(
            [failing, *(bit if has else -bit for bit, has in bits if not isinstance(bit, bool))]
        )

    with Cadical195(bootstrap_with=[list(clause) for clause in guards._circuit.clauses]) as query:
        return Found(set(filter(fails_on, samples)), machine.exact)


def by_terms(context, samples):
    trace = Trace(context)
    obligations = list(dict.fromkeys(part for walk in trace.walks() for part in walk.obligations))
    decider = Decider(solver("cadical"), True)
    failing = {sample for sample in samples if next(decider.witnesses(obligations, [context], sample))}
    return Found(failing, trace.exact)


BACK_ENDS = {"diagrams": by_diagrams, "gates": by_gates, "terms": by_terms}


@contextlib.contextmanager
def noting_the_obstacle(results, name):
    try:
        yield
    except (CannotFollow, MemoryError) as obstacle:
        if obstacle.__cause__ is not None:  # the interpreter has crashed
            raise
        results[name] = obstacle


def compare(claim, graph, back_ends=BACK_ENDS, variant=0):
    """Asserts that each back end that follows the claim agrees with the reference interpreter. The result has
    what each found or what stopped it, and under "share" how much of the samples fail."""
    subject = Subject(claim)
    table = CodeTable(Context(subject, graph, variant))
    samples = list(realizable_samples(table.context.concepts))
    expected = {sample for sample in samples if fails(table, sample)}
    results = {"share": len(expected) / len(samples)}
    for name in back_ends:
        with noting_the_obstacle(results, name):
            found = results[name] = BACK_ENDS[name](Context(subject, graph, variant), samples)
            assert not expected - found.samples, f"{name} miss failures"
            assert not (found.exact and found.samples - expected), f"{name} find failures that are not real"
    return results
