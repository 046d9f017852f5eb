"""A claim together with its options, and what it declares, as data and in words."""

from __future__ import annotations

from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.family import EACH_RADIUS
from ballpress.schemes.language.claims import ANY_ANSWER, ANY_CODE, Claim, Lemma
from ballpress.schemes.language.declarations import check_declarations, is_computed
from ballpress.schemes.language.rewriting import Program


class Subject:
    def __init__(self, claim: type[Claim], radius: int | str | None = None) -> None:
        """With `EACH_RADIUS`, a subject only describes the claim. The engine needs one for each radius."""
        check_declarations(claim)
        self.claim: Any = claim
        self.name = claim.__name__
        self.is_lemma = issubclass(claim, Lemma)
        self.labeled: bool = getattr(claim, "labeled", True)
        self.ordered: bool = getattr(claim, "ordered", False)
        self.any_code = getattr(claim, "compress", None) is ANY_CODE
        self.any_answer = getattr(claim, "reconstruct", None) is ANY_ANSWER
        if radius is not None:
            if radius != EACH_RADIUS and (not isinstance(radius, int) or radius < 0):
                raise InputError(f"the radius must be a whole number, 0 or more, not {radius!r}")
            if claim.mid_edge or claim.concept_class or claim.radius not in (None, EACH_RADIUS, radius):
                raise InputError(f"{self.name} has its own concept class, so it takes no radius")
        self.radius: Any = claim.radius if radius is None else radius
        self.program = Program(claim)
        self.files = self.program.files

    def declarations(self) -> dict[str, Any]:
        """What is claimed, ready for JSON. A size or a number of bits that is computed is None."""
        claim = self.claim
        declared: dict[str, Any] = {"kind": "lemma" if self.is_lemma else "scheme"}
        declared |= {"concepts": self._concepts(), "radius": self.radius}
        declared |= {"multilabel": claim.multilabel, "variants": len(claim.variants)}
        if self.is_lemma:
            return declared
        declared |= {flag: getattr(claim, flag) for flag in ("proper", "labeled", "ordered", "empty_set")}
        for name, value in ("size", claim.size), ("bits", claim.bits):
            declared[name] = None if is_computed(value) else int(value)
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
        side = ["ordered slots"] if self.ordered else []
        proper = "proper or the empty set" if claim.empty_set else "proper"
        if claim.bits != 0:
            side.append("1 bit" if claim.bits == 1 else f"{self._quantity('bits')} bits")
        parts = [
            f"size {self._quantity('size')}",
            proper if claim.proper else "improper",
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
        return sentences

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
