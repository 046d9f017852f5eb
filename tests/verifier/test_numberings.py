"""Which presentations of each graph a run takes, and what its verdict says of them."""

import shutil
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from small_graphs import up_to

from ballpress.encodings.reading import EMBEDDING, MODEL, Dependence
from ballpress.schemes import Lemma, Scheme, catalog
from ballpress.schemes.errors import InputError
from ballpress.schemes.geometry.interval import IntervalModel
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier import certify
from ballpress.verifier.families import canonical_form, family
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.loading import load_claim
from ballpress.verifier.logs import files
from ballpress.verifier.tasks.certify.record import claim_of
from ballpress.verifier.tasks.certify.refutations import ReadRefutations
from ballpress.verifier.testing import assert_certified, assert_refuted

EVERY_NUMBERING_IS_COVERED = (
    "Every numbering of the vertices is covered, since nothing depends on their numbers."
)
FOR_BALLS = [
    name for name, entry in catalog.SCHEMES.items() if ".balls." in entry.target and "printed" not in name
]

LEMMAS = """\
from ballpress.schemes import Lemma
from ballpress.schemes.geometry.interval import IntervalModel
from ballpress.schemes.geometry.planar import Embedding

class ParentFirst(Lemma):
    "Each vertex but the first has an earlier neighbour."
    family = "tree"
    def statement(self, sample):
        v = self.vertices.each()
        return (v == 0) | self.vertices.exists(lambda u: (u < v) & (self.graph.distance(u, v) == 1))

class ParentFirstWhenLarge(ParentFirst):
    def statement(self, sample):
        return self.graph.n < 7 or super().statement(sample)

class NoNestedTwins(Lemma):
    family = "interval"
    def statement(self, sample):
        u, v = self.vertices.pairs().each()
        d, model = self.graph.distance, IntervalModel
        twins = self.vertices.all(lambda w: (d(u, w) <= 1) == (d(v, w) <= 1))
        return ~(twins & (model.start(u) < model.start(v)) & (model.end(v) < model.end(u)))

class NoNestedTwinsWhenLarge(NoNestedTwins):
    def statement(self, sample):
        return self.graph.n < 6 or super().statement(sample)

class NoNestedTwinsInCacti(NoNestedTwins):
    "These graphs come with no model. Those with a universal vertex have one."
    family = "cactus"
    def statement(self, sample):
        if self.graph.n < 7 or not self.balls.exists(lambda b: (b.radius == 1) & self.vertices.all(b.has)):
            return True
        return super().statement(sample)

class TurnsDown(Lemma):
    "In a claw, the leaves are in decreasing order, clockwise."
    family = "tree"
    def statement(self, sample):
        u, y = self.vertices.pairs().where(lambda u, y: self.graph.distance(u, y) == 1).each()
        x = Embedding.common_before(u, u, y)
        w = Embedding.common_before(u, u, x)
        return ~((w < x) & (x < y))

class NumbersOnThree(Lemma):
    family = "tree"
    def statement(self, sample):
        u, v = sample.positive.each(), sample.negative.each()
        return (u < v) | (v <= u - 1) if self.graph.n == 3 else self.graph.distance(u, v) >= 1
"""


@pytest.fixture
def lemmas(ballpress):
    Path("lemmas.py").write_text(LEMMAS)


def taken(numberings, graphs, dependence):
    return [list(group) for group in numberings.presentations(graphs, dependence)]


@pytest.mark.parametrize(
    ("name", "dependence", "count"),
    [
        ("connected", Dependence(), 6),
        ("connected", Dependence(numbering=True), 38),
        ("interval", Dependence(structures=(MODEL,)), 74),
        ("tree", Dependence(structures=(EMBEDDING,)), 2),
    ],
)
def test_each_presentation_on_four_vertices_is_taken_about_once(name, dependence, count):
    graphs = list(family(name).members(4))
    presentations = [graph for group in taken(Numberings.ALL, graphs, dependence) for graph in group]
    assert len(set(presentations)) == len(presentations)
    assert count <= len(presentations) <= count + len(graphs)  # each graph also comes as it was generated


def test_a_claim_that_reads_both_gets_every_model_in_every_numbering():
    expected = {
        Graph.from_intervals(zip(ends[::2], ends[1::2]))
        for ends in permutations(range(6))
        if all(start < end for start, end in zip(ends[::2], ends[1::2]))
    }
    groups = taken(Numberings.ALL, list(family("interval").members(3)), Dependence(True, (MODEL,), True))
    assert {graph for group in groups for graph in group} == set(filter(Graph.is_connected, expected))


