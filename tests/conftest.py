import pytest
from hypothesis import HealthCheck, settings

from ballpress.verifier.solvers import lean

settings.register_profile(
    "ci", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("ci"), derandomize=False, max_examples=2000)
settings.load_profile("ci")


def pytest_runtest_setup(item):
    if item.get_closest_marker("lean"):
        if not lean.is_installed():
            pytest.skip("Lean is not on the path; docs/lean.md says how to install it")
        if "lean" not in item.config.option.markexpr:
            pytest.skip("it takes minutes; run it with `make test-lean`")
