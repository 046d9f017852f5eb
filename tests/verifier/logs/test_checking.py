import gzip
import json
import shutil
from pathlib import Path

import pytest
from command_line import KEEP_ALL, POSITIVES
from forging import rewrite

from ballpress.verifier import certify, solvers
from ballpress.verifier.logs import files

RECORD = Path("logs/certify-interval.json")
FOLDER = Path("logs/certify-interval.files")


@pytest.fixture(scope="module")
def made_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proved")
    assert certify("interval", up_to=4, log=folder, proof=True)
    return folder


@pytest.fixture
def proved(made_once, ballpress):
    shutil.copytree(made_once, "logs")


def fails(ballpress, words, options=""):
    status, out, _ = ballpress(f"check logs {options}")
    assert status == 1, out
    assert str(words) in out


def largest(pattern):
    return max(sorted(FOLDER.glob(pattern)), key=lambda path: path.stat().st_size)


def test_the_radius_and_the_declarations_are_printed(ballpress):
    ballpress("certify interval --radius 2 --up-to 2 --log logs")
    [claim] = (line for line in ballpress("check logs").out.splitlines() if "claim:" in line)
    assert "size 4, proper, labeled" in claim and "radius 2" in claim


def test_a_record_is_never_reported_as_a_proof(ballpress):
    ballpress("certify interval --up-to 4 --log logs")
    outcome = ballpress("check logs --json")
    assert (outcome.status, outcome.json["level"]) == (0, "record")
    assert ballpress("check logs --proof").status == 3


def test_proofs_check_with_a_solver_that_is_never_believed(ballpress, proved, monkeypatch):
    assert ballpress("check logs --proof --json").json["level"] == "proof"
    shutil.rmtree(FOLDER)
    FOLDER.mkdir()
    rewrite(RECORD)
    monkeypatch.setattr(solvers.SOLVERS["cadical"], "solve", lambda *_: None)
    fails(ballpress, "no proof")


@pytest.mark.slow
def test_proofs_made_by_several_workers_in_two_sittings_check(ballpress):
    ballpress("certify interval --up-to 3 --log logs --proof --jobs 1")
    ballpress("certify interval --up-to 5 --log logs --proof --jobs 3")
    ballpress("certify interval --up-to 4 --log logs --proof")
    result = ballpress("check logs --proof --json --jobs 1").json
    assert [log["level"] for log in result["logs"]] == ["proof", "proof"]


