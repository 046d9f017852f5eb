"""Finding the syntax tree of a function. It counts only if it compiles to the very code that would run."""

from __future__ import annotations
import __future__

import ast
import copy
import dis
import linecache
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from ballpress.encodings.python.probe import HOOK, instrumented
from ballpress.schemes.language.reachable import code_within
from ballpress.schemes.language.rewriting import original

Definition = ast.FunctionDef | ast.Lambda


def definition(function: FunctionType) -> Definition | None:
    """None if the function has no source, or if its file has changed since it was compiled."""
    code = original(function.__code__)
    found = _definition_in(text_of(code.co_filename, function.__globals__), code, function)
    if found is None:
        linecache.checkcache(code.co_filename)  # the file may have been edited and imported again
        found = _definition_in(text_of(code.co_filename, function.__globals__), code, function)
    return found


def text_of(filename: str, module: dict[str, Any] | None = None) -> str:
    """That of a file, of a notebook's cell, or of the command after `python -c`."""
    text = "".join(linecache.getlines(filename, module))
    if not text and filename == "<string>" and "-c" in sys.orig_argv:
        return sys.orig_argv[sys.orig_argv.index("-c") + 1]
    return text


def _definition_in(text: str, code: CodeType, function: FunctionType) -> Definition | None:
    is_probed, is_a_test = HOOK in function.__globals__, "@pytest_ar" in function.__globals__
    flags = code.co_flags & __future__.annotations.compiler_flag
    for in_parts in (False, True):
        tree, codes = _compiled(text, code.co_filename, flags, is_probed, is_a_test, in_parts)
        if code in codes:
            return _node_of(code, tree)
    return None


@lru_cache(maxsize=256)
def _compiled(
    text: str, filename: str, flags: int, is_probed: bool, is_a_test: bool, in_parts: bool
) -> tuple[ast.Module, set[CodeType]]:
    """A notebook compiles a cell in parts, one statement at a time, and pytest rewrites each `assert`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = compiled = instrumented(ast.parse(text))[0] if is_probed else ast.parse(text)
            if is_a_test:
                compiled = copy.deepcopy(tree)
                sys.modules["_pytest.assertion.rewrite"].rewrite_asserts(compiled, text.encode(), filename)
            parts = [ast.Module([node], []) for node in compiled.body] if in_parts else [compiled]
            modules = [compile(part, filename, "exec", flags, dont_inherit=True) for part in parts]
    except (SyntaxError, ValueError, KeyError):
        return ast.Module([], []), set()
    return tree, {code for module in modules for code in code_within(module)}


def _definitions_near(node: ast.AST, line: int) -> Iterator[Definition]:
    """Those in the statements that span the line. To walk the whole tree costs more than to compile it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt) or _first_line(child) <= line <= (child.end_lineno or line):
            if isinstance(child, Definition):
                yield child
            yield from _definitions_near(child, line)


def _node_of(code: CodeType, tree: ast.Module) -> Definition | None:
    definitions = _definitions_near(tree, code.co_firstlineno)
    found = [node for node in definitions if _start(node) == (code.co_name, code.co_firstlineno)]
    if len(found) > 1:  # several lambdas on one line: it is the one whose body its instructions span
        spans = list(_spans(code))
        whole = spans and (min(start for start, _ in spans), max(end for _, end in spans))
        found = [node for node in found if isinstance(node, ast.Lambda) and _span(node.body) == whole]
    return found[0] if len(found) == 1 else None


def _start(node: Definition) -> tuple[str, int]:
    return getattr(node, "name", "<lambda>"), _first_line(node)


def _first_line(node: ast.stmt | ast.Lambda) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def _span(node: ast.expr) -> Any:
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)


def _spans(code: CodeType) -> Iterator[Any]:
    for instruction in dis.get_instructions(code):
        line, end_line, column, end_column = instruction.positions or (None,) * 4
        if end_column and not instruction.opname.startswith(("RETURN_VALUE", "RESUME")):
            yield (line, column), (end_line, end_column)
