"""The readers against networkx's on the same files, as ratios of CPU time, and their peak memory.

Run with `python benchmarks/readers.py`. networkx's side does not include making a `Graph`.
"""

import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

import networkx as nx
from timing import timed

from ballpress.verifier.formats import read_graphs

LINES = 20_000


def count(path: Path) -> int:
    return sum(1 for _ in read_graphs(path))


def by_line(decode: Callable[[bytes], object]) -> Callable[[Path], int]:
    return lambda path: sum(1 for _ in map(decode, path.read_bytes().split()))


def files(folder: Path) -> Iterator[tuple[Path, Callable[[Path], object]]]:
    """Each file, with networkx's reader for it."""
    small = [nx.gnp_random_graph(10, 0.4, seed) for seed in range(100)]
    for name, encode, decode in (
        ("many.g6", nx.to_graph6_bytes, nx.from_graph6_bytes),
        ("many.s6", nx.to_sparse6_bytes, nx.from_sparse6_bytes),
    ):
        (folder / name).write_bytes(b"".join(encode(g, header=False) for g in small) * (LINES // len(small)))
        yield folder / name, by_line(decode)
    large = nx.gnm_random_graph(2_000, 20_000, seed=0)
    for name, write, read in (
        ("large.edgelist", nx.write_edgelist, nx.read_edgelist),
        ("large.graphml", nx.write_graphml, nx.read_graphml),
        ("large.gml", nx.write_gml, nx.read_gml),
    ):
        write(large, folder / name)
        yield folder / name, read


def peak_kilobytes(path: Path, lines: int) -> int:
    path.write_text("IheA@GUAo\n" * lines)
    tracemalloc.start()
    count(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak // 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for path, theirs in files(Path(name)):
            ours, other = timed(count, path)[1], timed(theirs, path)[1]
            print(f"{path.name:15} {ours:5.2f} s, {other / ours:4.1f}x the speed of networkx")
        for lines in (LINES // 10, LINES):
            print(f"peak memory for {lines:,} graphs: {peak_kilobytes(Path(name) / 'flat.g6', lines)} kB")


if __name__ == "__main__":
    main()
