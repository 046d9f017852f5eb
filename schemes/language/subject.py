"""A claim together with its options, with its declarations checked and put into words."""

from __future__ import annotations

from typing import Any

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.language.claims import ANY_ANSWER, ANY_CODE, Claim, Lemma, Scheme
from ballpress.schemes.language.rewriting import Program

FLAGS = ("mid_edge", "multilabel", "proper", "labeled", "ordered", "empty_set")
MISSPELLINGS = dict.fromkeys(("labelled", "unlabeled", "unlabelled"), "labeled")
MISSPELLINGS |= {"improper": "proper", "unordered": "ordered", "multilabeled": "multilabel"}
MOST_SLOTS = 10_000  # an ordered code is padded to its size, so the size must fit in memory


def _letters(name: str) -> str:
    return "".join(sorted(name.replace("_", "").lower())) if not name.startswith("_") else name


_BY_LETTERS = {_letters(name): name for name in (*FLAGS, "family", "radius", "slack", "variants")}


def natural(value: Any, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or int(value) < 0:
        raise SchemeError(f"{what} must be a whole number, 0 or more, not {value!r}")
    return int(value)


def is_computed(declared: object) -> bool:
    """Is the declaration a property, whose value depends on the instance?"""
    return hasattr(declared, "__get__") and not callable(declared)


class Subject:
    def __init__(self, claim: type[Claim], radius: int | str | None = None) -> None:
        """With `EACH_RADIUS`, a subject only describes the claim. The engine needs one for each radius."""
        if not (isinstance(claim, type) and issubclass(claim, Scheme | Lemma)):
            raise SchemeError(f"{claim!r} is not a subclass of Scheme or Lemma")
        self.claim: Any = claim
        self.name = claim.__name__
        self.is_lemma = issubclass(claim, Lemma)
        self._check_declarations()
        self.labeled: bool = getattr(claim, "labeled", True)
        self.ordered: bool = getattr(claim, "ordered", False)
        self.any_code = getattr(claim, "compress", None) is ANY_CODE
        self.any_answer = getattr(claim, "reconstruct", None) is ANY_ANSWER
        if self.any_code and self.any_answer:
            raise SchemeError(
                f"{self.name} has neither side; `ballpress least` finds whether a scheme exists"
            )
        if radius is not None:
            if radius != EACH_RADIUS and (not isinstance(radius, int) or radius < 0):
                raise InputError(f"the radius must be a whole number, 0 or more, not {radius!r}")
            if claim.mid_edge or claim.concept_class or claim.radius not in (None, EACH_RADIUS, radius):
                raise InputError(f"{self.name} has its own concept class, so it takes no radius")
        self.radius: Any = claim.radius if radius is None else radius
        self.program = Program(claim)
        self.files = self.program.files

    def _check_declarations(self) -> None:
        claim, name = self.claim, self.name
        for method in ("statement",) if self.is_lemma else ("compress", "reconstruct"):
            given = getattr(claim, method)
            if not callable(given) or given is getattr(Lemma if self.is_lemma else Scheme, method):
                raise SchemeError(f"{name} has no method `{method}`{_misspelt(claim, method)}")
        for flag in FLAGS:
            if not isinstance(getattr(claim, flag, False), bool):
                raise SchemeError(f"{name}.{flag} must be True or False, not {getattr(claim, flag)!r}")
        for spelling in dir(claim):
            meant = MISSPELLINGS.get(spelling) or _BY_LETTERS.get(_letters(spelling), spelling)
            if meant != spelling and isinstance(getattr(claim, spelling, None), int | str | tuple):
                raise SchemeError(f"{name} declares `{spelling}`; the declaration is spelt `{meant}`")
        if not (isinstance(claim.family, str | None) or callable(claim.family)):
            raise SchemeError(f"{name}.family must be a family's name or a predicate, not {claim.family!r}")
        if not isinstance(claim.variants, tuple | list | range) or not claim.variants:
            raise SchemeError(f"{name}.variants must be a tuple with at least one member")
        if claim.radius is not None:
            natural(0 if claim.radius == EACH_RADIUS else claim.radius, f"{name}.radius")
            if claim.mid_edge:
                raise SchemeError(f"{name} cannot have both one radius and mid-edge balls")
        if self.is_lemma:
            return
        if not hasattr(claim, "size"):
            raise SchemeError(f"{name} declares no `size`{_misspelt(claim, 'size')}")
        for quantity in ("size", "bits"):
            if not is_computed(getattr(claim, quantity)):
                natural(getattr(claim, quantity), f"{name}.{quantity}")

    def declarations(self) -> dict[str, Any]:
        """What is claimed, ready for JSON. A size or a number of bits that depends on the instance
        is None."""
        claim = self.claim
        declared: dict[str, Any] = {
            "kind": "lemma" if self.is_lemma else "scheme",
            "concepts": self._concepts(),
        }
        declared |= {"radius": self.radius, "multilabel": claim.multilabel, "variants": len(claim.variants)}
        if not self.is_lemma:
            declared |= {flag: getattr(claim, flag) for flag in ("proper", "labeled", "ordered", "empty_set")}
            for quantity in ("size", "bits"):
                declared[quantity] = (
                    None if is_computed(getattr(claim, quantity)) else int(getattr(claim, quantity))
                )
            declared["slack"] = None if claim.slack is None else self._quantity("slack")
            declared["any_code"] = self.any_code
            if self.any_answer:
                declared["any_answer"] = True
        return declared

    def describe(self, set_system: bool = False) -> str:
        """The declarations as a phrase, for the balls of graphs or for a set system."""
        claim = self.claim
        concepts = "the concepts of the set system" if set_system else self._concepts()
        if self.is_lemma:
            return f"a lemma, on every sample realized by {concepts}"
        side = ["ordered slots"] * self.ordered
        if claim.bits != 0:
            side.append("1 bit" if claim.bits == 1 else f"{self._quantity('bits')} bits")
        parts = [
            f"size {self._quantity('size')}",
            "improper" if not claim.proper else "proper or the empty set" if claim.empty_set else "proper",
            "labeled" if self.labeled else "unlabeled",
            f"{' and '.join(side)} as side information" if side else "no side information",
        ]
        if claim.slack is not None:
            parts.append(f"approximate with slack {self._quantity('slack')}")
        if claim.multilabel:
            parts.append("any number of labels")
        if self.any_code:
            parts.append("some code serves each sample")
        if self.any_answer:
            parts.append("some answer serves each code")
        return ", ".join([*parts, concepts])

    def covers(self) -> list[str]:
        """Sentences on the preprocessing that a verdict covers."""
        sentences = []
        if self.claim.mid_edge:
            sentences.append("The empty set is a concept: the ball of radius 0 about the middle of an edge.")
        if len(self.claim.variants) > 1:
            sentences.append(f"Every variant was checked: {', '.join(map(str, self.claim.variants))}.")
        return list(dict.fromkeys(sentences))

    def _concepts(self) -> str:
        if self.claim.concept_class:
            return "its own concept class"
        if self.radius == EACH_RADIUS:
            return "balls of each fixed radius from 0 to the diameter"
        if self.radius is not None:
            return f"balls of radius {self.radius}"
        return "all balls about vertices and middles of edges" if self.claim.mid_edge else "all balls"

    def _quantity(self, name: str) -> str:
        """A declared number, or the first line of the docstring of the property that computes it."""
        declared = getattr(self.claim, name)
        if not is_computed(declared):
            return str(declared)
        return (declared.__doc__ or "").strip().split("\n")[0].rstrip(".") or "computed for each instance"


def _misspelt(claim: type, wanted: str) -> str:
    from difflib import get_close_matches

    near = get_close_matches(wanted, [name for name in vars(claim) if name != wanted], 1, 0.8)
    return f"; is `{near[0]}` a misspelling of it?" if near else ""
