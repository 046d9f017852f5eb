"""The cost of listing each family, against that of certifying a scheme on the same graphs.

Times are CPU times of whole processes, with one worker. Without --large, the orders are those that
can be certified in seconds. With it, only listing is timed, at orders that show its memory.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile

from timing import BALLPRESS, succeed

# family: a scheme for it, an order to certify, a large order to list
ROWS = {
    "tree": ("tree", 13, 19),
    "cactus": ("cactus", 9, 14),
    "interval": ("interval", 9, 11),
    "cube-free-median": ("cube-free-median", 11, 14),
    "median": (None, 11, 14),
    "chordal": (None, 9, 10),
    "split": ("split", 9, 11),
    "planar": ("planar-unit", 7, 9),
    "connected": ("hyperbolic", 8, 9),
    "spider": ("cactus", 11, 18),
    "bridged": (None, 9, 10),
    "helly": (None, 8, 9),
    "outerplanar": (None, 9, 10),
    "treewidth-2": (None, 9, 10),
    "block": (None, 11, 13),
}
LISTING = """
import sys
from ballpress.verifier.families import family
print(sum(1 for _ in family(sys.argv[1]).members(int(sys.argv[2]))))
"""
GROWN_ORDER, GENG_STRIDE = 10, 1000


def compare_with_filtering() -> None:
    """Filtering all of geng's graphs would take an hour, so its time is scaled from an even sample."""
    geng = shutil.which("nauty-geng") or "geng"
    lines = subprocess.check_output([geng, "-cq", str(GROWN_ORDER)]).splitlines(keepends=True)
    graphs = [*BALLPRESS, "graphs", "--family", "outerplanar", "--count"]
    with tempfile.NamedTemporaryFile(suffix=".g6") as sample:
        sample.writelines(lines[::GENG_STRIDE])
        sample.flush()
        start = succeed([*graphs, "--order", "1"]).cpu
        filtering = (succeed([*graphs, "--graphs", sample.name, "--filter"]).cpu - start) * GENG_STRIDE
    growing = succeed([*graphs, "--up-to", GROWN_ORDER]).cpu
    print(f"outerplanar to {GROWN_ORDER} vertices: filtering geng / growing = {filtering / growing:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="only list, at large orders")
    parser.add_argument(
        "--grown", action="store_true", help="compare a hereditary family with filtering geng"
    )
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="default: all")
    options = parser.parse_args()
    if options.grown:
        compare_with_filtering()
        return
    if unknown := set(options.families) - set(ROWS):
        parser.error(f"no row for {', '.join(sorted(unknown))}")
    print("| family | order | graphs | listing, s | per graph, µs | peak MB | certifying / listing |")
    print("|---|---|---|---|---|---|---|")
    for name in options.families or ROWS:
        scheme, small, large = ROWS[name]
        order = str(large if options.large else small)
        listing = succeed([sys.executable, "-c", LISTING, name, order])
        seconds = listing.cpu
        ratio = ""
        if scheme and not options.large:
            command = ["certify", scheme, "--family", name, "--order", order, "--jobs", "1"]
            ratio = f"{succeed([*BALLPRESS, *command]).cpu / seconds:.1f} ({scheme})"
        count = int(listing.output)
        cells = (
            name,
            order,
            f"{count:,}",
            f"{seconds:.2f}",
            f"{seconds / count * 1e6:.0f}",
            f"{listing.megabytes:.0f}",
            ratio,
        )
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
