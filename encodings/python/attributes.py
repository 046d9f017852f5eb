"""Reading and writing attributes, by Python's rules."""

from __future__ import annotations

from functools import cached_property
from types import FunctionType, MethodDescriptorType, ModuleType
from typing import Any

from ballpress.encodings.python import foreign, hazards, heaps, library, objects
from ballpress.encodings.python.changes import freeze, reads_variables
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Value
from ballpress.encodings.python.foreign_calls import ForeignCalls
from ballpress.encodings.python.objects import Fields, Record, class_member, is_data_descriptor
from ballpress.encodings.python.values import Builtin, Symbolic, kind_of
from ballpress.schemes.language import balls, candidates, claims, labeled, values, view
from ballpress.schemes.language.rewriting import ATTRIBUTES, SCALARS
from ballpress.schemes.language.run import Shared
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.state import Snapshot

READ_LIKE_A_CLAIM = frozenset(
    module.__name__ for module in (balls, candidates, claims, labeled, values, library, heaps)
)
"""The operations of the language that have no model are defined in plain Python, and so are interpreted."""

_TAKE_KEYWORDS = ("most_common", "sort", "update")  # of the methods of Python's own containers
_FOREIGN = object()


class Attributes(ForeignCalls):
    """A call may write an attribute of an object that outlives it, but only one that no later call reads."""

    def __init__(self, subject: Subject, shared: Shared) -> None:
        super().__init__(subject, shared)
        self._members: dict[tuple[type, str], Any] = {}
        self._read_as_found: set[tuple[int, str]] = set()  # by the id of the object, and the name
        self._set_anew: set[tuple[int, str]] = set()
        self._settled: dict[tuple[int, str], tuple[Value, Value]] = {}  # the object, and its attribute

    @property
    def names_read_and_set(self) -> tuple[set[str], set[str]]:
        """The attributes that it has read as it found them, and those that it has set for later calls."""
        found = {name for owner, name in self._read_as_found if owner == id(self._lasting)}
        return found, {name for _, name in self._set_anew}

    def check_nothing_changed(self) -> None:
        super().check_nothing_changed()
        if any(pair in self._read_as_found or pair[0] in self._shown for pair in self._set_anew):
            raise CannotFollow("sets an attribute that a later call reads")

    def outlive(self, claim: Record) -> None:
        """From now on it stands for an object that is there before each call and after it."""
        freeze([claim])
        self._lasting = claim

    def attribute(self, owner: Value, name: str) -> Value:
        key = id(owner), name
        if (settled := self._settled.get(key)) is not None and not self.overlays:
            return settled[1]
        if name in ATTRIBUTES and self.is_scalar(owner):
            return self._attribute_of_symbolic(Record(self, values.Operations, value=owner), name)
        is_symbolic, kind = isinstance(owner, Symbolic), type(owner)
        if is_symbolic and owner is not self._lasting:
            value = self._attribute_of_symbolic(owner, name)
            if name in owner.constants:
                self._settled[key] = owner, value
            return value
        if self.overlays and id(owner) in self.overlays:
            if (value := self.overlays[id(owner)][1].get(self, name)) is not UNBOUND:
                self._overlay_reads += 1
                return value
            if name in self.overlays[id(owner)][1].written:
                raise CannotFollow(f"reads `{name}`, which an earlier call may have set")
        self._read_as_found.add(key)
        if is_symbolic:
            return self._attribute_of_symbolic(owner, name)
        member = self._members.get((kind, name), None)
        if member is None:
            member = self._members[kind, name] = self._member(kind, name)
            if self.special_methods and kind is self.subject.claim and id(owner) not in self._watched:
                self._watched[id(owner)] = Snapshot(self.scope, [owner])  # a plain list may call them
        if member is _FOREIGN:
            result = foreign.run(self, getattr, (owner, name))
            return self.refuse(result.error) if type(result) is foreign.Raised else result
        value = UNBOUND if is_data_descriptor(member) else getattr(owner, "__dict__", {}).get(name, UNBOUND)
        if value is UNBOUND:
            value = self._from_class(member, owner, name)
            if type(member) is not FunctionType:
                return value
        self._settled[key] = owner, value
        return value

    def is_scalar(self, value: Value) -> bool:
        return type(value) in SCALARS or (isinstance(value, Symbolic) and value.is_scalar)

    def _member(self, kind: type, name: str) -> Any:
        if name in ("__dict__", "__setattr__", "__getattribute__") or name in hazards.ATTRIBUTES:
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
        if callable(member) and (method := getattr(owner, f"py_{name}", None)):
            return Builtin(method if name in _TAKE_KEYWORDS else lambda m, *arguments: method(m, *arguments))
        if not isinstance(member, property) and (value := owner.field(self, name)) is not UNBOUND:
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
        if (member is UNBOUND or type(member) is property) and objects.special(owner, "__getattr__"):
            raise CannotFollow("uses __getattr__")
        if member is UNBOUND:
            self.refuse(AttributeError(name))
        return objects.bound_member(self, member, owner)

    def _cached_property(self, member: Any, owner: Value, name: str) -> Value:
        if self.runs_preprocessing and not isinstance(owner, Symbolic) and not self.overlays:
            return self.call_foreign(getattr, [owner, name], {})
        is_kept = self.path is (owner.fields.born if isinstance(owner, Record) else self.root)
        value = self._as_preprocessing(member.func, [owner], {}, is_kept)
        if not is_kept:
            if reads_variables(owner):
                raise CannotFollow("fills a cached property, on some paths only, of an object with a closure")
            if isinstance(owner, Record):
                freeze([owner])  # or else the value could be another when it is next computed
            return value
        fields = owner.fields if isinstance(owner, Record) else self._overlay_of(owner)
        if fields.lent or not isinstance(owner, Record):
            freeze([value])
        self.write(fields.written, name, value)
        return value

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        def write(case: Value) -> None:
            kind, member = kind_of(case), class_member(kind_of(case), name)
            is_record = isinstance(case, Record)
            is_own = is_record or (not isinstance(case, Symbolic | type) and self.scope.owns_class(kind))
            is_in_slot = is_record and objects.is_slot(member)
            has_room = is_in_slot or kind.__dictoffset__
            is_hooked = hasattr(type(member), "__set__") and not is_in_slot
            if type(member) is property and member.fset is not None:
                self.call(member.fset, [case, value])
            elif not is_own or not has_room or is_hooked or kind.__setattr__ is not object.__setattr__:
                raise CannotFollow(f"sets `{name}` of a {kind.__name__}")
            elif is_record and case is not self._lasting:
                case.fields.set(self, name, value)
            else:
                self._set_lasting(case, name, value)

        if type(name) is not str:
            raise CannotFollow("sets an attribute whose name depends on the sample")
        self.split(self.cases(owner), write)

    def _set_lasting(self, owner: Value, name: str, value: Value) -> None:
        is_read_unseen = self.special_methods or self._run_as_is or kind_of(owner).__eq__ is not object.__eq__
        if is_read_unseen or not (self.runs_preprocessing or owner is self._lasting):
            raise CannotFollow(f"sets `{name}`, which code that is run as it is may read")
        if (id(owner), name) in self._read_as_found:
            self._check_first_use(owner, name, value)
        else:
            self._set_anew.add((id(owner), name))
        self._overlay_writes += 1
        self._overlay_of(owner).set(self, name, value)

    def _check_first_use(self, owner: Value, name: str, value: Value) -> None:
        """An attribute that is read and then set passes something from one call to the next. That is allowed
        only where it had no value, and gets one that is the same for all samples and does not change."""
        before = vars(owner).get(name, class_member(type(owner), name))
        is_first = (before is UNBOUND or before is None) and name not in self._overlay_of(owner).written
        is_for_all = type(owner) is self.subject.claim and self.whole(self.path) is True
        if not (is_first and is_for_all and [guard for guard, _ in self.plain_cases(value)] == [True]):
            raise CannotFollow(f"sets `{name}`, which a later call reads")
        freeze([value])

    def _overlay_of(self, owner: Value) -> Fields:
        return self.overlays.setdefault(id(owner), (owner, Fields(self.root)))[1]
