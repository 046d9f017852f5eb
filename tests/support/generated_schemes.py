"""Random schemes as data, with two meanings: a ballpress scheme, and a brute force that uses none
of ballpress.

A side is a list of steps. Each appends picks to a list, to which expressions refer by position; -1 is the
candidate. A step's style says how the ballpress scheme spells it, which must not change the verdict.
"""

import operator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

import networkx as nx
from hypothesis import strategies as st

from ballpress.schemes import Scheme, if_else, maximum, minimum

SETS = ("positive", "negative", "vertices", "all")
BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "<": operator.lt, "<=": operator.le}
BINARY |= {"==": operator.eq, "!=": operator.ne, "&": operator.and_, "|": operator.or_}


@dataclass(frozen=True)
class Step:
    kind: str  # pick, pair, centre or leave
    among: str = "all"
    condition: tuple | None = None
    key: tuple | None = None
    strict: bool = False
    style: str = "lazy"  # lazy, plain, or opaque: lazy with functions that need the candidate's value


@dataclass(frozen=True)
class Design:
    compress: tuple
    reconstruct: tuple
    answer: tuple
    size: int
    ordered: bool
    labeled: bool
    proper: bool
    empty_set: bool
    radius: int | None
    slack: tuple | None


def vertices(nested):
    named = st.tuples(st.just("pick"), st.integers(-1, 3))
    named = st.one_of(named, st.just(("pick", -1)), *[st.just(("inner",))] * nested)
    return st.one_of(named, named, named, st.tuples(st.just("next"), named))


@cache
def numbers(nested=0):
    distance = st.tuples(st.just("d"), vertices(nested), vertices(nested))
    simple = st.one_of(distance, distance, vertices(nested), st.tuples(st.just("int"), st.integers(-1, 3)))
    two = st.tuples(st.sampled_from(["+", "-", "*", "min", "max"]), simple, simple)
    one = st.tuples(st.sampled_from(["abs", "half", "odd"]), st.one_of(simple, two))
    chosen = st.tuples(
        st.just("if"), st.tuples(st.just("has"), st.just("vertices"), vertices(nested)), simple, simple
    )
    return st.one_of(distance, simple, two, one, chosen)


@cache
def conditions(nested=0):
    compare = st.tuples(st.sampled_from(["<", "<=", "==", "!="]), numbers(nested), numbers(nested))
    simple = st.one_of(
        compare, compare, st.tuples(st.just("has"), st.sampled_from(SETS[:3]), vertices(nested))
    )
    options = [simple, st.tuples(st.just("not"), simple), st.tuples(st.sampled_from("&|"), simple, simple)]
    if not nested:
        options.append(st.tuples(st.sampled_from(["exists", "every"]), st.sampled_from(SETS), conditions(1)))
    return st.one_of(options)


def steps(styles, sets):
    style, maybe = st.sampled_from(styles), st.none() | conditions()
    pick = st.builds(
        Step, st.just("pick"), sets, maybe, st.none() | numbers(), st.sampled_from([0, 0, 0, 1]), style
    )
    pair = st.builds(Step, st.just("pair"), sets, style=style)
    centre = st.builds(Step, st.just("centre"), style=style)
    leave = st.builds(Step, st.just("leave"), sets, maybe, style=style)
    return st.one_of(pick, pick, pick, pair, centre, leave)


