"""Letting Python itself run `p.exists`, `c.implies(d)` and `~c` on plain integers, truth values and None.

Those types cannot be given attributes. So wherever a claim's code reads one of these attributes, or applies
`~`, its bytecode first passes the operand through `Operand`. That changes nothing for any other type, nor
outside a run, and it works for a function that has no source.
"""

from __future__ import annotations

import dis
import sys
from types import CodeType
from typing import Any

import numpy as np

from ballpress.schemes.language.reachable import Scope, code_within, is_cache, names_in
from ballpress.schemes.language.run import running
from ballpress.schemes.language.values import Operations

ATTRIBUTES = frozenset(name for name in vars(Operations) if not name.startswith("_"))
SCALARS: frozenset[type] = frozenset([int, bool, type(None), np.bool_, np.int16, np.int32, np.int64])
_INVERT = dis.opmap["UNARY_INVERT"]


class Operand:
    """The rewritten code computes `Operand @ x` in place of x. It also keeps the code as it was."""

    def __init__(self, original: CodeType) -> None:
        self.original = original

    def __matmul__(self, value: Any) -> Any:
        return Operations(value) if type(value) in SCALARS and running.get() is not None else value


def original(code: CodeType) -> CodeType:
    """The code as Python compiled it."""
    return next((constant.original for constant in code.co_consts if isinstance(constant, Operand)), code)


def _needs_rewriting(code: CodeType) -> bool:
    inverts = any(_INVERT in inner.co_code[::2] for inner in code_within(code))
    return (inverts or not ATTRIBUTES.isdisjoint(names_in(code))) and original(code) is code


def _rewritten(code: CodeType) -> CodeType:
    from bytecode import BinaryOp, Bytecode, Instr

    operand = Operand(code)
    instructions = Bytecode.from_code(code)
    rewritten: list[Any] = []
    for instruction in instructions:
        if isinstance(instruction, Instr):
            argument = instruction.arg
            if isinstance(argument, CodeType) and _needs_rewriting(argument):
                instruction.arg = _rewritten(argument)
            name = argument[-1] if isinstance(argument, tuple) and argument else argument
            reads = instruction.name in ("LOAD_ATTR", "LOAD_METHOD") and name in ATTRIBUTES
            if reads or instruction.name == "UNARY_INVERT":
                steps: Any = ("LOAD_CONST", operand), ("SWAP", 2), ("BINARY_OP", BinaryOp.MATRIX_MULTIPLY)
                rewritten += [Instr(step, value, location=instruction.location) for step, value in steps]
        rewritten.append(instruction)
    instructions[:] = rewritten
    result = instructions.to_code()
    return result if original(result) is code else result.replace(co_consts=(*result.co_consts, operand))


class Program:
    """The code that a claim can reach, ready to run. `files` hold it, and `caches` keep results."""

    def __init__(self, claim: type) -> None:
        self.claim = claim
        self.scope = Scope.of(claim)
        self.files: set[str] = set()
        self.caches: set[object] = set()
        self._modules = 0  # how many had been imported at the last update
        self.update()

    def update(self) -> bool:
        """Take in any module that the claim has imported since. Returns whether some code was rewritten."""
        if self._modules == len(sys.modules):
            return False
        items = list(self.scope.reachable([self.claim]))
        functions = self.scope.own_functions(items)
        pending = [function for function in functions if _needs_rewriting(function.__code__)]
        for function in pending:
            function.__code__ = _rewritten(function.__code__)
        self.files.update(function.__code__.co_filename for function in functions)
        self.caches.update(filter(is_cache, items))
        self._modules = len(sys.modules)
        return bool(pending)
