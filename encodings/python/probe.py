"""Which lines of a user's file have run: a call that notes its line goes before each statement in a function.

This costs far less than a trace function, and leaves line numbers and tracebacks as they were.
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from types import CodeType

HOOK = "__ballpress_line__"
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass
class Probe:
    hits: set[int] = field(default_factory=set)  # the lines that have run, here or in the interpreter
    at_import: frozenset[int] = frozenset()
    lines: dict[str, set[int]] = field(default_factory=dict)  # by top-level class or function

    def compile(self, source: bytes, filename: str) -> CodeType:
        tree, self.lines = instrumented(ast.parse(source, filename))
        return compile(tree, filename, "exec", dont_inherit=True)

    def unreached(self, reached: Iterable[int], own: Collection[str], alone: bool) -> list[int]:
        """The lines that never ran. Unless the scheme is `alone` in its file, a definition that is not
        among its `own` classes counts only if it was entered, since it may be another scheme's."""
        ran = self.at_import.union(reached)
        relevant = (lines for name, lines in self.lines.items() if alone or name in own or lines & ran)
        return sorted(set().union(*relevant) - ran)


def instrumented(tree: ast.Module) -> tuple[ast.Module, dict[str, set[int]]]:
    """The tree with its calls, and the lines that they note, by top-level class or function."""
    lines: dict[str, set[int]] = {}
    for node in tree.body:
        if isinstance(node, (ast.ClassDef, *_FUNCTIONS)):
            _instrument(node, lines.setdefault(node.name, set()), inside=False)
    return ast.fix_missing_locations(tree), lines


def probed_line(statement: ast.Expr) -> int | None:
    """The line that the statement notes, if it is one of those calls."""
    match statement.value:
        case ast.Call(ast.Name(name), [ast.Constant(int(line))]) if name == HOOK:
            return line
    return None


def _instrument(node: ast.AST, lines: set[int], inside: bool) -> None:
    inside = isinstance(node, _FUNCTIONS) or (inside and not isinstance(node, ast.ClassDef))
    for child in list(ast.iter_child_nodes(node)):
        _instrument(child, lines, inside)
    for name, block in ast.iter_fields(node):
        if inside and isinstance(block, list) and block and isinstance(block[0], ast.stmt):
            probed: list[ast.stmt] = []
            for statement in block:
                if _is_a_case(statement):
                    lines.add(statement.lineno)
                    call = ast.Call(ast.Name(HOOK, ast.Load()), [ast.Constant(statement.lineno)], [])
                    probed.append(ast.copy_location(ast.Expr(call), statement))
                probed.append(statement)
            setattr(node, name, probed)


def _is_a_case(statement: ast.stmt) -> bool:
    """Docstrings and declarations do not run, and a `raise` is meant not to."""
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return not isinstance(statement, ast.Global | ast.Nonlocal | ast.Raise)
