"""Reads DIMACS CNF and textual LRAT, one clause a line, as ballpress writes them."""

from collections.abc import Iterator


class BadRefutation(Exception):
    """The proof does not refute the clauses, or one of the two cannot be read."""


def parse_dimacs(text: bytes) -> list[list[int]]:
    lines = [(number, words) for number, words in _lines(text) if words[0] != b"c"]
    header = lines[0][1] if lines else []
    if len(header) != 4 or header[:2] != [b"p", b"cnf"]:
        raise BadRefutation("the clauses do not begin with a line 'p cnf VARIABLES CLAUSES'")
    variables, count = _integers(lines[0][0], header[2:])
    clauses = [_clause(number, words) for number, words in lines[1:]]
    if len(clauses) != count:
        raise BadRefutation(f"the header promises {count} clauses, and there are {len(clauses)}")
    if any(abs(literal) > variables for clause in clauses for literal in clause):
        raise BadRefutation(f"the header promises {variables} variables, and there are more")
    return clauses


def proof_steps(text: bytes) -> Iterator[tuple[int, int, list[int], list[int]]]:
    """For each step its line, its number, its clause and its hints. Deletions only save memory."""
    for line, words in _lines(text):
        if words[0] != b"c" and words[1:2] != [b"d"]:
            number, *rest = _integers(line, words)
            if rest.count(0) != 2 or rest[-1]:
                raise BadRefutation(f"line {line} is not a number, a clause, 0, the hints and 0")
            middle = rest.index(0)
            yield line, number, rest[:middle], rest[middle + 1 : -1]


def _lines(text: bytes) -> Iterator[tuple[int, list[bytes]]]:
    return ((number, words) for number, line in enumerate(text.splitlines(), 1) if (words := line.split()))


def _clause(number: int, words: list[bytes]) -> list[int]:
    literals = _integers(number, words)
    if not literals or literals.pop() != 0 or 0 in literals:
        raise BadRefutation(f"line {number} is not one clause that ends in 0")
    return literals


def _integers(number: int, words: list[bytes]) -> list[int]:
    try:
        return list(map(int, words))
    except ValueError:
        raise BadRefutation(f"line {number} holds something other than numbers") from None