@st.composite
def designs(draw):
    styles = st.sampled_from([["lazy"], ["lazy"], ["lazy"], ["plain"], ["lazy", "plain", "opaque"]])
    sets = st.sampled_from(SETS[:2] * 4 + SETS[2:])
    compress = tuple(draw(st.lists(steps(draw(styles), sets), min_size=1, max_size=4)))
    reconstruct = tuple(draw(st.lists(steps(draw(styles), st.sampled_from(SETS)), max_size=2)))
    fitting = st.tuples(
        st.just("fitting"), st.none() | conditions(), st.sampled_from(["any", "least", "largest"])
    )
    ball = st.tuples(st.just("ball"), vertices(0), numbers())
    answer = draw(st.one_of(fitting, fitting, fitting, ball, st.tuples(st.just("set"), conditions())))
    rarely = st.sampled_from([False] * 5 + [True])
    labeled = not draw(rarely)
    slack = (
        draw(st.tuples(st.integers(0, 2), st.integers(0, 2))) if answer[0] != "set" and draw(rarely) else None
    )
    size = sum({"pick": 1, "pair": 2}.get(step.kind, 0) for step in compress) - draw(rarely)
    radius = draw(st.sampled_from([None, None, None, 0, 1]))
    flags = draw(st.booleans()), labeled, not draw(rarely), draw(st.booleans())
    return Design(compress, reconstruct, answer, max(size, 0), *flags, radius, slack)


def referenced(expression, count):
    """The positions of the picks that an expression uses."""
    if not isinstance(expression, tuple):
        return []
    if expression[0] == "pick":
        return [expression[1] % count] if count and expression[1] >= 0 else []
    return sorted({i for part in expression[1:] for i in referenced(part, count)})


