"""The table of graph formats, and the checks that hold after any reader."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import adjacency, codes, dot, edge_list, intervals, libraries
from ballpress.verifier.formats.detection import detect
from ballpress.verifier.formats.file import File, Found, Note, open_file, quote

# Each format's reader and extensions. Other files, .txt, .csv and .json among them, are told by content.
_FORMATS: dict[str, tuple[Callable[[File], Iterator[Found]], tuple[str, ...]]] = {
    "graph6": (codes.read_nauty, (".g6", ".graph6", ".d6")),
    "sparse6": (codes.read_nauty, (".s6", ".sparse6")),
    "edgelist": (edge_list.read, (".edgelist", ".edges")),
    "counted-edgelist": (partial(edge_list.read, counted=True), ()),
    "dimacs": (edge_list.read_dimacs, (".col", ".clq", ".dimacs")),
    "pace": (edge_list.read_dimacs, (".gr",)),
    "matrix": (adjacency.read_matrices, (".mat",)),
    "adjacency-list": (adjacency.read_lists, (".lst", ".adjlist")),
    "dict": (libraries.read_dict, ()),
    "listg": (adjacency.read_listg_edges, ()),
    "tgf": (edge_list.read_tgf, (".tgf",)),
    "graphml": (libraries.read_xml, (".graphml",)),
    "gexf": (libraries.read_xml, (".gexf",)),
    "gml": (libraries.read_gml, (".gml",)),
    "matrix-market": (libraries.read_matrix_market, (".mtx",)),
    "pajek": (libraries.read_pajek, ()),
    "node-link": (libraries.read_node_link, ()),
    "dot": (dot.read, (".dot", ".gv")),
    "planar_code": (codes.read_planar, (".plc", ".pc")),
    "intervals": (intervals.read, (".intervals",)),
}
FORMATS = tuple(_FORMATS)
_BY_EXTENSION = {extension: name for name, (_, extensions) in _FORMATS.items() for extension in extensions}


def read_graphs(
    path: str | Path, format: str | None = None, note: Note = None
) -> Iterator[tuple[str, Graph]]:
    """Each graph in a file, or on standard input for "-", after its place, such as "trees.g6:12".

    The graphs are simple and undirected, but may be disconnected. A file without any is an error.
    `note` is called with each remark that the user must see, such as that weights are ignored.
    An error may come after some graphs, so nothing holds for the file until the iterator has ended.
    """
    if format is not None and format not in FORMATS:
        raise InputError(f"unknown format {quote(format)}; the formats are {', '.join(FORMATS)}")
    extension = Path(str(path).lower().removesuffix(".gz")).suffix
    with open_file(path, note) as file:
        if extension == ".lgl" and not format:
            raise file.error(None, "igraph's LGL is not read; save the graph with write_ncol")
        format = format or _BY_EXTENSION.get(extension) or detect(file)
        empty = True
        try:
            for position, graph in _FORMATS[format][0](file):
                if not graph.n:
                    raise file.error(position, codes.NO_VERTEX)
                empty = False
                file.tell_notes()
                yield file.place(position), graph
        except InputError as error:
            advice = "correct the file" + ", or name another format with --format" * empty
            raise InputError(f"{error} (read as {format}; {advice})") from None
        file.tell_notes()
        if empty:
            hint = "; did the command before the pipe fail?" if path == "-" else "; is it the right file?"
            raise file.error(None, f"there is no graph in it, so no graph was checked{hint}")
