"""The answers of `least` in words."""

from ballpress.schemes.graph import Instance
from ballpress.verifier.names import plural
from ballpress.verifier.tasks.learning.classes import AnswerJson


def outcome_text(answer: AnswerJson) -> str:
    if "at_least" in answer:
        return "undecided"
    if "enough" in answer:
        return f"size {answer['size']} is {'' if answer['enough'] else 'not '}enough"
    return "no scheme of any size" if answer["least"] is None else f"least size {answer['least']}"


def answer_text(instance: Instance, answer: AnswerJson) -> str:
    parts = [outcome_text(answer)]
    if "at_least" in answer:
        at_most = "" if answer["at_most"] is None else f" and at most {answer['at_most']}"
        parts[0] += f", the least size is at least {answer['at_least']}{at_most}"
    if why := answer.get("too_small"):
        parts.append(f"at size {why['size']}, {_reason_text(instance, why)}")
    return "; ".join(filter(None, [*parts, answer.get("unfinished")]))


def _reason_text(instance: Instance, why: AnswerJson) -> str:
    if why["by"] == "counting":
        points = ", ".join(map(instance.name, why["points"]))
        return f"{{{points}}} has {why['traces']:,} traces for {plural(why['codes'], 'code')}"
    if why["by"] == "weighing":
        weighed = f"{why['samples']:,} samples weigh {why['weight']:,}"
        return f"{weighed}, and no table serves more than {why['served']:,}"
    return f"the solver found {why['samples']} samples that no table serves"
