import gzip
import json

import pytest

from ballpress.verifier import certify, check, least
from ballpress.verifier.cli.main import execute
from ballpress.verifier.logs import files


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "rules", ["", "--unlabeled --improper", "--bits 1", "--bits 5 --unlabeled", "--radius 1"]
)
def test_certify_accepts_the_table(rules):
    assert execute(["least", "--graph", "Dhc", "--table", "found.py", *rules.split()]) == 0
    assert certify("found.py", graph="Dhc").exit_code == 0
    assert execute(["least", "--graph", "Dhc", "--table", "found.py"]) == 2


@pytest.mark.parametrize("rules", ["", "--improper"])
def test_certify_accepts_a_multilabel_table(tmp_path, rules):
    (tmp_path / "class.txt").write_text("012\n120\n201\n000\n011\n")
    assert execute(["least", "--concepts", "class.txt", "--table", "found.py", *rules.split()]) == 0
    assert execute(["certify", "found.py", "--concepts", "class.txt"]) == 0


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        ("--graph Bg", 0, {"graph6": "Bg", "least": 1}),
        ("--graph D]o --unlabeled", 0, {"least": None}),
        ("--graph D]o --unlabeled --size 9", 1, {"enough": False}),
        ("--graph Cs --size 1", 1, {"enough": False}),
        ("--graph Cs --size 9", 0, {"enough": True}),
        ("--graph Or`HOm?OH@ABAG@C_POAJ --timeout 1", 3, {"least": None}),
    ],
)
def test_json_and_exit_codes(capfd, arguments, status, expected):
    assert execute(["least", "--json", *arguments.split()]) == status
    record = json.loads(capfd.readouterr().out)
    assert {key: record[key] for key in expected} == expected
    assert ("at_least" in record) == (status == 3)


@pytest.mark.parametrize(
    "arguments", ["--graph Bg --size -1", "--graph Bg --bits -1", "--family tree --up-to 3 --table t.py", ""]
)
def test_bad_usage(arguments):
    assert execute(["least", *arguments.split()]) == 2


def test_a_resumed_run_gives_every_answer_in_order():
    graphs = ["Cs", "@", "Bg", "Cs", "A_"]
    for _ in range(2):
        assert [r["least"] for r in least(graphs=graphs, log="log")] == [2, 0, 1, 2, 1]
    assert [r["least"] for r in least(graphs=graphs, log="shard", shard=(1, 2))] == [0, 2]


def test_a_log_without_proofs_is_only_a_record():
    least(graph="Cs", log="plain")
    least(graph="Cs", log="proved", proof=True)
    assert (check("plain").level, check("proved").level) == ("record", "proof")


@pytest.mark.parametrize("forged", ["answer", "proof", "table"])
def test_a_forged_log_fails_even_with_fresh_checksums(tmp_path, forged):
    least(graph="Cs", log="log", proof=True)
    (path,) = (tmp_path / "log").glob("*.json")
    record, folder = files.read_record(path), files.attachments_of(path)
    ((key, answer),) = record["orders"]["4"]["summary"].items()
    if forged == "answer":
        answer["least"] = 3
    elif forged == "proof":
        (folder / f"{key}.lrat.gz").write_bytes(gzip.compress(b"0\n"))
    else:
        evidence = json.loads(gzip.decompress((folder / f"{key}.json.gz").read_bytes()))
        del evidence["table"]["entries"][0]
        (folder / f"{key}.json.gz").write_bytes(gzip.compress(json.dumps(evidence).encode()))
    files.write_record(path, {**record, "files": files.inventory(folder)})
    assert check("log").exit_code == 1


def test_a_table_names_its_balls(ballpress):
    ballpress("least --graph Dhc --table found.py")
    with open("found.py") as table:
        assert "(1, 1, 0, 0, 1),  # the ball of radius 1 about 0" in table.read()


def test_a_sweep_ends_with_a_summary_by_order(ballpress):
    out = ballpress("least --family tree --up-to 4 --size 2 --jobs 1").out
    assert out.endswith("  3: size 2 is enough on 1\n  4: size 2 is enough on 2\n")
