from types import SimpleNamespace

import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import read_graphs


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Write a file in an empty working folder, so that messages have its bare name."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return save


@pytest.fixture
def read(save):
    def read(name, content, format=None):
        notes = []
        places, graphs = zip(*read_graphs(save(name, content), format, notes.append))
        edges = {"-".join(sorted(map(graphs[0].name, edge))) for edge in graphs[0].edges()}
        return SimpleNamespace(places=places, graphs=graphs, graph=graphs[0], edges=edges, notes=notes)

    return read


@pytest.fixture
def refusal(read):
    def refusal(name, content, format=None):
        with pytest.raises(InputError) as caught:
            read(name, content, format)
        return str(caught.value)

    return refusal
