"""Everything that one method can do on one input, and refusing a claim whose method has two such outcomes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ballpress.schemes.errors import NotDeterministic
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.reference.answers import Rebuilt
from ballpress.schemes.reference.choices import Chooser, Diverged, every_way
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.reference.state import chance
from ballpress.schemes.reference.steps import Offered, compress_once, reconstruct_once, state_once
from ballpress.schemes.trial import Failure

STEPS: dict[str, Callable[[Context, Any, Chooser], Any]] = {
    COMPRESS: compress_once,
    RECONSTRUCT: reconstruct_once,
    STATEMENT: state_once,
}
ADVICE = (
    "It must not depend on chance, the time, the order of a set of strings, or what an earlier call left "
    "behind. For an arbitrary choice use self.any, and for one that both sides share, self.shared_any"
)


def first_side(context: Context) -> str:
    return STATEMENT if context.subject.is_lemma else COMPRESS


def outcomes(context: Context, side: str, given: Any) -> list[Any]:
    """The result of the side on a sample or a code, under every resolution of its choices."""
    results = []
    try:
        for chooser in every_way():
            results.append(STEPS[side](context, given, chooser))
    except Diverged:
        first = f"{_result(context, results[0])}, after a choice"
        raise two_results(context, side, given, first, "no longer made that choice") from None
    return results


def repeat(context: Context, other: Context, side: str, given: Any, chooser: Chooser) -> Any:
    """The result of one run, which must be that of the same run on the `other` context."""
    before, shared = chance(), set(context.tables.choices.made)
    result = STEPS[side](context, given, chooser)

    def refusal(difference: str) -> NotDeterministic:
        return two_results(context, side, given, _result(context, result), difference)

    if chance() != before and _draws(context, side, given, chooser):
        raise refusal("drew on `random`, so may give another")
    second = chooser.again()
    again = STEPS[side](other, given, second)
    if again != result:
        raise refusal(_result(context, again))
    forgotten = context.tables.choices.made.keys() - shared - other.tables.choices.made.keys()
    if forgotten or [made[:2] for made in second.made] != [made[:2] for made in chooser.made]:
        raise refusal("met other choices on the way to it")
    return result


def _draws(context: Context, side: str, given: Any, chooser: Chooser) -> bool:
    """Another thread may have drawn the first time, and so may preprocessing that sets its own seed."""
    before = chance()
    STEPS[side](context, given, chooser.again())
    return chance() != before


def two_results(context: Context, side: str, given: Any, first: str, second: str) -> NotDeterministic:
    instance, n = context.instance, context.n
    where = f"the graph {instance.graph6}" if isinstance(instance, Graph) else f"a class on {n} points"
    if isinstance(given, Compressed):
        what = f"the code {list(given.vertices)}"
    else:
        what = f"the sample {sample_labels(given, context.n)} (vertex: label)"
    return NotDeterministic(
        f"{context.subject.name}.{side} did two different things on {where}, given {what}: "
        f"once it {first}, and once it {second}. {ADVICE}"
    )


def _result(context: Context, result: Any) -> str:
    if isinstance(result, Rebuilt) and (answer := result.hypothesis(context.n)):
        return f"returned {list(answer.labels) if context.labels > 2 else set(answer.vertices) or '{}'}"
    if isinstance(result, Offered):
        info = f" with the information {result.info}" if result.info else ""
        return f"returned {list(result.slots)}{info}"
    failure = result if isinstance(result, Failure | None) else result.failure
    return "held" if failure is None else f"failed ({failure.detail})"