@pytest.mark.parametrize("pattern", ["../*.json", "*.cnf.gz", "*.lrat.gz", "SHA256SUMS"])
@pytest.mark.parametrize("damage", ["cut", "edited", "missing"])
def test_any_damaged_file_is_named(ballpress, proved, pattern, damage):
    path = largest(pattern)
    data = path.read_bytes()
    path.unlink()
    if damage != "missing":
        path.write_bytes(
            data[: len(data) // 2] if damage == "cut" else data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]
        )
    fails(ballpress, path.name)


def test_a_run_on_a_missing_file_leaves_nothing_that_fails(ballpress, proved):
    assert ballpress("certify tree --graphs missing.g6 --log logs --proof").status == 2
    assert ballpress("check logs").status == 0


def test_a_wrong_proof_fails(ballpress, proved):
    for path in FOLDER.glob("*.lrat.gz"):
        path.write_bytes(gzip.compress(b"0\n"))
    rewrite(RECORD)
    fails(ballpress, "does not refute its query")


def test_a_proof_of_another_query_fails(ballpress, proved):
    query = largest("*.cnf.gz")
    query.write_bytes(gzip.compress(b"p cnf 1 2\n1 0\n-1 0\n"))
    rewrite(RECORD)
    fails(ballpress, query)


@pytest.mark.parametrize("proof", [True, False])
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda r: r["instances"].update(up_to=5), "does not cover its claim"),
        (lambda r: r["instances"].update(up_to=12), "does not cover its claim"),
        (lambda r: r["instances"].update(up_to=3), "counts 5 instances of order 4"),
        (lambda r: r["orders"].pop("3"), "does not cover its claim"),
        (lambda r: r["orders"]["4"].update(count=6), "counts 6"),
        (lambda r: r["orders"]["4"].update(sha256="0"), "order 4 are not those"),
        (lambda r: r["claim"]["declarations"].update(size=3), "not what the scheme declares"),
        (lambda r: r["claim"]["scheme"].update(sha256="0"), "another source"),
        (lambda r: r["claim"]["scheme"].update(name="os:system"), "does not ship"),
        (lambda r: r.update(verdict="refuted"), "not what its contents show"),
        (lambda r: r["claim"].update(family="connected"), "states the family connected"),
        (lambda r: r.update(kind="other"), "knows no log of the kind"),
        (lambda r: r.update(ballpress_log=2), "format 2"),
        (lambda r: r.pop("claim"), "not as its format requires"),
        (lambda r: r["claim"]["declarations"].pop("size"), "not what the scheme declares"),
        (lambda r: r["claim"]["scheme"].pop("values"), "another value"),
        (lambda r: r["claim"].update(radius=-1), "claim.radius"),
        (lambda r: r["claim"].update(radius=2), "not what the scheme declares"),
        (lambda r: r["claim"].update(remark="of any size"), "unknown field `remark`"),
        (lambda r: r["instances"].update(shard=[0, -1000]), "instances.shard"),
        (lambda r: r["instances"].update(shard=[3, 2]), "no shard 3/2"),
        (lambda r: r["instances"].update(up_to=True), "instances.up_to"),
        (lambda r: r["instances"].update(name="all graphs"), "as no run describes them"),
        (lambda r: r["instances"].update(order=12), "not as its format requires"),
        (lambda r: r["orders"].update({"-1": {"count": 0, "sha256": ""}}), "not as its format requires"),
        (lambda r: r["orders"]["4"].update(count=5.0), "count"),
        (lambda r: r.update(orders={}), "not what its contents show"),
        (lambda r: r["options"].update(keep_going="no"), "options.keep_going"),
    ],
)
def test_a_record_that_claims_too_much_fails(ballpress, proved, proof, change, words):
    rewrite(RECORD, lambda record: record["options"].update(proof=proof))
    rewrite(RECORD, change)
    fails(ballpress, words)


def test_proofs_do_not_pass_for_a_wrong_scheme(ballpress):
    Path("mine.py").write_text(POSITIVES)
    ballpress("certify tree --order 3 --log logs --proof")
    ballpress("certify mine.py --order 3 --log wrong")
    claim = files.read_record(next(Path("wrong").glob("*.json")))["claim"]
    rewrite(next(Path("logs").glob("*.json")), lambda record: record.update(claim=claim))
    fails(ballpress, "where the claim fails", "--scheme mine.py")


def test_a_log_of_an_older_encoding_is_confirmed_as_far_as_it_can_be(ballpress, proved):
    for path in list(FOLDER.glob("*.gz")):
        path.rename(path.with_name(f"old{path.name}"))
    rewrite(RECORD, lambda record: record["claim"].update(encoding="older"))
    status, out, _ = ballpress("check logs")
    assert (status, "as a record" in out, "another encoding" in out) == (0, True, True)
    assert ballpress("check logs --proof").status == 3
    assert ballpress("certify interval --up-to 4 --log logs --proof").status == 2
    largest("*.lrat.gz").write_bytes(gzip.compress(b"nonsense"))
    rewrite(RECORD)
    fails(ballpress, "does not refute")


@pytest.mark.parametrize("options", ["", "--proof", "--keep-going", "--keep-going --proof"])
def test_counterexamples_are_replayed(ballpress, options):
    Path("mine.py").write_text(
        POSITIVES.replace("[:2]", "[: self.any([3, 2])]").replace("size = 2", "size = 3")
    )
    Path("g.g6").write_text("A_\nCh\n@\nBg\nCs\n")
    assert ballpress(f"certify mine.py --graphs g.g6 --log logs {options}").status == 1
    outcome = ballpress("check logs --scheme mine.py --graphs g.g6 --json")
    assert (outcome.status, outcome.json["level"]) == (0, "replay")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"positive": [0]}, "does not fail"),
        ({"code": [1, 2]}, "fails otherwise"),
        ({"graph6": "Bw"}, "not in the family"),
        ({"graph6": 7}, "not as its format requires"),
        ({"positive": [0, 1, 7]}, "not as its format requires"),
        ({"negative": [0]}, "contradicts itself"),
        ({"reconstruction": []}, "contradicts itself"),
        ({"target": {"labels": [0, 0, 0]}}, "contradicts itself"),
        ({"reason": "odd"}, "not as its format requires"),
    ],
)
def test_a_false_counterexample_fails(ballpress, edit, words):
    Path("mine.py").write_text(POSITIVES)
    ballpress("certify mine.py --up-to 4 --log logs")
    rewrite(
        Path("logs/certify-Positives-tree.json"), lambda r: r["counterexamples"][0]["result"].update(edit)
    )
    fails(ballpress, words, "--scheme mine.py")


