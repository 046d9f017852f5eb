"""What each declaration allows, and what it does not."""

from fractions import Fraction

import pytest
from engine import checker, first_failure

from ballpress.schemes import ANY_CODE, Geometry, Lemma, Scheme, number, vertex
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier import prove

PATH = Graph.from_graph6("DhC")


def scheme(
    compress=lambda self, sample: sample.vertices, reconstruct=lambda self, code: code.positive, **declared
):
    return type("Mine", (Scheme,), {"size": 9, "compress": compress, "reconstruct": reconstruct} | declared)


def fitting(self, code):
    return self.hypotheses.realizing(code).any()


@pytest.mark.parametrize(
    ("claim", "reason", "n", "points"),
    [
        (scheme(), "improper", 1, 0),
        (scheme(empty_set=True), "improper", 3, 2),
        (scheme(proper=False, size=1), "too-large", 2, 2),
        (scheme(lambda self, sample: [None] * 10, ordered=True), "too-large", 1, 0),
        (scheme(lambda self, sample: self.code([], 2), bits=1), "too-large", 1, 0),
        (scheme(lambda self, sample: self.code([], -1), bits=1), "too-large", 1, 0),
        (scheme(lambda self, sample: [0]), "not-a-subsample", 1, 0),
        (scheme(lambda self, sample: [-1]), "not-a-subsample", 1, 0),
        (scheme(lambda self, sample: [self.vertices.any()]), "not-a-subsample", 1, 0),
        (scheme(lambda self, sample: [sample.positive.any()]), "stuck", 1, 0),
        (scheme(lambda self, sample: [self.graph.successor(sample.positive.any_or_none())]), "stuck", 1, 0),
        (scheme(lambda self, sample: None), "raised", 1, 0),
        (scheme(labeled=False), "raised", 1, 0),
        (scheme(reconstruct=lambda self, code: [code[0]]), "raised", 1, 0),
        (scheme(reconstruct=lambda self, code: [5]), "raised", 1, 0),
        (scheme(reconstruct=lambda self, code: [0], slack=(1, 1)), "raised", 1, 0),
        (scheme(lambda self, sample: [], fitting), "inconsistent", 2, 1),
        (scheme(ANY_CODE, fitting, size=0), "stuck", 2, 1),
    ],
)
@pytest.mark.parametrize("simplify", [True, False])
def test_each_reason(claim, reason, n, points, simplify):
    trial = first_failure(claim, 3, simplify=simplify)
    assert (trial.reason, trial.instance.n, len(trial.sample)) == (reason, n, points)


def test_an_error_points_at_the_users_line():
    def reconstruct(self, code):
        return self.graph.ball(min(code.positive), 0)

    detail = first_failure(scheme(reconstruct=reconstruct), 1).detail
    assert detail.startswith(f"test_declarations.py:{reconstruct.__code__.co_firstlineno + 1}: ValueError")


@pytest.mark.parametrize("lazy", [True, False])
@pytest.mark.parametrize("radius", [1, 1.5, Fraction(3, 2)])
@pytest.mark.parametrize("slack", [(0, 0), (0.5, 0.5), (Fraction(1, 2), 1), (1, 1.5), (2.5, 0.25)])
def test_slack_is_exact_for_any_real_numbers(lazy, radius, slack):
    def reconstruct(self, code):
        return self.graph.ball(self.vertices.minimizing(lambda v: v).any() if lazy else 0, radius)

    engine = checker(scheme(lambda self, sample: [], reconstruct, slack=slack))
    for v in range(5):
        assert (engine.run(PATH, {v: 1}).reason is None) == (v <= radius + slack[0])
        assert (engine.run(PATH, {v: 0}).reason is None) == (v > radius - slack[1])


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize(
    ("ball", "declared", "reason"),
    [
        ((0, 0, 1), {"radius": 1}, None),
        ((0, 0, 4), {"radius": 1}, "improper"),
        ((0, 0, 1.5), {"radius": 1}, "improper"),
        ((0, 0, 1.5), {}, None),
        ((0, 1, 4), {}, "improper"),
        ((0, 1, 4), {"mid_edge": True}, None),
        ((0, 1, 4), {"proper": False}, None),
    ],
)
def test_an_approximate_answer_is_proper_by_its_centre_and_radius(ball, declared, reason, simplify):
    claim = scheme(reconstruct=lambda self, code: self.graph.edge_ball(*ball), slack=(9, 9), **declared)
    trial = first_failure(claim, ["Bg"], simplify=simplify)
    assert (trial and trial.reason) == reason


def test_the_ball_of_radius_zero_about_an_edge_is_an_empty_concept():
    engine = checker(scheme(mid_edge=True))
    trial = engine.run(Graph.from_graph6("A_"), {0: 0, 1: 0})
    assert (trial.reason, trial.target.radius) == (None, 0)
    assert "The empty set is a concept" in engine.subject.covers()[0]


def test_an_approximate_answer_has_one_centre():
    both_ends = scheme(
        reconstruct=lambda self, code: self.graph.edge_ball(0, 4, 0), slack=(2, 1), proper=False
    )
    assert first_failure(both_ends, [PATH]).reason == "raised"


@pytest.mark.parametrize("lazy", [True, False])
@pytest.mark.parametrize("shift", [0, 100])
def test_side_information(lazy, shift):
    def compress(self, sample):
        has = sample.positive.has if lazy and not shift else sample.positive.__contains__
        return self.code([], sum(has(v) * 2 ** (v + shift) for v in range(3)))

    def reconstruct(self, code):
        return [v for v in range(3) if (code.bit(v + shift) if lazy else code.info >> v + shift & 1)]

    assert first_failure(scheme(compress, reconstruct, size=0, bits=3 + shift, proper=False), ["Bg"]) is None
    trial = first_failure(scheme(compress, reconstruct, size=0, bits=2 + shift, proper=False), ["Bg"])
    assert (trial.reason, trial.sample) == ("too-large", {2: 1})