def evaluate(e, side, picks, candidate, inner=None):
    def value(part):
        return evaluate(part, side, picks, candidate, inner)

    match e:
        case ("pick", i):
            return picks[i % len(picks)] if picks and i >= 0 else candidate
        case ("inner",):
            return inner
        case ("int", k):
            return k
        case ("half" | "odd" | "abs", a):
            return {"half": lambda x: x // 2, "odd": lambda x: x % 2, "abs": abs}[e[0]](value(a))
        case ("has", among, a):
            return side.has(among, value(a))
        case ("exists" | "every", among, body):
            return side.quantify(e[0], among, lambda v: evaluate(body, side, picks, candidate, v))
        case (op, a, b) if op in BINARY:
            return BINARY[op](value(a), value(b))
    return side.functions[e[0]](*map(value, e[1:]))


class Stuck(Exception):
    pass


class PlainSide:
    """The meaning of the steps. `sets` maps names to sets, and `choose` takes any of a list."""

    def __init__(self, design, n, distance, sets, choose):
        self.design, self.n, self.d, self.sets, self.choose = design, n, distance, sets, choose
        self.functions = {"d": distance, "next": lambda v: (v + 1) % n, "min": min, "max": max}
        self.functions |= {"not": operator.not_, "if": lambda c, a, b: a if c else b}

    def has(self, among, v):
        return v in self.sets[among]

    def quantify(self, kind, among, body):
        return (any if kind == "exists" else all)(map(body, self.sets[among]))

    def test(self, condition, picks, v):
        empty = any(picks[i] is None for i in referenced(condition, len(picks)))
        return condition is None or empty or evaluate(condition, self, picks, v)

    def needs(self, expression, picks):
        if any(picks[i] is None for i in referenced(expression, len(picks))):
            self.choose([])

    def fitting(self):
        diameter = max(1, *(self.d(u, v) for u in range(self.n) for v in range(self.n)))
        radii = range(diameter + 1) if self.design.radius is None else [self.design.radius]
        return [
            (x, r)
            for x, r in product(range(self.n), radii)
            if all(self.d(x, v) <= r for v in self.sets["positive"])
            and all(self.d(x, v) > r for v in self.sets["negative"])
        ]

    def step(self, step, picks):
        """The new picks, or None to leave."""
        if step.kind == "centre":
            return [self.choose(self.fitting())[0]]
        members = [v for v in sorted(self.sets[step.among]) if self.test(step.condition, picks, v)]
        if step.kind == "leave":
            return [] if members else None
        if step.kind == "pair":
            pairs = best(list(product(members, members)), lambda pair: -self.d(*pair))
            return list(self.choose(pairs)) if pairs else [None, None]
        if step.key:
            self.needs(step.key, picks)
            members = best(members, lambda v: evaluate(step.key, self, picks, v))
        return [self.choose(members) if members or step.strict else None]

    def answer(self, picks):
        """A centre and a radius, or a list of vertices."""
        kind, *parts = self.design.answer
        if kind == "set":
            return [v for v in range(self.n) if self.test(parts[0], picks, v)]
        if kind == "ball":
            self.needs(self.design.answer, picks)
            anywhere = self.choose(list(range(self.n)))
            return tuple(evaluate(part, self, picks, anywhere) for part in parts)
        balls = [ball for ball in self.fitting() if self.test(parts[0], picks, ball[0])]
        if parts[1] == "largest":
            balls = [(x, r) for x, r in balls if (x, r + 1) not in balls]
        return self.choose(best(balls, lambda ball: ball[1]) if parts[1] == "least" else balls)


def best(items, key):
    return [item for item in items if key(item) == min(map(key, items))]


def sets_of(design, labeled, everything, nothing):
    """An unlabeled reconstructor takes every kept vertex to be positive."""
    if hasattr(labeled, "info") and not design.labeled:
        return {
            "positive": labeled.vertices,
            "negative": nothing,
            "vertices": labeled.vertices,
            "all": everything,
        }
    return {name: getattr(labeled, name) for name in SETS[:3]} | {"all": everything}


def play(steps, picks, take):
    """The picks, and those that go into the code."""
    kept = []
    for step in steps:
        new = take(step, picks)
        if new is None:
            break
        picks = picks + new
        kept += new if step.kind != "centre" else []
    return picks, kept


class LazySide:
    def __init__(self, design, scheme, labeled):
        self.design, self.scheme = design, scheme
        self.sets = sets_of(design, labeled, scheme.vertices, scheme.vertices - scheme.vertices)
        self.functions = {"d": scheme.graph.distance, "next": scheme.graph.successor, "min": minimum}
        self.functions |= {"max": maximum, "if": if_else, "not": lambda c: if_else(c, False, True)}

    def has(self, among, v):
        return self.sets[among].has(v)

    def quantify(self, kind, among, body):
        return self.sets[among].exists(body) if kind == "exists" else self.sets[among].all(body)

    def plain(self, picks):
        graph = self.scheme.graph
        side = PlainSide(self.design, graph.n, graph.distance, self.sets, self.scheme.any)
        return side, [getattr(pick, "value", pick) for pick in picks]

    def where(self, collection, condition, picks, vertex_of=lambda v: v):
        if condition is None:
            return collection
        used = referenced(condition, len(picks))

        def test(candidate, *given):
            known = [dict(zip(used, given)).get(i) for i in range(len(picks))]
            return evaluate(condition, self, known, vertex_of(candidate))

        return collection.where(*(picks[i] for i in used), test)

    def needs(self, expression, picks):
        for i in referenced(expression, len(picks)):
            self.scheme.any([]) if picks[i] is None else picks[i] + 0

    def fitting(self):
        return self.scheme.balls.containing(self.sets["positive"]).avoiding(self.sets["negative"])

    def step(self, step, picks):
        if step.style == "plain":
            side, values = self.plain(picks)
            return side.step(step, values)
        if step.kind == "centre":
            return [self.fitting().any().centre]
        read = int if step.style == "opaque" else lambda v: v
        members = self.where(self.sets[step.among], step.condition, picks, read)
        if step.kind == "leave":
            return [] if members else None
        if step.kind == "pair":
            return list(members.diametral_pair())
        if step.key:
            self.needs(step.key, picks)
            members = members.minimizing(lambda v: evaluate(step.key, self, picks, read(v)))
        return [members.any() if step.strict else members.any_or_none()]

    def answer(self, picks):
        kind, *parts = self.design.answer
        if self.design.reconstruct and self.design.reconstruct[-1].style == "plain":
            side, values = self.plain(picks)
            answer = side.answer(values)
            return answer if kind == "set" else self.scheme.graph.ball(*answer)
        if kind == "set":
            return self.where(self.scheme.vertices, parts[0], picks)
        if kind == "ball":
            self.needs(self.design.answer, picks)
            anywhere = self.scheme.vertices.any()
            return self.scheme.graph.ball(*(evaluate(part, self, picks, anywhere) for part in parts))
        balls = self.where(self.fitting(), parts[0], picks, lambda ball: ball.centre)
        if parts[1] == "least":
            return balls.argmin(lambda ball: ball.radius)
        return (balls.largest() if parts[1] == "largest" else balls).any()


def scheme_of(design):
    class Generated(Scheme):
        size, ordered, labeled, proper = design.size, design.ordered, design.labeled, design.proper
        empty_set, radius, slack = design.empty_set, design.radius, design.slack

        def compress(self, sample):
            return play(design.compress, [], LazySide(design, self, sample).step)[1]

        def reconstruct(self, code):
            side = LazySide(design, self, code)
            return side.answer(
                play(design.reconstruct, list(code.slots) if design.ordered else [], side.step)[0]
            )

    return Generated


def every_outcome(run):
    """What `run(choose)` gives under every sequence of choices; None where it is stuck."""
    todo = [[]]
    while todo:
        script, made = todo.pop(), []

        def choose(options, script=script, made=made):
            if not options:
                raise Stuck
            if len(made) >= len(script):
                todo.extend([*made, i] for i in range(1, len(options)))
            made.append(script[len(made)] if len(made) < len(script) else 0)
            return options[made[-1]]

        try:
            yield run(choose)
        except Stuck:
            yield None


class Signed:
    def __init__(self, positive, negative):
        self.positive, self.negative, self.vertices = positive, negative, positive | negative


def brute_force(design, graph):
    """For each realizable sample, as (positives, negatives), whether some run fails on it."""
    n, lengths = len(graph), dict(nx.all_pairs_shortest_path_length(graph))

    def side(signed, choose):
        return PlainSide(
            design, n, lambda u, v: lengths[u][v], sets_of(design, signed, range(n), set()), choose
        )

    def ball(x, r):
        return frozenset(v for v in graph if lengths[x][v] <= r)

    balls = {ball(x, r) for x in graph for r in (range(n) if design.radius is None else [design.radius])}

    @cache
    def answers(slots, positive, negative):
        code = Signed(positive, negative)
        code.info = 0

        def run(choose):
            reconstructor = side(code, choose)
            return reconstructor.answer(play(design.reconstruct, list(slots), reconstructor.step)[0])

        return list(every_outcome(run))

    def is_wrong(answer, sample):
        given = outer = inner = frozenset(answer) if isinstance(answer, list) else ball(*answer)
        if design.slack:
            outer, inner = (
                ball(answer[0], answer[1] + design.slack[0]),
                ball(answer[0], answer[1] - design.slack[1]),
            )
        improper = design.proper and given not in balls and (given or not design.empty_set)
        improper = improper or (design.proper and design.slack and design.radius not in (None, answer[1]))
        return improper or not sample.positive <= outer or sample.negative & inner

    def fails(sample):
        for kept in every_outcome(lambda choose: play(design.compress, [], side(sample, choose).step)[1]):
            held = frozenset(kept or ()) - {None}
            if (
                kept is None
                or len(kept if design.ordered else held) > design.size
                or not held <= sample.vertices
            ):
                return True
            slots = (*kept, *[None] * (design.size - len(kept))) if design.ordered else ()
            for answer in answers(slots, held & sample.positive, held & sample.negative):
                if answer is None or is_wrong(answer, sample):
                    return True
        return False

    supports = [frozenset(part) for k in range(n + 1) for part in combinations(graph, k)]
    samples = {(support & concept, support - concept) for concept in balls for support in supports}
    return {sample: fails(Signed(*sample)) for sample in sorted(samples, key=lambda s: tuple(map(sorted, s)))}
