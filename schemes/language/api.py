"""The names that a scheme imports from `ballpress.schemes`."""

from ballpress.schemes.family import EACH_RADIUS, hereditary
from ballpress.schemes.language.balls import Ball, Balls
from ballpress.schemes.language.candidates import Candidates, Tuples, Vertices, tuples
from ballpress.schemes.language.claims import ANY_ANSWER, ANY_CODE, Claim, Kept, Lemma, Scheme
from ballpress.schemes.language.geometry import Geometry, number, relation, vertex
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.values import Condition, Lazy, all_of, any_of, if_else, maximum, minimum

__all__ = [
    "ANY_ANSWER",
    "ANY_CODE",
    "EACH_RADIUS",
    "Ball",
    "Balls",
    "Candidates",
    "Claim",
    "Code",
    "Condition",
    "Geometry",
    "Kept",
    "Lazy",
    "Lemma",
    "Sample",
    "Scheme",
    "Tuples",
    "Vertices",
    "all_of",
    "any_of",
    "hereditary",
    "if_else",
    "maximum",
    "minimum",
    "number",
    "relation",
    "tuples",
    "vertex",
]
