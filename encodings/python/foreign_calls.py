"""Calls of code that is run as it is, with a check that each leaves all that it can reach as it was."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ballpress.encodings.python import foreign
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.foreign import ForeignRun
from ballpress.encodings.python.hazards import is_hazard, own_special_methods
from ballpress.encodings.python.objects import Fields
from ballpress.encodings.python.operations import Operations
from ballpress.encodings.python.values import Symbolic, kind_of
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.rewriting import SCALARS
from ballpress.schemes.language.run import Shared
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.language.view import GraphView
from ballpress.schemes.reference.state import Snapshot

MOST_REUSABLE = 32  # snapshots, each of which holds a copy of all that it reaches


class ForeignCalls(Operations):
    """Interpreted code never changes an object that outlives its run. What it writes to the attributes of one
    is kept in `overlays`, so that each sample meets the object as it was."""

    runs_preprocessing = True  # as it is; otherwise cached functions are interpreted too

    def __init__(self, subject: Subject, shared: Shared) -> None:
        super().__init__()
        self.subject, self.scope = subject, subject.program.scope
        self.foreign = ForeignRun(shared)
        self.overlays: dict[int, tuple[object, Fields]] = {}
        self.special_methods = own_special_methods(self.scope, subject.claim)
        self.spells_in_own_code = not self.special_methods.isdisjoint(["__format__", "__repr__", "__str__"])
        self._lasting: Value = None  # the symbolic object that stands for the claim, if there is one
        self._overlay_writes = self._overlay_reads = 0
        self._run_as_is: set[Any] = set()  # the claim's functions that could not be followed
        self._watched: dict[Any, Snapshot] = {}  # to be compared once, at the end
        self._reusable: dict[tuple[int, ...], Snapshot] = {}  # by the ids of their roots
        self._shown: set[int] = set()  # the ids of the claim's own objects that foreign code could reach
        self._is_spoilt = False  # by a change that could not be undone

    def check_nothing_changed(self) -> None:
        self.foreign.check()
        changes = [snapshot.restore() for snapshot in reversed(self._watched.values())]
        if any(changes) or self._is_spoilt:
            raise CannotFollow("changes something that outlives the call, in code that is run as it is")

    def call_foreign(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        given, results, count = [*arguments, *keywords.values()], [], len(arguments)
        common: list[Snapshot] = []  # of what all the calls can reach
        for guard, plain in self.concretize(given):
            snapshots = []
            if self.overlays or not foreign.is_pure(function, plain, keywords):
                common = common or self._snapshots([function, *(v for v, p in zip(given, plain) if v is p)])
                varying = [p for v, p in zip(given, plain) if v is not p and type(p) not in SCALARS]
                snapshots = [*common, self._snapshot(varying)] if varying else common
                if function is not getattr:  # which fills a cached property, once for all calls
                    self._shown.update(*(snapshot.own_ids for snapshot in snapshots))
            try:
                result = foreign.run(self, function, plain[:count], dict(zip(keywords, plain[count:])))
            finally:
                changes = [snapshot.restore() for snapshot in snapshots]
                if any(changes):
                    self._is_spoilt |= any(snapshot.changed() for snapshot in snapshots)
                    self._reusable.clear()
            self.foreign.check()
            if any(changes):
                raise CannotFollow("changes something that other code made, or that outlives the call")
            results.append((guard, result))
        return self.outcome(results)

    def _snapshots(self, roots: Sequence[Any]) -> list[Snapshot]:
        """The claim's class, with all its code, has one of its own, which serves many calls."""
        roots = [root for root in roots if type(root) not in SCALARS]
        if self.subject.claim not in map(type, roots):
            return [self._reused_snapshot(roots)]
        code = self._reused_snapshot([self.subject.claim])
        return [code, self._snapshot(roots, code.objects)]

    def _reused_snapshot(self, roots: Sequence[Any]) -> Snapshot:
        """One stays true for as long as each call of foreign code is found to have changed nothing."""
        if self._watched or self.overlays or self.special_methods or len(self._reusable) > MOST_REUSABLE:
            self._reusable.clear()
        key = tuple(map(id, roots))
        if key in self._reusable:
            return self._reusable[key]
        snapshot = self._snapshot(roots)
        if not snapshot.may_grow and set(key) <= set(map(id, snapshot.objects)):  # it keeps those ids in use
            self._reusable[key] = snapshot
        return snapshot

    def _snapshot(self, roots: Sequence[Any], known: Sequence[Any] = ()) -> Snapshot:
        """Of what code that is run as it is can reach, which must be in the state that the claim has left."""
        snapshot = Snapshot(self.scope, roots, known)
        if snapshot.has_hidden_state or any(is_hazard(self.scope, item) for item in snapshot.objects):
            raise CannotFollow(
                "may depend on chance, the system, frames, identities, or state that is hidden"
            )
        if self.overlays and any(id(item) in self.overlays for item in snapshot.objects):
            raise CannotFollow("hands an object that it has changed to code that is run as it is")
        return snapshot

    def _call_cached(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        """There may be many calls, so whether they changed anything is asked once, at the end."""
        if not self.runs_preprocessing:
            if not all(map(self._is_a_faithful_key, (*arguments, *keywords.values()))):
                raise CannotFollow("calls a cached function on more than vertices, numbers and texts")
            return self._as_preprocessing(function.__wrapped__, arguments, keywords, is_kept=False)
        results, count = [], len(arguments)
        for guard, plain in self.concretize([*arguments, *keywords.values()]):
            roots = [function, *(value for value in plain if not foreign.is_simple(type(value)))]
            key = tuple(map(id, roots))
            if key not in self._watched or self.overlays:
                self._watched.setdefault(key, self._snapshot([function.__wrapped__, *roots]))
            results.append(
                (guard, foreign.run(self, function, plain[:count], dict(zip(keywords, plain[count:]))))
            )
        self.foreign.check()
        return self.outcome(results)

    def _is_a_faithful_key(self, value: Value) -> bool:
        """Whether all that equals it gives a function the same result, so that a cache cannot show. That is
        not so of an object that can change, of True, which equals 1, or of a ball, which has a centre."""
        kind = kind_of(value)
        if kind is tuple:
            return all(self._is_a_faithful_key(part) for _, part in self.collect(value).known_entries(self))
        return value is self._lasting or kind in (int, str, type(None), Vertices, GraphView)

    def _as_preprocessing(
        self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value], is_kept: bool
    ) -> Value:
        """Interpret code that Python would run once. If its result is not kept, that must not show."""
        effects = self.choices, self._overlay_writes, self._overlay_reads
        result = self.call(function, arguments, keywords)
        if effects != (self.choices, self._overlay_writes, self._overlay_reads) or not (
            is_kept or self._is_unchangeable(result)
        ):
            raise CannotFollow("makes a choice, or uses something that changes, inside a cached function")
        is_new_object = not isinstance(
            result, Symbolic | int | float | str | tuple | frozenset | range | None
        )
        if is_new_object and not (is_kept or self.runs_preprocessing):
            raise CannotFollow("gets an object from a cached function that has to be interpreted")
        return result

    def _is_unchangeable(self, value: Value) -> bool:
        if not isinstance(value, Symbolic):
            return True
        if isinstance(value, Series):
            return issubclass(value.kind, tuple) and all(
                self._is_unchangeable(item) for _, item in value.entries
            )
        return issubclass(value.kind, frozenset | int) or value.is_flat