def test_a_log_never_loads_code_by_itself(ballpress):
    Path("mine.py").write_text("open('ran', 'w')\n" + KEEP_ALL)
    ballpress("certify mine.py --up-to 3 --log logs")
    Path("ran").unlink()
    status, out, _ = ballpress("check logs")
    assert (status, "--scheme" in out, Path("ran").exists()) == (2, True, False)
    assert ballpress("check logs --scheme mine.py").status == 0


def test_a_changed_scheme_neither_checks_nor_resumes(ballpress):
    Path("mine.py").write_text(KEEP_ALL)
    ballpress("certify mine.py --up-to 3 --log logs")
    Path("mine.py").write_text(KEEP_ALL.replace("return code.positive", "return []"))
    fails(ballpress, "another source", "--scheme mine.py")
    status, out, err = ballpress("certify mine.py --up-to 3 --log logs")
    assert (status, out, "another source" in err) == (2, "", True)


def test_a_log_holds_no_absolute_path(ballpress, tmp_path):
    Path("mine.py").write_text(POSITIVES.replace("return code.positive", "open(__file__ + '.missing')"))
    Path("g.g6").write_text("Ch\n")
    ballpress(f"certify {tmp_path}/mine.py --graphs {tmp_path}/g.g6 --log {tmp_path}/logs")
    [text] = (path.read_text() for path in Path("logs").iterdir())
    assert json.loads(text)["verdict"] == "refuted"
    assert str(tmp_path.parent) not in text


@pytest.mark.parametrize(("options", "level"), [("", "record"), ("--proof", "proof")])
def test_a_log_about_a_file_is_held_to_that_file(ballpress, options, level):
    Path("g.g6").write_text("Ch\nCl\nBg\n")
    ballpress(f"certify tree --graphs g.g6 --filter --log logs {options}")
    [log] = ballpress("check logs --json").json["logs"]
    assert (log["level"], "--graphs" in " ".join(log["unconfirmed"])) == (level, True)
    assert ballpress("check logs --graphs g.g6").status == 0
    Path("g.g6").write_text("Ch\nCl\nBg\nA_\n")
    fails(ballpress, "does not cover", "--graphs g.g6")


def test_shards_must_cover_everything(ballpress):
    for part in (0, 2):
        ballpress(f"certify tree --up-to 6 --shard {part}/3 --log logs")
    fails(ballpress, "shard 1/3")
    ballpress("certify tree --up-to 5 --shard 1/3 --log logs")
    fails(ballpress, "shard 1/3")
    ballpress("certify tree --up-to 6 --shard 1/3 --log logs")
    status, out, _ = ballpress("check logs")
    assert (status, "together they cover all 14" in out) == (0, True)


def test_shards_of_different_files_do_not_add_up(ballpress):
    for part, graphs in enumerate(["Ch\nBg\n", "A_\nBg\n"]):
        Path("g.g6").write_text(graphs)
        ballpress(f"certify tree --graphs g.g6 --shard {part}/2 --log logs")
    fails(ballpress, "do not cover")


def test_an_empty_shard_needs_no_log(ballpress):
    assert [ballpress(f"certify tree --up-to 2 --shard {i}/3 --log logs").status for i in range(3)] == [
        0,
        0,
        2,
    ]
    assert ballpress("check logs").status == 0


def test_nothing_to_check_is_bad_usage(ballpress):
    Path("logs").mkdir()
    assert [ballpress(f"check {path}").status for path in ("logs", "nowhere")] == [2, 2]