def test_a_shuffle_is_the_same_graph_with_a_true_model_whatever_its_batch():
    graphs = list(family("interval").members(7))
    together = taken(Numberings.SHUFFLED, graphs, Dependence())
    assert together[100:110] == [
        taken(Numberings.SHUFFLED, [graph], Dependence())[0] for graph in graphs[100:110]
    ]
    for graph, (shuffled,) in zip(graphs, together):
        assert canonical_form(shuffled) == canonical_form(graph)
        assert Graph.from_intervals(shuffled.intervals) == shuffled
    assert sum(shuffled.neighbours == graph.neighbours for graph, (shuffled,) in zip(graphs, together)) < 10


def test_a_large_graph_is_shuffled():
    (cycle,) = family("cycle").members(70)
    [[shuffled]] = taken(Numberings.SHUFFLED, [cycle], Dependence())
    assert shuffled != cycle
    assert family("cycle").contains(shuffled)


def test_knowing_more_only_adds_presentations():
    known = [
        Dependence(),
        Dependence(True),
        Dependence(True, (MODEL,)),
        Dependence(True, (MODEL, EMBEDDING), True),
    ]
    graphs = [*up_to("interval", 3), *family("tree").members(6)]
    plans = [list(map(set, taken(Numberings.SHUFFLED, graphs, dependence))) for dependence in known]
    for less, more in pairwise(plans):
        assert all(map(set.issubset, less, more))


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("ParentFirst", 3),
        ("ParentFirstWhenLarge", 7),
        ("NoNestedTwins", 2),
        ("NoNestedTwinsWhenLarge", 6),
        ("NoNestedTwinsInCacti", 7),
    ],
)
def test_a_fault_that_tidy_graphs_hide_is_found_and_reproduced(ballpress, lemmas, name, order):
    command = f"certify lemmas.py:{name} --up-to 7 -j 1"
    assert ballpress(f"{command} --numberings one").status == 0
    status, _, _ = outcome = ballpress(f"{command} --log logs --json")
    (counterexample,) = outcome.json["counterexamples"]
    assert (status, Graph.from_graph6(counterexample["graph6"]).n) == (1, order)
    assert ballpress(counterexample["command"]).status == 1
    assert ballpress("check logs --scheme lemmas.py").status == 0


def test_a_given_graph_is_taken_as_given_unless_all_are_asked_for(ballpress, lemmas):
    Path("path.txt").write_text("a b\nb c\nc d\nd e\ne f\n")
    command = "certify lemmas.py:ParentFirst --graphs path.txt"
    assert "Each graph was taken in one numbering of its vertices." in ballpress(command).out
    (counterexample,) = ballpress(f"{command} --numberings all --json").json["counterexamples"]
    names = counterexample["names"]
    edges = {
        "".join(sorted(names[u] + names[v])) for u, v in Graph.from_graph6(counterexample["graph6"]).edges()
    }
    assert edges == {"ab", "bc", "cd", "de", "ef"}
    assert ballpress(counterexample["command"]).status == 1


def test_every_embedding_is_taken_and_a_counterexample_keeps_its_own(ballpress, lemmas):
    assert ballpress("run lemmas.py:TurnsDown --graph Cs --rotation 3:2:1,0,0,0").status == 0
    claw = Graph(Graph.from_graph6("Cs").neighbours, rotation=[[3, 2, 1], [0], [0], [0]])
    assert_certified("lemmas.py:TurnsDown", graph=claw)
    verdict = assert_refuted("lemmas.py:TurnsDown", graph=claw, numberings="all")
    assert ballpress(verdict.counterexample.command).status == 1


def test_one_model_in_one_numbering_is_found_among_all():
    class Rare(Lemma):
        family = "interval"

        def statement(self, sample):
            if self.graph.n != 3:
                return True
            return [(IntervalModel.start(v), IntervalModel.end(v)) for v in range(3)] != [
                (1, 3),
                (2, 5),
                (0, 4),
            ]

    verdict = assert_refuted(Rare, up_to=3, numberings="all")
    assert verdict.counterexample.trial.instance.intervals == ((1, 3), (2, 5), (0, 4))
    with pytest.raises(InputError, match="at most 6 vertices, not 7"):
        certify(Rare, up_to=7, numberings="all")


