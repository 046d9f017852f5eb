"""Compressing one sample, or reconstructing from one code, for a program that uses a scheme."""

from __future__ import annotations

from collections.abc import Mapping

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.concept_classes import sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.choices import Chooser
from ballpress.schemes.reference.codes import Compressed, pack
from ballpress.schemes.reference.overloads import Answers, sharers_by_code
from ballpress.schemes.reference.steps import (
    reconstruct_once,
)
from ballpress.schemes.reference.trials import offer, start
from ballpress.schemes.trial import Failure, Hypothesis


def compress(subject: Subject, instance: Instance, sample: Mapping[int, int]) -> Compressed:
    """The code of a sample, taking the first option of each choice. Its size is not checked."""
    context = _scheme_on(subject, instance)
    mask = sample_mask(start(context, sample).sample, context.n)
    offered = offer(context, mask, Chooser())
    code = offered if isinstance(offered, Failure) else pack(context, offered.slots, mask, offered.info)
    if isinstance(code, Failure):
        raise InputError(f"{subject.name} fails on this sample ({code.reason}): {code.detail}")
    return code


def reconstruct(subject: Subject, instance: Instance, code: Compressed) -> Hypothesis:
    """What a code stands for, taking the first option of each choice."""
    context = _scheme_on(subject, instance)
    if any(vertex is not None and vertex not in range(context.n) for vertex in code.vertices):
        raise InputError("the code holds something that is not a vertex of this instance")
    if subject.any_answer:
        answers = Answers(context)
        union = next((sharers.union for sharers in sharers_by_code(context) if sharers.code == code), None)
        if union is None or not answers.can_serve(union):
            problem = "no sample has it" if union is None else "no answer serves all its samples"
            raise InputError(f"{subject.name} has no answer to this code: {problem}")
        return answers.one_for(union)
    rebuilt = reconstruct_once(context, code, Chooser(), slack=False)
    if failure := rebuilt.failure:
        raise InputError(f"{subject.name} fails on this code ({failure.reason}): {failure.detail}")
    hypothesis = rebuilt.hypothesis(context.n)
    assert hypothesis is not None
    return hypothesis


def _scheme_on(subject: Subject, instance: Instance) -> Context:
    if subject.is_lemma:
        raise InputError(f"{subject.name} is a lemma; it compresses nothing")
    return Context(subject, instance)
