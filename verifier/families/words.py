"""Multisets, sequences and bracelets of weighted letters, with a given total weight."""

from collections.abc import Iterator, Sequence

Word = tuple[int, ...]
"""Letters are indices into a list of positive weights, which must not decrease."""


def multisets(weights: Sequence[int], total: int, letters: int | None = None) -> Iterator[Word]:
    """Each multiset once, as a word that never increases; of the first `letters` letters only, if given."""
    if total == 0:
        yield ()
    for letter in range(len(weights) if letters is None else letters):
        if weights[letter] > total:
            break
        for rest in multisets(weights, total - weights[letter], letter + 1):
            yield (letter, *rest)


def sequences(weights: Sequence[int], total: int) -> Iterator[Word]:
    if total == 0:
        yield ()
    for letter, weight in enumerate(weights):
        if weight > total:
            break
        for rest in sequences(weights, total - weight):
            yield (letter, *rest)


def bracelets(weights: Sequence[int], total: int) -> Iterator[Word]:
    """Each cyclic word once, up to rotation and reflection, as its least reading.

    Necklaces come from the algorithm of Fredricksen, Kessler and Maiorana.
    """

    def extend(word: Word, period: int, left: int) -> Iterator[Word]:
        if left == 0 and len(word) % period == 0:
            k, mirror = len(word), word[::-1] * 2
            if all(word <= mirror[i : i + k] for i in range(k) if mirror[i] == word[0]):
                yield word
        repeat = word[-period] if word else 0
        for letter in range(repeat, len(weights)):
            if weights[letter] > left:
                break
            longer = (*word, letter)
            yield from extend(longer, period if letter == repeat else len(longer), left - weights[letter])

    return extend((), 1, total)
