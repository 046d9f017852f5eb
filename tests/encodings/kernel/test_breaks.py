"""The quick tests of the kernel notice each of these faults, which is put into a copy of the source."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
TESTS = ["kernel/test_guards.py", "kernel/test_rows.py", "test_operators.py", "kernel/test_any_tactic.py"]

BREAKS = {  # in each file, a piece of text and what replaces it
    "batch": [
        ("self.contexts), key=len)", "self.contexts[:1]), key=len)"),
        ("(INSTANCE, *term.args), spans", "term.args, spans[1:]"),
        ("int(stack.max()) + 1", "int(stack.max())"),
    ],
    "circuit": [
        ("if position < len(literals):", "if position < len(literals) - 1:"),
        ("yield [-earlier, -literal]", "yield [-earlier]"),
        ("or -literal in inputs", "or literal in inputs"),
        ("self.clauses.append([gate, *[-literal for literal in key]])", "pass"),
        ("[literals, *at_most_one(", "[literals[1:] or [NO], *at_most_one("),
    ],
    "consequences": [
        ("if seal is not _SEAL:", "if False:"),
        ("if target and premise.free.isdisjoint(target.variables)", "if target"),
        ("formula if self._facts.issuperset(t.conjuncts(formula)) else TRUE", "formula"),
        (" not in self._variables)", ")"),
        ("self._known(t.negate(exists(pick.variables, pick.inhabited))) is TRUE", "False"),
        ("if named - self._variables or ", "if "),
        (".union(filter(t.is_vertex, t.subterms([condition])))", ""),
        ("if self._variables.issuperset(condition.free)", "if True"),
        ("self._add(either_way(condition))", "self._add(condition)"),
        ("self._known(universal).op is not Op.FORALL", "universal.op is not Op.FORALL"),
        ("self._known(universal).op is not Op.FORALL", "self._known(universal).op not in QUANTIFIERS"),
        (" or variable not in self._variables:", ":"),
        ("variable.sort is universal.data.sort is VERTEX", "True"),
        ("formula.op in CONNECTIVES and formula.height", "formula.op is not Op.EXISTS and formula.height"),
        ("body = t.conjoin(map(self._known, facts))", "body = t.conjoin(facts)"),
        ("cases_of(self._known(fact)))", "cases_of(self._known(fact))[:1])"),
        ("cases_of(self._known(fact))", "cases_of(fact)"),
        ("[consequences._known(fact) for fact in facts]", "list(facts)"),
        (" and part in (atom, t.implies(t.filled(atom.args[0]), atom))", ""),
        ("fact = self._consequences._known(fact)", "pass"),
        ("t.implies(same, t.eq(self._labels[a], self._labels[b]))", "t.eq(self._labels[a], self._labels[b])"),
        ("same = t.conjoin((t.filled(a), t.eq(a, b)))", "same = t.eq(a, b)"),
        ("self._labels.items() if vertex in self._sampled]", "self._labels.items()]"),
        ("t.conjoin((t.filled(vertex), t.eq(actual, t.const(label))))", "t.eq(actual, t.const(label))"),
        ("TRUE if vertex in self._sampled else t.le(t.ZERO, actual)", "TRUE"),
        (
            "t.implies(t.filled(v), self._weaken(bodies[v], at, bounded))",
            "self._weaken(bodies[v], at, bounded)",
        ),
        ("for v in chosen if v in at}", "for v in chosen}"),
        ("formula.op is Op.FORALL and t.is_vertex", "formula.op in QUANTIFIERS and t.is_vertex"),
        ("formula.op is Op.FORALL and t.is_vertex(formula.data)", "formula.op is Op.FORALL"),
        ("formula.args[0], at)\n        return TRUE", "formula.args[0], at)\n        return FALSE"),
        ("self._labels[member] = t.const(label)", "self._labels[member] = t.const(1 - label)"),
    ],
    "decision": [
        ("c.subject is contexts[0].subject and ", ""),
        (" and c.n == contexts[0].n", ""),
        ("if any(ledger.unrefuted(o.formula)[at]", "if all(ledger.unrefuted(o.formula)[0]"),
        ("ledger.unrefuted(obligation.formula)[at]", "ledger.unrefuted(obligation.formula)[0]"),
        (
            "                return witness\n        return None",
            "                return witness\n            break",
        ),
    ],
    "grounding": [
        ("-self._at_least(a, b + 1)", "-self._at_least(a, b)"),
        ("for value in a.values)", "for value in a.values[1:])"),
        ("if vertex < 0:", "if vertex <= 0:"),
        ("ways[INFINITY].append(YES)", "pass"),
        ("self._done.get((term, values))", "self._done.get((term, (0,) * len(values)))"),
        ("[*range(d.stop), *range(d.start, 0)]", "[*d]"),
        ("((condition, then), (-condition, otherwise))", "((-condition, then), (condition, otherwise))"),
    ],
    "join": [
        ("filter(_is_well_scoped, lists)", "lists"),
        ("variable in bound or ", ""),
        ("return bound == formula_of(levels).free", "return True"),
        ("            raise OverBudget\n", "            pass\n"),
        ("self.solved[rows.instances].all()", "self.solved[rows.instances].any()"),
    ],
    "ledger": [
        ("a.tables is b.tables and ", ""),
        (" and a.subject is b.subject", ""),
        (" and len(contexts) == len(self.contexts)", ""),
        (" and sample == self.sample", ""),
        ("known.copy()", "known"),
        ("type(reduction) is Reduction and ", ""),
        (" and reduction.target in (None, self.target)", ""),
        ("type(earlier) is Ledger and ", ""),
        ("earlier.sample == self.sample and ", ""),
        (" and _reads_only_distances(formula)", ""),
        ("compress(earlier.contexts, ~earlier.unrefuted(formula))", "earlier.contexts"),
        ("some_case |= self", "some_case = self"),
        ("if type(join) is not Join:", "if False:"),
        (
            "except OverBudget:\n",
            "except OverBudget:\n            self._refute(join.formulas[0], instances)\n",
        ),
        ("instances[~search.solved[instances]]", "~search.solved"),
        ("self._refute(obligation.formula, position)", "self._refute(obligation.formula, slice(None))"),
        ("if context.subject.claim.mid_edge:", "if False:"),
        ("context.is_listed for", "False for"),
        (", realizable=False", ""),
        ("[-negative for negative in query.bits[: context.n]]", "[-bit for bit in query.bits[context.n :]]"),
        ("filter(reads_only_order, t.conjuncts(formula))", "t.conjuncts(formula)"),
        ("formula, context.n", "formula, 0"),
        ('term.sort.extent in ("", "vertices")', "True"),
        ("            raise ContradictoryAssumptions", "            pass"),
    ],
    "masks": [
        (
            "return ~self._exists(term.data, t.negate(term.args[0])",
            "return self._exists(term.data, (term.args[0])",
        ),
        ("reduce(or_, masks.T)", "reduce(or_, masks.T[:1])"),
        ("for test in nested:", "for test in nested[:0]:"),
        ("key = (atom, variable.sort, *ranges)", "key = (atom, variable.sort)"),
        ("flat_index((INSTANCE, *parts), ranges", "flat_index(parts, ranges[1:]"),
    ],
    "../proposals": [
        ("not any(self.obligation is own for own in among) or ", ""),
        (" or only not in (None, sample)", ""),
        ("sample & concept == sample", "True"),
        ("value not in context.domain(variable.sort)", "False"),
        (" if evaluator.value(formula, values) else None", ""),
    ],
    "queries": [
        ("self.bits[vertex :: context.n]", "self.bits"),
        ("members_of(holders))", "members_of(holders)[:1])"),
        ("raise ContradictoryAssumptions", "pass"),
        ("v if true else -v", "-v if true else v"),
        ("self.circuit.require(literals)", "self.circuit.require(literals[:1])"),
    ],
    "rows": [
        ("and needs <= rows.bound", ""),
        ("index + start if start else index", "index"),
        ("values + variable.sort.low if variable.sort.low else values", "values"),
    ],
    "samples": [
        ("for start in range(slices):", "for start in range(1):"),
        ("masks.meter.expect(", "break  # "),
        ("0 * bits[0]", "bits[0]"),
        ("negative | positive", "positive"),
        ("rows.values(ALIVE) & self.holds", "rows.values(ALIVE) | self.holds"),
        ("reduce(or_, alive.T)", "alive[:, 0]"),
        ("formula.free | {BLOCK}", "frozenset([BLOCK])"),
        ("and_ if formula.op is Op.AND else or_", "and_"),
        ("value + v.sort.low", "value"),
        ("counts.max()", "counts.min()"),
    ],
}
each_break = pytest.mark.parametrize(
    ("name", "old", "new"),
    [pytest.param(name, *pair, id=f"{name}-{i}") for name in BREAKS for i, pair in enumerate(BREAKS[name])],
)


@pytest.mark.slow
@each_break
def test_a_break_is_noticed(name, old, new, tmp_path):
    package = tmp_path / "ballpress"
    shutil.copytree(ROOT / "encodings", package / "encodings")
    for other in "schemes", "verifier":
        (package / other).symlink_to(ROOT / other)
    file = package / "encodings" / "kernel" / f"{name}.py"
    source = file.read_text()
    assert old in source
    file.write_text(source.replace(old, new))
    compile(file.read_text(), file, "exec")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-xq",
        "--tb=no",
        *(f"tests/encodings/{test}" for test in TESTS),
    ]
    run = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True
    )
    assert run.returncode == pytest.ExitCode.TESTS_FAILED, run.stdout.decode()
