"""Random ordinary Python, as the source of a claim whose failing samples show what the program computed.

A file in `grammars` lists the forms of each kind of phrase, one on each line. Those before `---` end the
recursion. `<kind>` stands for a phrase, and `<block>` and `<loop>` for indented statements. ` ; ` begins a
new line, `~>` indents it, and `@` is the depth of the recursion.
"""

import re
import textwrap
import warnings
from pathlib import Path

from hypothesis import strategies as st

PRELUDE = """\
import contextlib, functools, heapq, itertools, operator
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial, reduce
from itertools import *
from typing import NamedTuple
import networkx as nx
import numpy as np
from ballpress.schemes import Lemma, Scheme, if_else

def fingerprint(value):
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, (set, frozenset)):
        value = sorted(value)
    if isinstance(value, (list, tuple, deque)):
        total = 1
        for part in value:
            total = (3 * total + fingerprint(part)) % 7
        return total
    return 4 if value is None else 5 + value if isinstance(value, bool) else int(value) % 7

class Pair(NamedTuple):
    first: int
    count: int = 1

@dataclass
class Box:
    value: int
    items: list = field(default_factory=list)

    def put(self, item):
        if len(self.items) < 4:
            self.items.append(item)
        return self.value

    @property
    def size(self):
        return len(self.items) + self.value

def walk(items, stop):
    for item in items:
        if item == stop:
            return
        yield item

def push(items, item):
    if len(items) < 5:
        items.append(item)
    return item

def last(items, default=0):
    for item in items:
        default = item
    return default

class Preprocessing:
    @cached_property
    def network(self):
        return self.graph.to_networkx()

    @cached_property
    def matrix(self):
        return nx.floyd_warshall_numpy(self.network, range(self.graph.n)).astype(int)

    @cache
    def depth(self, vertex):
        return self.graph.distance(0, vertex)
"""
START = "P, N, S, d = sample.positive, sample.negative, sample.vertices, self.graph.distance"

LEMMA = """
class Program(Preprocessing, Lemma):
    def statement(self, sample):
        return fingerprint(self.compute(sample)) % 2 == 0

    def compute(self, sample):
{}
"""
CONDITION = """
class Program(Preprocessing, Lemma):
    def statement(self, sample):
{}
"""
SCHEME = """
class Program(Preprocessing, Scheme):
    size, bits, proper, ordered = 2, 1, False, {ordered}

    def compress(self, sample):
{}

    def reconstruct(self, code):
        sample = code
{}
"""


def source_of(template, *bodies, **options):
    indented = (textwrap.indent(f"{START}\n{body}", " " * 8) for body in bodies)
    return PRELUDE + template.format(*indented, **options)


def sections_of(path):
    """Each begins with a comment that names it."""
    parts = re.split(r"^# (.*)\n", path.read_text(), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


class Grammar:
    def __init__(self, name):
        self.leaves, self.forms = {}, {}
        for kind, text in sections_of(Path(__file__).parent / "grammars" / name).items():
            leaves, _, others = text.partition("---")
            self.leaves[kind], self.forms[kind] = leaves.strip().splitlines(), others.strip().splitlines()

    def block(self, random, depth, in_loop):
        lines = [self.phrase(random, "statement", depth, in_loop) for _ in range(random.choice([1, 1, 2]))]
        if random.random() < (0.4 if in_loop else 0.1):
            leave = random.choice(["break", "continue"] * 2 * in_loop + ["<leave>"])
            lines.insert(random.randrange(len(lines) + 1), self.fill(random, f"if <bool>: {leave}", 2))
        return "\n" + textwrap.indent("\n".join(lines), "    ")

    def phrase(self, random, kind, depth, in_loop=False):
        if kind in ("block", "loop"):
            return self.block(random, depth, in_loop or kind == "loop")
        if depth > 0 and self.forms[kind] and random.random() < 0.7:
            return self.fill(random, random.choice(self.forms[kind]), depth, in_loop)
        return self.fill(random, random.choice(self.leaves[kind]), 2 if kind == "statement" else depth)

    def fill(self, random, form, depth, in_loop=False):
        def filled(line):
            margin = "\n" + "    " * line.count("~>")
            return re.sub(
                "<([a-z]+)>",
                lambda part: self.phrase(random, part[1], depth - 1, in_loop).replace("\n", margin),
                line.replace("~>", "    "),
            )

        return "\n".join(map(filled, form.replace("@", str(depth)).split(" ; ")))

    def statements(self, random):
        return "\n".join(self.phrase(random, "statement", 2) for _ in range(random.randint(1, 4)))

    def body(self, random, statements, end):
        return "\n".join([self.phrase(random, "start", 2), statements, self.fill(random, end, 3)])


ANY = Grammar("any.txt")
FIRST_ORDER = Grammar("first_order.txt")  # what can be said of every graph at once
SET_LOOPS = Grammar("set_loops.txt")
SHOWN = {name: name for name in "abuwxpLMABDEQ"}
SHOWN |= {"box": "box.value, box.items", "it": "next(it, 5)", "G": "dict(G)"}


def write_program(random):
    """It returns a few of the variables that its statements mention."""
    statements = ANY.statements(random)
    mentioned = [shown for name, shown in SHOWN.items() if re.search(rf"\b{name}\b", statements)]
    results = ", ".join(random.sample(mentioned, min(4, len(mentioned))))
    return source_of(LEMMA, ANY.body(random, statements, f"return <int>, {results}"))


def write_set_loop(random):
    """A loop over a set whose real order is not that of its entries."""
    loop = SET_LOOPS.fill(random, "for x in <unordered>:" + random.choice(["<loop>", "<block>"]), 2)
    results = ["a, b", "a, b", "sorted(L), A", "sorted(D.items()), B", "sorted(M)", "L, D", "t, x"]
    shown = random.sample(results, random.randint(1, 2))
    return source_of(LEMMA, SET_LOOPS.body(random, loop, f"return {', '.join(shown)}"))


def write_first_order_program(random):
    def body(end):
        return FIRST_ORDER.body(random, FIRST_ORDER.statements(random), end)

    if random.random() < 0.6:
        return source_of(CONDITION, body("return bool(<bool>)"))
    kept = random.choice(["M", "[p, u]", "{u, <pick>}", "[<pick>]"])
    answer = random.choice(["<set>", "<items>", "self.graph.ball(u, a + code.info)", "M"])
    sides = body(f"return self.code({kept} if S else [], <bool>)"), body(f"return {answer}")
    return source_of(SCHEME, *sides, ordered=random.random() < 0.5)


def compiles(source):
    """An assignment expression may have come to stand where Python does not allow it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<program>", "exec")
    except SyntaxError:
        return False
    return True


def programs(write):
    return st.randoms(use_true_random=True).map(write).filter(compiles)