def test_every_variant_is_checked():
    claim = scheme(reconstruct=lambda self, code: self.variant(code), proper=False)
    claim.variants = (lambda code: code.positive, lambda code: code.vertices)
    assert first_failure(claim, 2).variant == 1


def test_a_class_of_ones_own():
    prefixes = {"concept_class": lambda self: [range(k) for k in range(self.graph.n + 1)], "size": 1}

    def reconstruct(self, code):
        return range(max(code.positive, default=-1) + 1)

    assert (
        first_failure(scheme(lambda self, s: [s.positive.argmax(lambda v: v)], reconstruct, **prefixes), 4)
        is None
    )
    assert first_failure(scheme(lambda self, s: [s.positive.argmin(lambda v: v)], reconstruct, **prefixes), 4)


def test_many_labels():
    constants = SetSystem(["000", "111", "222"])
    one_point = scheme(lambda self, sample: [sample.vertices.any_or_none()], fitting, size=1, multilabel=True)
    assert first_failure(one_point, [constants]) is None
    assert first_failure(one_point, [SetSystem(["000", "111", "112"])]).reason == "inconsistent"
    with pytest.raises(InputError, match="not multilabel"):
        first_failure(scheme(), [constants])


@pytest.mark.parametrize("read", [lambda g, v: g.distance(0, 2) == 2, lambda g, v: len(g.edges) == 2])
def test_a_scheme_that_reads_its_graph_is_traced_on_each(read):
    class OnlyPaths(Lemma):
        def statement(self, sample):
            return read(self.graph, self.vertices)

    assert list(checker(OnlyPaths).check([Graph.from_graph6(g) for g in ("Bg", "Bw", "Bg")])) == [
        True,
        False,
        True,
    ]


def test_graphs_share_a_trace_only_if_they_agree_on_what_it_read():
    class Edges(Geometry):
        @number
        def count(self):
            return len(self.graph.edges())

    class FewEdges(Lemma):
        def statement(self, sample):
            return [True, False][Edges.count() - 2]

    assert list(checker(FewEdges).check([Graph.from_graph6(g) for g in ("Bg", "Bw", "BW")])) == [
        True,
        False,
        True,
    ]


def test_a_table_must_give_integers():
    class Halves(Geometry):
        @number
        def half(self, v):
            return v / 2

    with pytest.raises(SchemeError, match="whole numbers"):
        first_failure(scheme(lambda self, sample: [sample.positive.argmin(Halves.half)], fitting), 2)


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"size": -1}, "whole number"),
        ({"size": 2.5}, "whole number"),
        ({"proper": "no"}, "True or False"),
        ({"labelled": False}, "spelt `labeled`"),
        ({"compress": None, "compres": len}, "`compres` a misspelling"),
        ({"variants": ()}, "at least one"),
        ({"radius": 1, "mid_edge": True}, "both"),
    ],
)
def test_a_bad_declaration_is_refused(declared, message):
    with pytest.raises(SchemeError, match=message):
        Subject(scheme(**declared))


@pytest.mark.parametrize("spelling", ["unlabeled", "improper", "midedge", "raduis", "emptySet"])
def test_a_misspelt_declaration_is_not_ignored(spelling):
    with pytest.raises(SchemeError, match="is spelt"):
        Subject(scheme(**{spelling: True}))


def test_a_table_is_plain_python_on_vertices():
    class Degrees(Geometry):
        @number
        def degree(self, v):
            return (self.graph.distances[v] == 1).sum()

        @number
        def broken(self, v):
            return 1 // v

    def regular(table):
        return type(
            "Regular",
            (Lemma,),
            {
                "statement": lambda self, _: self.vertices.all(
                    lambda v: table(v) == table(self.graph.successor(v))
                )
            },
        )

    assert first_failure(regular(Degrees.degree), ["Cl", "Bw", "Bg"]).instance.graph6 == "Bg"
    with pytest.raises(
        SchemeError, match=r"`broken` fails on \[0\]: test_declarations.py:\d+: ZeroDivisionError"
    ):
        first_failure(regular(Degrees.broken), ["Bg"])


@pytest.mark.parametrize("entry", [lambda v: v - 1 if v else None, lambda v: v + 1, lambda v: 1 // 0])
@pytest.mark.parametrize("plainly", [False, True])
def test_a_table_is_validated_even_where_no_term_needs_its_values(entry, plainly):
    class Parents(Geometry):
        @vertex
        def parent(self, v):
            return v if self.graph.graph6 == "Bg" else entry(v)

    class HasParent(Lemma):
        def statement(self, sample):
            if plainly:
                sorted(sample.positive)
            return Parents.parent(self.vertices.each()).exists

    with pytest.raises(SchemeError, match="`parent`"):
        first_failure(HasParent, ["Bg", "Bw"])
    with pytest.raises(SchemeError, match="`parent`"):
        checker(HasParent).run(Graph.from_graph6("Bw"), {})
    with pytest.raises(SchemeError, match="`parent`"):
        prove(HasParent, up_to=3)


def test_a_proof_validates_the_tables_on_its_instances():
    class Short(Geometry):
        @vertex
        def same(self, v):
            return [0, 1, 2, 3, 4, 5][v]

    class Total(Lemma):
        family = "tree"

        def statement(self, sample):
            return Short.same(self.vertices.each()).exists

    assert prove(Total, up_to=6)
    with pytest.raises(SchemeError, match=r"`same` fails on \[6\]"):
        prove(Total, up_to=7)
