"""The variables of a running function, and which function each name belongs to."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, cast

from ballpress.encodings.python.control import UNBOUND, CannotFollow, Exits, Value
from ballpress.encodings.python.values import Body, Machine, Sink, Symbolic
from ballpress.encodings.python.variables import Writes
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.reachable import names_in

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_NAMED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)


class Frame:
    """`function` is the real function whose source is running, and gives the names that no frame has."""

    returns: Exits
    breaks: Exits
    continues: Exits
    caught: Value  # the exception that is being handled
    yields: Body
    sinks: dict[str, Sink]  # for what a loop adds to each variable

    def __init__(self, m: Machine, function: FunctionType, outer: Any = None) -> None:
        self.m, self.function, self.born = m, function, m.path
        self.outer: Frame = outer
        self.variables: dict[str, Writes] = {}


Code = Callable[[Frame], Value]
Store = Callable[[Frame, Value], None]


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes and those below them, but not the insides of functions and classes."""
    todo = list(nodes)
    while todo:
        node = todo.pop()
        yield node
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            todo.extend(ast.iter_child_nodes(node))


def assigned_names(nodes: Iterable[ast.AST]) -> set[str]:
    found = list(own_nodes(nodes))
    targets = {
        part for node in found if isinstance(node, ast.comprehension) for part in ast.walk(node.target)
    }
    names: set[str | None] = set()
    for node in found:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load) and node not in targets:
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, _NAMED):
            names.add(node.name)
        elif isinstance(node, ast.MatchMapping):
            names.add(node.rest)
    return {name for name in names if name is not None}


@lru_cache(maxsize=1024)
def _mentioned(node: ast.AST) -> set[str]:
    """The variables around the node that it may read. A generator expression has its own targets."""
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    targets = [clause.target for clause in getattr(node, "generators", ())]
    return names - {part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)}


def unsupported(action: str) -> Any:
    def refuse(*_: object) -> Value:
        raise CannotFollow(action)

    return refuse


class Names:
    """What is known of one function or comprehension when it is compiled. `code` is that of the real
    function around it, and `is_claims` says that its lines are the claim's own."""

    def __init__(self, local: set[str], outer: Names | None, code: CodeType, is_claims: bool) -> None:
        self.local, self.outer, self.code, self.is_claims = local, outer, code, is_claims
        self.globals: set[str] = set()
        self.is_comprehension = False
        self.first_parameter: str | None = None

    def inner(self, local: set[str]) -> Names:
        return Names(local, self, self.code, self.is_claims)

    def place(self, node: Any) -> Place | None:
        return Place(self.code.co_filename, node.lineno) if self.is_claims else None

    def attribute(self, name: str) -> str:
        """Inside a class, Python puts its name before a private attribute."""
        if not name.startswith("__") or name.endswith("__"):
            return name
        spelt = [known for known in names_in(self.code) if known.endswith(name)]
        if len(spelt) != 1:
            raise CannotFollow("uses a private name")
        return spelt[0]

    def _depth(self, name: str, skip_comprehensions: bool = False) -> int | None:
        """How many frames out the variable is."""
        names: Names | None = self
        depth = 0
        while names is not None and name not in names.globals:
            if name in names.local and not (skip_comprehensions and names.is_comprehension):
                return depth
            names, depth = names.outer, depth + 1
        return None

    def captured(self, node: ast.AST) -> Callable[[Frame], list[Writes]]:
        """For a frame with these names, the histories of the variables that the node mentions."""

        def histories(frame: Frame) -> list[Writes]:
            found = []
            for name in _mentioned(node):
                depth, owner = self._depth(name), frame
                for _ in range(depth or 0):
                    owner = owner.outer
                if depth is not None and name in owner.variables:
                    found.append(owner.variables[name])
            return found

        return histories

    def load(self, name: str) -> Code:
        depth = self._depth(name)
        if depth is None:
            return self._load_outside(name)

        def load(frame: Frame) -> Value:
            steps = depth
            while steps:
                frame, steps = frame.outer, steps - 1
            writes = frame.variables.get(name)
            if writes is not None and writes[0].active and writes[1] is not UNBOUND:
                return writes[1]
            m = frame.m
            return m.read(frame.variables, name, lambda: m.refuse(UnboundLocalError(name)))

        return load

    def _load_outside(self, name: str) -> Code:
        def load_cell(frame: Frame) -> Value:
            try:
                return frame.function.__closure__[position].cell_contents  # type: ignore[index]
            except ValueError:
                raise CannotFollow(f"reads `{name}`, which is not defined") from None

        def load_global(frame: Frame) -> Value:
            value = frame.function.__globals__.get(name, UNBOUND)
            if value is UNBOUND:
                value = cast(Any, frame.function).__builtins__.get(name, UNBOUND)
                if value is UNBOUND:
                    raise CannotFollow(f"reads `{name}`, which is not defined")
            return value

        if name.startswith("__") and not name.endswith("__") and name not in names_in(self.code):
            return unsupported("uses a private name")
        names: Names | None = self
        while names is not None and name not in names.globals:
            names = names.outer
        if names is not None or name not in self.code.co_freevars:
            return load_global
        position = self.code.co_freevars.index(name)
        return load_cell

    def store(self, name: str, skip_comprehensions: bool = False) -> Store:
        depth, is_claims = self._depth(name, skip_comprehensions), self.is_claims
        if depth is None:
            return unsupported(f"assigns to `{name}`, which outlives the call")

        def store(frame: Frame, value: Value) -> None:
            m = frame.m
            if depth:
                for _ in range(depth):
                    frame = frame.outer
                m.changing(frame.born)
            if is_claims and isinstance(value, Symbolic):
                m.note_name(name, value)
            m.write(frame.variables, name, value)

        return store
