import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib
import pytest

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.trial import Hypothesis, Reason, Trial
from ballpress.verifier.drawing import check_picture_path, draw, marks, panels, svg, tikz
from ballpress.verifier.drawing.scene import Shape, Text

NAMES = ["$a_1$", "b&<c>", "50%\\x{", 'ő α^~#"', "日--`|"]
PATH = Graph.from_intervals([(i, i + 1) for i in range(5)], NAMES)
TRIAL = Trial(
    PATH,
    sample={0: 1, 1: 1, 3: 0},
    target=Hypothesis((1, 1, 1, 0, 0), (1,), 1),
    code=(1, None),
    info=2,
    reconstruction=Hypothesis((0, 1, 1, 1, 0), (2,), 1),
    reason=Reason.INCONSISTENT,
    detail="$a_1$ is left out",
    offender=0,
)


def texts(trial):
    return [node.text for node in ElementTree.fromstring(svg(trial)).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.svg", b"<?xml"), ("a.tikz", b"% Needs")],
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_each_format_is_the_same_whatever_the_settings(tmp_path, name, start):
    draw(TRIAL, tmp_path / name)
    first = (tmp_path / name).read_bytes()
    with matplotlib.rc_context({"text.usetex": True, "savefig.bbox": "tight", "figure.facecolor": "red"}):
        draw(TRIAL, tmp_path / name)
        assert matplotlib.rcParams["text.usetex"]
    assert first.startswith(start) and (tmp_path / name).read_bytes() == first


def test_names_stay_text_in_both_views_and_the_legend():
    found = texts(TRIAL)
    assert [found.count(name) for name in NAMES] == [2] * 5
    assert {"its centre: b&<c>", "offending vertex: $a_1$", "Fails (inconsistent): $a_1$ is left out"} <= set(
        found
    )
    assert "kept: b&<c>, (empty); side information 2" in " ".join(found)


def test_control_characters_are_spelled_out():
    graph = Graph(PATH.neighbours, ["a\x01", "b\n", "c", "d", "e"])
    assert {"a[U+0001]", "b[U+000A]"} <= set(texts(replace(TRIAL, instance=graph)))


def test_each_vertex_has_the_marks_of_its_roles():
    assert marks.vertex(TRIAL, 0, 0) == marks.shade(0) + marks.sign(0, 1)
    assert marks.vertex(TRIAL, 1, 0) == marks.shade(0, True) + marks.ring(0) + marks.sign(0, 1, kept=True)
    assert marks.vertex(TRIAL, 2, 0) == marks.shade(0) + marks.ring(0, True) + marks.sign(0, None)
    assert marks.vertex(TRIAL, 3, 0) == marks.ring(0) + marks.sign(0, 0)
    assert marks.vertex(TRIAL, 4, 0) == marks.sign(0, None)


def test_the_bars_are_a_model_of_the_graph_and_the_arrow_is_at_the_offender():
    scene = panels.interval_panel(TRIAL, PATH, PATH.intervals)
    bars = [part.points for part in scene if isinstance(part, Shape) and part.width == 1.5]
    assert Graph.from_intervals([(a.real, b.real) for a, b in bars]).intervals == PATH.intervals
    assert [part.text for part in scene if isinstance(part, Text)] == NAMES
    assert set(marks.arrow(bars[0][1] + 5, 1)) <= set(scene)


@pytest.mark.parametrize(
    ("changes", "shown", "absent"),
    [
        ({"code": None, "reconstruction": None, "reason": Reason.STUCK}, "Fails (stuck)", "returned"),
        ({"reason": None, "offender": None}, "This run passes.", "offending"),
        ({"code": (), "reconstruction": Hypothesis((0,) * 5)}, "returned set (empty)", "returned ball"),
        (
            {"reconstruction": Hypothesis((0, 0, 1, 1, 0), (2, 3), 0.5)},
            "its centre: the edge",
            "returned set",
        ),
        ({"code": (7,), "offender": 7}, "offending vertex: 7", "passes"),
    ],
)
def test_partial_trials(changes, shown, absent):
    words = " ".join(texts(replace(TRIAL, **changes)))
    assert shown in words and absent not in words


def test_one_vertex():
    assert "0" in texts(Trial(Graph([0]), {}, Hypothesis((1,), (0,), 0)))


def test_a_set_system_is_a_table():
    target = Hypothesis((2, 0, 1))
    trial = Trial(SetSystem(["201"], "xyz"), {0: 2}, target, code=(0,), reconstruction=Hypothesis((1, 1, 1)))
    assert " ".join(texts(trial)).startswith("point sample target returned x 2 2 1 y 0 1 z 1 1")


def test_tikz_escapes():
    assert tikz.escape("$a_1$ 5% \\x é日") == r"\$a\_1\$ 5\% \textbackslash{}x \'{e}[U+65E5]"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_tikz_compiles(tmp_path):
    odd = "".join(map(chr, range(32, 127))) + "αλßøçů–\x01"
    draw(replace(TRIAL, detail=odd), tmp_path / "picture.tex")
    paper = r"\documentclass{article}\usepackage{tikz}\begin{document}\input{picture}\end{document}"
    (tmp_path / "paper.tex").write_text(paper)
    run = subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "paper"], cwd=tmp_path, capture_output=True, text=True
    )
    if "`tikz.sty' not found" in run.stdout:
        pytest.skip("TikZ is not installed")
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize(
    ("name", "message"), [("a.jpg", "must end in"), ("none/a.svg", "no folder"), ("dir.svg", "is a folder")]
)
def test_bad_paths(tmp_path, name, message):
    (tmp_path / "dir.svg").mkdir()
    with pytest.raises(InputError, match=message):
        check_picture_path(tmp_path / name)


def test_too_large():
    with pytest.raises(InputError, match="at most 1,000 vertices"):
        svg(replace(TRIAL, instance=Graph([0] * 1001)))


def test_matplotlib_is_loaded_late_and_pyplot_never():
    script = """if True:
        import sys
        from ballpress.schemes.graph import Graph
        from ballpress.schemes.trial import Hypothesis, Trial
        from ballpress.verifier.drawing import svg
        print("matplotlib" in sys.modules)
        svg(Trial(Graph([0]), {}, Hypothesis((1,))))
        print("matplotlib.pyplot" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]
