"""The halving scheme of Floyd and Warmuth: any finite class has size floor(log2 |C|).

Both sides go through the points in order and predict by the vote of the concepts still alive. A point
is kept where that prediction is wrong, and the concepts that disagree with it, half or more, die.
"""

from collections.abc import Callable

from ballpress.schemes.learning.compression.learner import Learner

Correction = Callable[[int, int], int | None]
"""Given a point and a prediction there: the label that overrules it, or None to let it stand."""


def halve(learner: Learner, correction: Correction) -> tuple[list[int], list[int]]:
    """The points that were corrected, and the label of every point."""
    alive, kept, labels = learner.everything, [], []
    for x, agreeing in enumerate(learner.agreeing):
        prediction = max(agreeing, key=lambda label: (alive & agreeing[label]).bit_count())
        label = correction(x, prediction)
        if label is not None:
            kept.append(x)
            alive &= agreeing.get(label, 0)
        labels.append(prediction if label is None else label)
    return kept, labels
