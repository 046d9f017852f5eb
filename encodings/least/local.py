"""Local search for a table, with weights on the samples. It can only answer yes.

It keeps the samples on which the table has failed so far. A step takes an unserved one, and gives one
of its codes the agreeing hypothesis that gains most weight. If none gains, the sample's weight rises.
"""

from __future__ import annotations

import random
from collections import defaultdict
from itertools import cycle, islice

from ballpress.encodings.least.problem import Problem, Reconstructor, Steps
from ballpress.encodings.least.unserved import unserved_samples
from ballpress.encodings.solver import MeteredSolver

BATCH = 50
"""Unserved samples taken from one concept before they are mended."""
CONCEPTS_TRIED = 3
"""Of those that agree with the sample, at each step."""
TABU = 2
"""Steps for which a changed code is left alone, so that the next step does not undo the change."""


def local_search(problem: Problem, solver: MeteredSolver) -> Steps[Reconstructor]:
    state = _State(problem, (yield from problem.first_table()))
    concepts, clean = cycle(problem.concepts), 0
    while clean < len(problem.concepts):
        samples = list(islice(unserved_samples(problem, state.table, next(concepts), solver), BATCH))
        clean = 0 if samples else clean + 1
        for sample in samples:
            state.add(sample)
        yield True  # every earlier sample has been mended
        while state.unserved:
            state.step()
            yield False
    return problem.answer(state.table)


class _State:
    def __init__(self, problem: Problem, table: dict[int, int]) -> None:
        self.problem, self.table = problem, table
        self.random = random.Random(0)
        self.unserved: set[int] = set()
        self.recent: list[int] = []
        # For each sample:
        self.weight: dict[int, int] = {}
        self.codes: dict[int, list[int]] = {}
        self.agreeing: dict[int, list[int]] = {}
        self.servers: dict[int, set[int]] = {}
        # For each code, the samples that hold it, those of them that are unserved, and those it alone serves:
        self.holding: defaultdict[int, list[int]] = defaultdict(list)
        self.waiting: defaultdict[int, set[int]] = defaultdict(set)
        self.dependent: defaultdict[int, set[int]] = defaultdict(set)

    def add(self, sample: int) -> None:
        """Take in a new, unserved sample."""
        self.weight[sample], self.servers[sample] = 1, set()
        self.codes[sample], self.agreeing[sample] = self.problem.codes(sample), self.problem.agreeing(sample)
        self.unserved.add(sample)
        for code in self.codes[sample]:
            self.holding[code].append(sample)
            self.waiting[code].add(sample)

    def step(self) -> None:
        sample = self.random.choice(list(self.unserved))
        agreeing, weight, problem = self.agreeing[sample], self.weight, self.problem
        concepts = self.random.sample(agreeing, min(CONCEPTS_TRIED, len(agreeing)))
        labeling = () if problem.rules.proper else problem.labeling(sample)
        support = sum(problem.point_mask(x) for x, _ in labeling)
        best = 0
        moves: list[tuple[int, int]] = []
        for code in self.codes[sample]:
            if code in self.recent:
                continue
            waiting, dependent = self.waiting[code], self.dependent[code]
            problem.work += 1 + len(concepts) * (len(waiting) + len(dependent)) / 40
            for h in concepts if problem.rules.proper else [*concepts, self.table[code] & ~support | sample]:
                gain = 0
                for other in waiting:
                    if other & h == other:
                        gain += weight[other]
                for other in dependent:
                    if other & h != other:
                        gain -= weight[other]
                        if gain < best:
                            break
                if gain > best:
                    best, moves = gain, []
                if gain == best:
                    moves.append((code, h))
        if not best:
            weight[sample] += 1
        code = -1
        if moves:
            code, hypothesis = self.random.choice(moves)
            self._assign(code, hypothesis)
        self.recent = [*self.recent, code][-TABU:]

    def _assign(self, code: int, new: int) -> None:
        old, self.table[code] = self.table[code], new
        self.problem.work += 20 + len(self.holding[code]) / 4
        for sample in self.holding[code]:
            if sample & new == sample:
                if sample & old != sample:
                    self._serve(sample, code)
            elif sample & old == sample:
                self._abandon(sample, code)

    def _serve(self, sample: int, code: int) -> None:
        servers = self.servers[sample]
        if not servers:
            self.problem.work += len(self.codes[sample]) / 4  # and as much when it was abandoned
            self.unserved.remove(sample)
            self.dependent[code].add(sample)
            for other in self.codes[sample]:
                self.waiting[other].remove(sample)
        elif len(servers) == 1:
            self.dependent[min(servers)].remove(sample)
        servers.add(code)

    def _abandon(self, sample: int, code: int) -> None:
        servers = self.servers[sample]
        servers.remove(code)
        if not servers:
            self.unserved.add(sample)
            self.dependent[code].remove(sample)
            for other in self.codes[sample]:
                self.waiting[other].add(sample)
        elif len(servers) == 1:
            self.dependent[min(servers)].add(sample)
