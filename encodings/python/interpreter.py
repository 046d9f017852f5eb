"""Calls and attributes: deciding which code is interpreted, which has a model, and which is run as it is."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from types import BuiltinFunctionType, CodeType, FunctionType, MethodDescriptorType, MethodType, ModuleType
from typing import Any, TypeVar

from ballpress.encodings.python import foreign, library, objects
from ballpress.encodings.python.builtins import MODELS, Model, get_items
from ballpress.encodings.python.containers.sequences import Row
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Dead, Value
from ballpress.encodings.python.foreign import ForeignRun
from ballpress.encodings.python.objects import Fields, Record, class_member
from ballpress.encodings.python.operations import Operations
from ballpress.encodings.python.sources import definition
from ballpress.encodings.python.syntax.frames import Names
from ballpress.encodings.python.syntax.functions import Closure, Function
from ballpress.encodings.python.values import Builtin, Symbolic, kind_of
from ballpress.encodings.solver import Undecided
from ballpress.schemes.language import balls, candidates, claims, labeled, values, view
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.places import NOWHERE
from ballpress.schemes.language.reachable import is_cache
from ballpress.schemes.language.rewriting import ATTRIBUTES, SCALARS
from ballpress.schemes.language.run import Shared, running
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.state import Snapshot

T = TypeVar("T")
DEEPEST_CALL = 40  # each takes a dozen frames of Python's own stack
READ_LIKE_A_CLAIM = frozenset(
    module.__name__ for module in (balls, candidates, claims, labeled, values, library)
)
"""The operations of the language that have no model are defined in plain Python, and so are interpreted."""

_FUNCTIONS: dict[tuple[CodeType, str], Function | None] = {}


def _compiled(function: FunctionType, is_claims: bool) -> Function | None:
    code = function.__code__
    if (code, code.co_filename) not in _FUNCTIONS:
        node = definition(function)
        _FUNCTIONS[code, code.co_filename] = (
            None if node is None else Function(node, Names(set(), None, code, is_claims))
        )
    return _FUNCTIONS[code, code.co_filename]


class Interpreter(Operations):
    """Interpreted code never changes an object that outlives its run. What it writes to the attributes of one
    is kept in `overlays`, so that each sample meets the object as it was."""

    models: dict[Any, Model] = MODELS
    runs_preprocessing = True  # as it is; otherwise cached functions are interpreted too

    def __init__(self, subject: Subject, shared: Shared) -> None:
        super().__init__()
        self.subject, self.scope = subject, subject.program.scope
        self.foreign = ForeignRun(shared)
        self.real_errors = {}
        self.overlays: dict[int, tuple[object, Fields]] = {}
        self._overlay_writes = self._depth = 0
        self._callees: dict[Any, Symbolic | None] = {}
        self._members: dict[tuple[type, str], Any] = {}
        self._run_as_is: set[Any] = set()
        self._cache_snapshots: dict[Any, Snapshot] = {}

    def perform(self, function: Callable[[], T]) -> T | None:
        """Run part of a claim. The result is None if no run gets to its end."""
        token = running.set(self.foreign)
        try:
            try:
                return function()
            finally:
                self.foreign.check()
                if sum(snapshot.restore() for snapshot in reversed(self._cache_snapshots.values())):
                    raise CannotFollow("changes something from inside a cached function")
        except Dead:
            return None
        except CannotFollow as obstacle:
            obstacle.place = self.place if obstacle.place is NOWHERE else obstacle.place
            raise
        except RecursionError:
            raise self.obstacle("nests too deeply") from None
        except (Undecided, MemoryError):
            raise
        except Exception as error:
            raise self.obstacle("does something that the interpreter did not foresee") from error
        finally:
            running.reset(token)

    def obstacle(self, action: str) -> CannotFollow:
        obstacle = CannotFollow(action)
        obstacle.place = self.place
        return obstacle

    # Calls.

    def call(
        self, function: Value, arguments: Sequence[Value], keywords: dict[str, Value] | None = None
    ) -> Value:
        keywords, kind = keywords or {}, type(function)
        if kind is MethodType and self._callee(function.__func__) is not None:
            function, arguments, kind = function.__func__, [function.__self__, *arguments], FunctionType
        if isinstance(function, Symbolic):
            return function.call(self, arguments, keywords)
        is_named = kind is FunctionType or kind is BuiltinFunctionType or isinstance(function, type)
        callee = self._callee(function) if is_named else None
        if callee is None:
            return self._call_other(function, arguments, keywords)
        is_plain = kind is not FunctionType and _are_plain(arguments, keywords)
        if is_plain and foreign.is_pure(function, [*arguments, *keywords.values()]):
            return self.apply(partial(function, **keywords) if keywords else function, *arguments)
        if type(callee) is Builtin:
            return callee.call(self, arguments, keywords)
        return self._interpret(function, callee, arguments, keywords)

    def _callee(self, function: Any) -> Symbolic | None:
        """What stands for a function or a class, unless it is foreign."""
        try:
            return self._callees[function]
        except KeyError:
            self._callees[function] = callee = self._find_callee(function)
            return callee

    def _find_callee(self, function: Any) -> Symbolic | None:
        if function in self.models:
            return Builtin(self.models[function])
        if isinstance(function, type):
            if objects.is_named_tuple(function):
                return Builtin(
                    lambda m, /, *given, **named: objects.make_named_tuple(m, function, given, named)
                )
            return (
                _Class(function)
                if self.scope.owns_class(function) and objects.is_ordinary(function)
                else None
            )
        if type(function) is not FunctionType:
            return None
        is_claims = self.scope.owns_function(function)
        compiled = (is_claims or function.__globals__["__name__"] in READ_LIKE_A_CLAIM) and _compiled(
            function, is_claims
        )
        if not compiled:
            return None
        return Closure(compiled, function, None, function.__defaults__ or (), function.__kwdefaults__ or {})

    def _interpret(
        self, function: Any, callee: Symbolic, arguments: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        """A function that cannot be followed, and that has had no effect so far, is run as it is instead."""
        if function in self._run_as_is and _are_plain(arguments, keywords):
            return self.call_foreign(function, arguments, keywords)
        if self._depth > DEEPEST_CALL:
            raise CannotFollow("nests its calls very deeply")
        path, pending, place, raised = self.path, self.pending, self.place, len(self.handler or ())
        effects = self.choices, self._overlay_writes
        self._depth += 1
        try:
            return callee.call(self, arguments, keywords)
        except CannotFollow as obstacle:
            obstacle.place = self.place if obstacle.place is NOWHERE else obstacle.place
            is_ours = function.__module__.startswith(("ballpress.schemes.language", "ballpress.encodings"))
            unchangeable = all(map(self._is_unchangeable, (*arguments, *keywords.values())))
            if is_ours or not unchangeable or effects != (self.choices, self._overlay_writes):
                raise
            self.move(path)
            self.pending = pending
            del (self.handler or [])[raised:]
            try:
                result = self.call_foreign(function, arguments, keywords)
            except CannotFollow:
                raise obstacle from obstacle.__cause__
            self._run_as_is.add(function)
            return result
        finally:
            self._depth -= 1
            self.place = place if self._depth else self.place

    def _is_unchangeable(self, value: Value) -> bool:
        if not isinstance(value, Symbolic):
            return True
        if isinstance(value, Row):
            return issubclass(value.kind, tuple) and all(
                self._is_unchangeable(item) for _, item in value.entries
            )
        return issubclass(value.kind, frozenset | int) or getattr(value, "is_flat", False)

    def _call_other(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        kind = type(function)
        if kind is Table:
            return self.models[Table](self, function, *arguments, **keywords)
        if isinstance(function, partial):
            return self.call(function.func, [*function.args, *arguments], function.keywords | keywords)
        if kind in (operator.itemgetter, operator.attrgetter) and len(arguments) == 1 and not keywords:
            return get_items(self, function, arguments[0])
        if is_cache(function):
            return self._call_cached(function, arguments, keywords)
        if kind is MethodType and is_cache(function.__func__):
            return self._call_cached(function.__func__, [function.__self__, *arguments], keywords)
        if kind is MethodDescriptorType and arguments and isinstance(arguments[0], Symbolic):
            receivers = self.cases(arguments[0])
            if all(issubclass(kind_of(case), function.__objclass__) for _, case in receivers):
                return self.call(self.attribute(arguments[0], function.__name__), arguments[1:], keywords)
        owner = function.__self__ if kind in (BuiltinFunctionType, MethodType) else None
        reads_a_set = isinstance(owner, set | frozenset) and function.__name__ in foreign.PURE_METHODS
        if reads_a_set and not _are_plain(arguments, keywords):
            method = self.attribute(Set(self, type(owner), None, owner), function.__name__)
            return self.call(method, arguments, keywords)
        if self.scope.owns_class(kind) and (method := objects.special(function, "__call__")):
            return self.call(method, [function, *arguments], keywords)
        return self.call_foreign(function, arguments, keywords)

    def call_foreign(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        given, results, count = [*arguments, *keywords.values()], [], len(arguments)
        common: Snapshot | None = None  # of what all the calls can reach
        for guard, plain in self.concretize(given):
            snapshots = []
            if not foreign.is_pure(function, plain):
                common = common or self._snapshot([function, *(v for v, p in zip(given, plain) if v is p)])
                varying = [p for v, p in zip(given, plain) if v is not p and type(p) not in SCALARS]
                snapshots = [common, self._snapshot(varying)] if varying else [common]
            try:
                result = foreign.run(self, function, plain[:count], dict(zip(keywords, plain[count:])))
            finally:
                changes = [snapshot.restore() for snapshot in snapshots]
            self.foreign.check()
            if any(changes):
                raise CannotFollow("changes something that other code made, or that outlives the call")
            results.append((guard, result))
        return self.outcome(results)

    def _snapshot(self, roots: Sequence[Any]) -> Snapshot:
        """Of what code that is run as it is can reach, which must be in the state that the claim has left."""
        snapshot = Snapshot(self.scope, roots)
        if snapshot.has_hidden_state or any(map(foreign.is_unrepeatable, snapshot.objects)):
            raise CannotFollow("may depend on chance, the time, or an iterator that outlives the call")
        if self.overlays and any(id(item) in self.overlays for item in snapshot.objects):
            raise CannotFollow("hands an object that it has changed to code that is run as it is")
        return snapshot

    def _call_cached(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        """There may be many calls, so whether they changed anything is asked once, at the end."""
        if not self.runs_preprocessing:
            if any(kind_of(value).__hash__ is None for value in (*arguments, *keywords.values())):
                raise CannotFollow("calls a cached function on something that cannot be hashed")
            return self._as_preprocessing(function.__wrapped__, arguments, keywords, is_kept=False)
        results, count = [], len(arguments)
        for guard, plain in self.concretize([*arguments, *keywords.values()]):
            roots = [function, *(value for value in plain if not foreign.is_simple(type(value)))]
            key = tuple(map(id, roots))
            if key not in self._cache_snapshots or self.overlays:
                self._cache_snapshots.setdefault(key, self._snapshot([function.__wrapped__, *roots]))
            results.append(
                (guard, foreign.run(self, function, plain[:count], dict(zip(keywords, plain[count:]))))
            )
        self.foreign.check()
        return self.outcome(results)

    def _as_preprocessing(
        self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value], is_kept: bool
    ) -> Value:
        """Interpret code that Python would run once. If its result is not kept, that must not show."""
        effects = self.choices, self._overlay_writes
        shared = self.foreign.shared.choices
        calls = shared.calls
        result = self.call(function, arguments, keywords)
        if self.runs_preprocessing and shared.calls != calls:  # with no frame, it would be known otherwise
            raise CannotFollow("makes a shared choice in a cached function that has to be interpreted")
        if effects != (self.choices, self._overlay_writes) or not (is_kept or self._is_unchangeable(result)):
            raise CannotFollow("makes a choice or a change inside a cached function")
        return result

    # Attributes.

    def attribute(self, owner: Value, name: str) -> Value:
        if name in ATTRIBUTES and self.is_scalar(owner):
            owner = Record(self, values.Operations, value=owner)
        if isinstance(owner, Symbolic):
            return self._attribute_of_symbolic(owner, name)
        kind = type(owner)
        if self.overlays and id(owner) in self.overlays:
            stored = getattr(owner, "__dict__", {}).get(name, UNBOUND)
            if (value := self.overlays[id(owner)][1].get(self, name, stored)) is not UNBOUND:
                return value
        member = self._members.get((kind, name), None)
        if member is None:
            member = self._members[kind, name] = self._member(kind, name)
        if member is _FOREIGN:
            result = foreign.run(self, getattr, (owner, name))
            return self.refuse(result.error) if type(result) is foreign.Raised else result
        if (
            type(member) is not property
            and (value := getattr(owner, "__dict__", {}).get(name, UNBOUND)) is not UNBOUND
        ):
            return value
        return self._from_class(member, owner, name)

    def is_scalar(self, value: Value) -> bool:
        return type(value) in SCALARS or (isinstance(value, Symbolic) and value.is_scalar)

    def _member(self, kind: type, name: str) -> Any:
        if name in ("__dict__", "__setattr__", "__getattribute__"):
            raise CannotFollow(f"uses {name}")
        is_language = kind.__module__ in READ_LIKE_A_CLAIM or kind is view.GraphView
        if issubclass(kind, type | ModuleType) or not (is_language or self.scope.owns_class(kind)):
            return _FOREIGN
        if type(class_member(kind, "__getattribute__")) is FunctionType:
            raise CannotFollow("uses __getattribute__")
        member = class_member(kind, name)
        return _FOREIGN if member is None else member

    def _attribute_of_symbolic(self, owner: Symbolic, name: str) -> Value:
        if len(cases := owner.cases(self)) > 1 or cases[0][1] is not owner:
            return self.split(cases, lambda case: self.attribute(case, name))
        member = class_member(owner.kind, name)
        if member is not UNBOUND and (method := getattr(owner, f"py_{name}", None)):
            return Builtin(method)
        if type(member) is not property and (value := owner.field(self, name)) is not UNBOUND:
            return value
        if type(member) is MethodDescriptorType and name in foreign.PURE_METHODS:
            return Builtin(lambda m, *arguments: m.apply(member, owner, *arguments))
        if (member is UNBOUND and not isinstance(owner, Record)) or (
            name.startswith("__") and type(member) is not FunctionType
        ):
            owner.refuse(f"reads `{name}` of")
        return self._from_class(
            UNBOUND if objects.is_slot(member) and isinstance(owner, Record) else member, owner, name
        )

    def _from_class(self, member: Any, owner: Value, name: str) -> Value:
        if type(member) is cached_property:
            return self._cached_property(member, owner, name)
        if objects.special(owner, "__getattr__") and type(member) in (property, type(UNBOUND)):
            raise CannotFollow("uses __getattr__")
        return (
            self.refuse(AttributeError(name))
            if member is UNBOUND
            else objects.bound_member(self, member, owner)
        )

    def _cached_property(self, member: Any, owner: Value, name: str) -> Value:
        if self.runs_preprocessing and not isinstance(owner, Symbolic) and not self.overlays:
            return self.call_foreign(getattr, [owner, name], {})
        is_kept = self.path is (owner.fields.born if isinstance(owner, Record) else self.root)
        value = self._as_preprocessing(member.func, [owner], {}, is_kept)
        if is_kept:
            self._fields_of(owner).set(self, name, value)
        return value

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        def write(case: Value) -> None:
            kind, member = kind_of(case), class_member(kind_of(case), name)
            is_own = isinstance(case, Record) or (
                not isinstance(case, Symbolic | type) and self.scope.owns_class(kind)
            )
            has_room = (
                objects.is_slot(member)
                if isinstance(case, Record) and not kind.__dictoffset__
                else kind.__dictoffset__
            )
            is_hooked = hasattr(type(member), "__set__") and not (
                objects.is_slot(member) and isinstance(case, Record)
            )
            if type(member) is property and member.fset is not None:
                self.call(member.fset, [case, value])
            elif (
                not is_own
                or not has_room
                or is_hooked
                or kind.__setattr__ is not object.__setattr__
                or getattr(case, "lent", False)
            ):
                raise CannotFollow(f"sets `{name}` of a {kind.__name__}")
            else:
                self._overlay_writes += not isinstance(case, Record)
                self._fields_of(case).set(self, name, value)

        if type(name) is not str:
            raise CannotFollow("sets an attribute whose name depends on the sample")
        self.split(self.cases(owner), write)

    def _fields_of(self, owner: Value) -> Fields:
        if isinstance(owner, Record):
            return owner.fields
        return self.overlays.setdefault(id(owner), (owner, Fields(self.root)))[1]


_FOREIGN = object()


class _Class(Symbolic):
    def __init__(self, made: type) -> None:
        self.made = made

    def call(self, m: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return objects.make_record(m, self.made, arguments, keywords)


def _are_plain(arguments: Sequence[Value], keywords: dict[str, Value]) -> bool:
    for value in (*arguments, *keywords.values()) if keywords else arguments:
        if isinstance(value, Symbolic):
            return False
    return True
