"""Make the logs that runs.txt lists, and write the index.

    python proofs_log/regenerate.py                 all of them
    python proofs_log/regenerate.py cactus tree     these folders
    python proofs_log/regenerate.py --index         only the index

A run keeps its log in build/logs, where it resumes if it was interrupted, and replaces its folder once it
has reached a verdict.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PREFACE = """# Certificates, counterexamples and hunts

`ballpress check proofs_log` checks them all, and says of each [how far](../docs/certificates.md): a
counterexample is replayed, a run with `--proof` has its proofs checked, and any other verdict is a record.
`make logs` runs the commands of `runs.txt` again and rewrites this page, in about four hours of processor
time. Most bounds of the shipped schemes and lemmas are the largest that about ten minutes on one core allow.
Runs with `--proof` are small so that the folder is, and interval graphs stop at 11 vertices so that `check`
can list them quickly.
"""


def sections():
    """For each heading of runs.txt, the folders with their arguments."""
    found = {}
    for line in (HERE / "runs.txt").read_text().splitlines():
        if line.startswith("["):
            runs = found[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            folder, *arguments = line.split()
            runs[folder] = arguments
    return found


def regenerate(folder, arguments, options):
    log = HERE.parent / "build" / "logs" / folder
    command = [sys.executable, "-m", "ballpress.verifier", *arguments, *options, "--log", str(log)]
    done = subprocess.run(command, cwd=HERE.parent, stdout=subprocess.PIPE, text=True, check=False)
    print(f"{folder}: {done.stdout.partition(chr(10))[0]}", flush=True)
    if done.returncode in (0, 1):
        shutil.rmtree(HERE / folder, ignore_errors=True)
        shutil.move(log, HERE / folder)
    return done.returncode in (0, 1)


def row(folder, arguments):
    (path,) = (HERE / folder).glob("*.json")
    record = json.loads(path.read_text())
    count = sum(order["count"] for order in record["orders"].values())
    link = f"[{folder}]({folder}/{path.name})"
    return f"| {link} | `{' '.join(arguments)}` | {record['verdict']} | {count:,} |"


def write_index():
    lines = [PREFACE]
    for heading, runs in sections().items():
        lines += [f"## {heading}\n", "| log | command | verdict | instances |", "|---|---|---|--:|"]
        lines += [*(row(*run) for run in runs.items()), ""]
    (HERE / "README.md").write_text("\n".join(lines))


def main():
    runs = {folder: arguments for runs in sections().values() for folder, arguments in runs.items()}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="*")
    parser.add_argument("--index", action="store_true", help="run nothing")
    parser.add_argument("--jobs", help="worker processes for each run")
    chosen = parser.parse_args()
    if unknown := set(chosen.folders) - set(runs):
        parser.error(f"runs.txt has no {', '.join(sorted(unknown))}")
    options = ["--jobs", chosen.jobs] if chosen.jobs else []
    folders = [] if chosen.index else chosen.folders or runs
    if failed := [folder for folder in folders if not regenerate(folder, runs[folder], options)]:
        sys.exit(f"no verdict for {', '.join(failed)}")
    write_index()


if __name__ == "__main__":
    main()
