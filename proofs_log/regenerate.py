"""Make the logs that runs.txt lists, and write the index.

    python proofs_log/regenerate.py                 all of them
    python proofs_log/regenerate.py cactus tree     these folders
    python proofs_log/regenerate.py --index         only the index

A run keeps its log in build/logs, where it resumes if it was interrupted, and replaces its folder once it
has reached a verdict. Folders that runs.txt does not list are deleted.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PREFACE = """# Theorems, certificates, counterexamples and hunts

`ballpress check proofs_log` checks them all, and says of each [how far](../docs/certificates.md). A theorem
is proved again, and given to Lean if that is on the path. A counterexample is replayed, and a run with
`--proof` has its proofs checked. Any other verdict is a record, which only running its command again
confirms.

`make logs` runs the commands of `runs.txt` and rewrites this page. The bounds are chosen to keep that, and
`check`, quick; they are not the largest within reach. For `prove`, the instances are those on which any
unproved lemmas were checked. A search keeps only its best graph.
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
    verdict = record["verdict"]
    if any(not lemma.get("in_lean") for lemma in record["claim"].get("assumptions", [])):
        verdict += " from unproved lemmas"
    for theorem in (HERE / folder).glob("*/theorem.lean"):
        verdict += f", [in Lean]({theorem.relative_to(HERE).as_posix()})"
    return f"| {link} | `{' '.join(arguments)}` | {verdict} | {count:,} |"


def delete_unlisted(runs):
    for path in HERE.iterdir():
        if path.is_dir() and path.name not in runs:
            shutil.rmtree(path)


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
    delete_unlisted(runs)
    write_index()


if __name__ == "__main__":
    main()
