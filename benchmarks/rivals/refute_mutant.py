"""Search for a counterexample to one mutant of the tests, and exit with 0 on finding it.

    python refute_mutant.py ballpress|hypothesis MUTANT SEED

With no arguments, list the mutants. Neither side is told the witness or its order. ballpress also
minimizes and replays what it finds; Hypothesis stops at the first failure and does not shrink it.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tests" / "support"))

from mutants import MUTANTS

from ballpress.verifier.families import family

MAX_ORDER = 12
SAMPLES_PER_GRAPH = 10  # so that Hypothesis does not spend its time on drawing and preparing graphs


def by_ballpress(mutant, members, seed):
    from ballpress.verifier import Refuted, certify

    order = min(MAX_ORDER, members.max_order)
    verdict = certify(mutant.scheme, radius=mutant.radius, family=members.name, up_to=order, jobs=1)
    return isinstance(verdict, Refuted)


def by_hypothesis(mutant, members, seed):
    import hypothesis
    from hypothesis import strategies as st

    from ballpress.schemes.language.context import Context
    from ballpress.schemes.reference.choices import Chooser
    from ballpress.schemes.reference.trials import attempt, start
    from ballpress.verifier.testing.strategies import graphs

    subject = mutant.subject

    class Found(BaseException):
        """Not an Exception, so that Hypothesis lets it through at once."""

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=10**9, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
    )
    @hypothesis.given(graphs(members.name, max_order=MAX_ORDER), st.randoms(use_true_random=True))
    def scheme_is_right(graph, rng):
        context = Context(subject, graph, rng.randrange(len(subject.claim.variants)))
        for _ in range(SAMPLES_PER_GRAPH):
            concept, density = rng.choice(context.concepts.rows), rng.random()
            sample = {v: label for v, label in enumerate(concept) if rng.random() < density}
            if attempt(context, start(context, sample), Chooser(random=rng)).reason:
                raise Found

    try:
        scheme_is_right()
    except Found:
        return True
    return False


if __name__ == "__main__":
    named = {mutant.name: mutant for mutant in MUTANTS}
    if len(sys.argv) == 1:
        print(*named, sep="\n")
    else:
        side, name, seed = sys.argv[1:]
        search = {"ballpress": by_ballpress, "hypothesis": by_hypothesis}[side]
        sys.exit(not search(named[name], family(named[name].scheme.family or "connected"), int(seed)))
