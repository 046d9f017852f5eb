"""Turn a compression scheme into a learner, and plot its error against the PAC bound.

The learner compresses its examples and answers with the reconstruction. The class here is the
intervals on a line of points, and the examples are drawn from a skewed distribution.

    python examples/learner.py learner.png --scheme halving
"""

import argparse
from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from ballpress.verifier import SetSystem, compress, pac, reconstruct

POINTS = 30
DELTA = 0.1
SAMPLE_SIZES = [4, 8, 16, 32, 64, 128, 256, 512]
EPSILONS = [0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.07, 0.05]


def intervals(n):
    ends = [(0, 0), *combinations(range(n + 1), 2)]
    return SetSystem([start <= x < stop for x in range(n)] for start, stop in ends)


def learn(scheme, system, examples):
    """A label for every point, from some points with their labels."""
    code = compress(scheme, system, sample=examples)
    return reconstruct(scheme, system, code).labels


def measured_error(scheme, system, target, distribution, m, trials, rng):
    """The error after m examples that all but a share DELTA of the trials stay within."""
    errors = []
    for _ in range(trials):
        points = rng.choice(system.n, size=m, p=distribution).tolist()
        hypothesis = learn(scheme, system, {x: target[x] for x in points})
        errors.append(distribution[np.not_equal(hypothesis, target)].sum())
    return np.quantile(errors, 1 - DELTA, method="higher")


def plot(scheme, errors, bounds, path):
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([bound.examples for bound in bounds], EPSILONS, label="Theorem 1.2")
    axes.plot(
        [bound.union_examples for bound in bounds], EPSILONS, "--", label="the union bound in its proof"
    )
    axes.plot(SAMPLE_SIZES, errors, "o-", label="measured")
    axes.set(xscale="log", xlabel="examples", ylabel=f"error, with probability {1 - DELTA:g}")
    axes.set_title(f"{scheme} learns an interval on {POINTS} points", parse_math=False)
    axes.legend()
    figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("plot", nargs="?", default="learner.png", help="the picture to write")
    parser.add_argument("--scheme", default="maximum", help="any scheme for set systems")
    parser.add_argument("--trials", type=int, default=40, help="for each number of examples")
    options = parser.parse_args()

    system, rng = intervals(POINTS), np.random.default_rng(0)
    target = [int(5 <= x < 18) for x in range(POINTS)]
    distribution = 0.9 ** np.arange(POINTS)
    distribution /= distribution.sum()

    errors = []
    for m in SAMPLE_SIZES:
        errors.append(measured_error(options.scheme, system, target, distribution, m, options.trials, rng))
        print(f"{m:4} examples: error {errors[-1]:.3f}")
    bounds = [pac(options.scheme, system, epsilon=epsilon, delta=DELTA) for epsilon in EPSILONS]
    plot(options.scheme, errors, bounds, options.plot)
    print(f"wrote {options.plot}")


if __name__ == "__main__":
    main()
