"""A table, written out as a scheme that `certify` accepts."""

from collections.abc import Sequence
from functools import cache, partial

from ballpress.encodings.least.problem import Reconstructor, Rules
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.concept_classes import BallClass, sample_mask
from ballpress.schemes.set_system import SetSystem

_TEMPLATE = '''"""A scheme of size {size} ({rules}) for one class on {n} points."""

from ballpress.schemes import ANY_CODE, Scheme

# (the code's points, their labels, the side information): the label of each point
TABLE = {{
{entries}
}}


class Table(Scheme):
    size = {size}
{declarations}
    compress = ANY_CODE

    def reconstruct(self, code):
        points = tuple(sorted(code.vertices))
        row = TABLE[points, {labels}, {info}]
        return {answer}
'''


def _remark(instance: Instance, radius: int | None, row: Sequence[int]) -> str:
    """A comment that names the ball, if the row is one."""
    if not isinstance(instance, Graph):
        return ""
    ball = BallClass(instance, radius, mid_edge=False).realizing(
        sample_mask(dict(enumerate(row)), instance.n)
    )
    return "" if ball is None else f"  # the ball of radius {ball.radius} about {ball.centre[0]}"


def scheme_source(
    instance: Instance, system: SetSystem, rules: Rules, table: Reconstructor, radius: int | None
) -> str:
    remark = cache(partial(_remark, instance, radius))
    multilabel = system.labels > 2
    declared = {
        "labeled": rules.labeled,
        "proper": rules.proper,
        "bits": rules.bits,
        "multilabel": multilabel,
    }
    if radius is not None:
        declared["radius"] = radius
    last_info = max(info for _, _, info, _ in table.entries)
    return _TEMPLATE.format(
        size=table.size,
        rules=rules,
        n=system.n,
        entries="\n".join(f"    {entry[:3]}: {entry[3]},{remark(entry[3])}" for entry in table.entries),
        declarations="\n".join(f"    {name} = {value}" for name, value in declared.items()),
        labels="tuple(code.labels[x] for x in points)" if rules.labeled else "()",
        info=f"min(code.info, {last_info})" if rules.bits else "0",
        answer="dict(enumerate(row))" if multilabel else "[x for x, label in enumerate(row) if label]",
    )
