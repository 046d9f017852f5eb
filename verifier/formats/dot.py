"""Graphviz's DOT, by recursive descent over the grammar in "The DOT Language".

pydot is not used: its time doubles with each level of braces, and it prints errors instead of raising them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ballpress.verifier.formats.builder import WEIGHT_TITLES, WEIGHTS_IGNORED, Builder
from ballpress.verifier.formats.source import Found, Source, quote

# Clusters are nested a few deep; this keeps well inside Python's stack.
MAX_DEPTH = 100

_TOKEN = re.compile(
    r"""(?P<blank>\s+|//.*|(?<!\w)\#.*|/\*(?s:.*?)\*/)
      | "(?P<string>(?:[^"\\]++|\\(?s:.))*+)"
      | (?P<mark>--|->|[][{};,=:+<])
      | (?P<word>[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(?:\.\d+|\d+(?:\.\d*)?)(?![\w.]))""",
    re.VERBOSE,
)
_ANGLES = re.compile("[<>]")
_KEYWORDS = ("strict", "graph", "digraph", "subgraph", "node", "edge")


class _Token(NamedTuple):
    kind: str  # "id", "html", "end", or the keyword or mark itself
    text: str
    line: int


def _tokens(source: Source) -> Iterator[_Token]:
    text, at, line = source.text(), 0, 1
    while at < len(text):
        match = _TOKEN.match(text, at)
        if not match:
            raise source.error(line, f"the DOT is cut off or malformed at {quote(text[at : at + 41])}")
        end, word = match.end(), match[0].lower()
        if match["mark"] == "<":
            end = _end_of_html(source, line, text, at)
            yield _Token("html", text[at + 1 : end - 1], line)
        elif match["string"] is not None:
            yield _Token("id", match["string"].replace("\\\n", "").replace('\\"', '"'), line)
        elif not match["blank"]:
            yield _Token(word if match["mark"] or word in _KEYWORDS else "id", match[0], line)
        line += text.count("\n", at, end)
        at = end
    yield _Token("end", "", line)


def _end_of_html(source: Source, line: int, text: str, at: int) -> int:
    depth = 0
    for angle in _ANGLES.finditer(text, at):
        depth += 1 if angle[0] == "<" else -1
        if not depth:
            return angle.end()
    raise source.error(line, "the DOT is cut off inside <...>")


def read(source: Source) -> Iterator[Found]:
    parser = _Parser(source)
    while parser.token.kind != "end":
        yield parser.graph()
        parser.accept(";")


class _Parser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tokens = _tokens(source)
        self.token = next(self.tokens)

    def accept(self, *kinds: str) -> _Token | None:
        if self.token.kind not in kinds:
            return None
        token, self.token = self.token, next(self.tokens)
        return token

    def expect(self, *kinds: str) -> _Token:
        if token := self.accept(*kinds):
            return token
        expected = "a name" if kinds[0] == "id" else repr(kinds[0])
        found = "that the file is cut off" if self.token.kind == "end" else quote(self.token.text)
        raise self.source.error(self.token.line, f"expected {expected}, found {found}")

    def name(self) -> str:
        text = self.expect("id", "html").text
        while self.accept("+"):
            text += self.expect("id").text
        return text

    def graph(self) -> Found:
        line = self.token.line
        self.strict = bool(self.accept("strict"))
        if self.accept("digraph"):
            raise self.source.error(line, "the graph is directed")
        self.expect("graph")
        if self.token.kind != "{":
            self.name()
        self.builder = Builder(self.source)
        self.labels: dict[str, str] = {}
        self.subgraphs: dict[tuple[str, ...], dict[str, None]] = {}
        self.braces((), {})
        return line, self.builder.graph(self.labels)

    def braces(self, path: tuple[str, ...], members: dict[str, None]) -> None:
        """Read the statements of the subgraph at `path`, and add its vertices to `members`."""
        if len(path) > MAX_DEPTH:
            raise self.source.error(self.token.line, f"braces are nested over the limit of {MAX_DEPTH} deep")
        self.expect("{")
        while not self.accept("}"):
            if keyword := self.accept("graph", "node", "edge"):
                self.attributes(of_edges=keyword.kind == "edge")
            elif self.token.kind != ";":
                self.statement(path, members)
            self.accept(";")

    def statement(self, path: tuple[str, ...], members: dict[str, None]) -> None:
        plain = self.token.kind in ("id", "html")
        ends = self.ends(path, members)
        if self.token.kind not in ("--", "->"):
            label = self.attributes(of_edges=False).get("label", "")
            if plain and label and "\\" not in label:  # a backslash starts one of Graphviz's own codes
                self.labels.update(dict.fromkeys(ends, label))
            return
        while operator := self.accept("--", "->"):
            if operator.kind == "->":
                raise self.source.error(operator.line, "the graph is directed")
            others = self.ends(path, members)
            for u in ends:
                for v in others:
                    self.builder.edge(operator.line, u, v, merge=self.strict)
            ends = others
        self.attributes(of_edges=True)

    def ends(self, path: tuple[str, ...], members: dict[str, None]) -> list[str]:
        """The vertices on one side of `--`: a subgraph's, or a list of names. None for `name = value`."""
        if self.token.kind in ("subgraph", "{"):
            named = self.accept("subgraph") and self.token.kind != "{"
            path = (*path, "name " + self.name() if named else f"number {len(self.subgraphs)}")
            self.braces(path, self.subgraphs.setdefault(path, {}))
            members.update(self.subgraphs[path])
            return list(self.subgraphs[path])
        names: list[str] = []
        while not names or self.accept(","):
            line, name = self.token.line, self.name()
            if not names and self.accept("="):
                self.name()
                return []
            while self.accept(":"):  # a port is a place on the vertex
                self.name()
            self.builder.vertex(line, name)
            members[name] = None
            names.append(name)
        return names

    def attributes(self, of_edges: bool) -> dict[str, str]:
        line, found = self.token.line, {}
        while self.accept("["):
            while not self.accept("]"):
                key = self.name()
                self.expect("=")
                markup, value = self.token.kind == "html", self.name()
                found[key] = "" if markup else value
                self.accept(",", ";")
        if of_edges and found.get("dir") in ("forward", "back"):
            raise self.source.error(line, "the graph is directed")
        if of_edges and found.keys() & WEIGHT_TITLES:
            self.source.note(line, WEIGHTS_IGNORED)
        return found