def test_the_points_of_a_set_system_are_renumbered_on_request():
    class FirstIsNegative(Scheme):
        size, proper = 1, False

        def compress(self, sample):
            return [v for v in sample.positive if v != 0]

        def reconstruct(self, code):
            return code.positive

    system = SetSystem(["00", "01"], ["a", "b"])
    assert assert_certified(FirstIsNegative, concepts=system).covers == []
    assert assert_refuted(
        FirstIsNegative, concepts=system, numberings="all"
    ).counterexample.trial.instance.names == (
        "b",
        "a",
    )


@pytest.mark.parametrize(
    ("options", "sentences"),
    [
        ("thin-intervals --up-to 4", [EVERY_NUMBERING_IS_COVERED]),
        ("tree --up-to 4", ["Every numbering of the vertices was taken."]),
        ("tree --up-to 6 --numberings all", ["Every numbering of the vertices was taken."]),
        (
            "tree --up-to 6",
            ["Every numbering of the vertices was taken up to 5 vertices, and one random one above."],
        ),
        ("tree --order 6", ["Each graph was taken in one random numbering of its vertices."]),
        ("tree --up-to 4 --numberings one", ["Each graph was taken in one numbering of its vertices."]),
        ("lemma-12 --up-to 4", [EVERY_NUMBERING_IS_COVERED, "Every interval model was taken."]),
        (
            "lemma-12 --graph Ch",
            [EVERY_NUMBERING_IS_COVERED, "Each graph was taken with one interval model."],
        ),
    ],
)
def test_what_a_verdict_covers_is_the_same_when_it_is_resumed(ballpress, options, sentences):
    first, again = (ballpress(f"certify {options} -j 1 --log logs --json").json for _ in range(2))
    assert first["covers"][1:] == again["covers"][1:] == sentences
    assert again["resumed"] == again["instances"] == first["instances"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "radius"),
    [
        *((name, None) for name in [*FOR_BALLS, *catalog.LEMMAS]),
        ("tree", "each"),
        ("interval", "each"),
    ],
)
def test_what_is_shipped_holds_in_every_presentation(name, radius):
    assert_certified(name, radius=radius, up_to=6, numberings="all")


def test_instances_count_graphs():
    assert certify("tree", up_to=5, numberings="all").by_order == {1: 1, 2: 1, 3: 1, 4: 2, 5: 3}


def test_a_log_is_not_resumed_with_other_numberings(ballpress, lemmas):
    command = "certify lemmas.py:ParentFirst --up-to 4 --log logs"
    assert ballpress(f"{command} --numberings one").status == 0
    assert ballpress(command).status != 0


def test_proofs_cover_the_presentations(ballpress, lemmas):
    assert (
        ballpress("certify lemmas.py:ParentFirst --up-to 3 --numberings one --log logs --proof").status == 0
    )
    assert ballpress("check logs --scheme lemmas.py --proof").status == 0
    (path,) = Path("logs").glob("*.json")
    record = files.read_record(path)
    record["claim"]["numberings"] = "all"
    files.write_record(path, record)
    assert ballpress("check logs --scheme lemmas.py").status == 1


def test_proofs_check_though_another_worker_knew_less_of_what_is_read(ballpress, lemmas):
    for order in (3, 4):
        assert ballpress(f"certify lemmas.py:NumbersOnThree --order {order} --log logs --proof").status == 0
    for folder in Path("logs").glob("*.files"):
        shutil.copytree(folder, "both", dirs_exist_ok=True)
    loaded = load_claim("lemmas.py:NumbersOnThree")
    job = ReadRefutations(loaded, claim_of(loaded, None, numberings=Numberings.SHUFFLED), Path("both"))
    job.start()
    assert list(job.run(up_to("tree", 4)[2:], print)) == [None] * 3
    assert list(job.run(up_to("tree", 5)[-1:], print)) != [None]


def test_prove_checks_its_assumptions_in_every_numbering(ballpress, lemmas):
    Path("mine.py").write_text(
        "from lemmas import ParentFirst\n\nclass Same(ParentFirst):\n    axioms = (ParentFirst,)\n"
    )
    assert ballpress("prove mine.py --up-to 4").status == 1


@pytest.mark.parametrize("options", ["--up-to 9", "--random 1 --order 40", "--graph HhCGGC@"])
def test_all_numberings_are_refused_past_the_limit(ballpress, options):
    status, _, err = ballpress(f"certify tree {options} --numberings all")
    assert status == 2
    assert "at most 8 vertices" in err
