import msgspec
import pytest

from ballpress.verifier import SetSystem, certify, run
from ballpress.verifier.logs.trials import LoggedTrial
from ballpress.verifier.reports.trial_json import encode_trial
from ballpress.verifier.tasks.certify.record import portable


@pytest.fixture(scope="module")
def counterexample():
    return certify("interval-printed", radius=1, up_to=4, jobs=1).counterexample


def test_a_logged_trial_is_the_json_of_the_trial(counterexample):
    labeled = run("halving", SetSystem([(0, 1, 2), (2, 1, 0)]), sample={0: 2, 1: 1})
    for each in (counterexample, labeled):
        logged = portable(each.loaded, each.trial)
        trial = logged.trial()
        assert (trial.sample, trial.choices) == (each.trial.sample, each.trial.choices)
        assert msgspec.json.encode(logged) == msgspec.json.encode(encode_trial(trial))


@pytest.mark.parametrize(
    "change", [{"serving": None}, {"positive": [-1]}, {"reason": "unlucky"}, {"code": "01"}]
)
def test_a_logged_trial_has_only_its_own_fields_and_types(counterexample, change):
    stored = msgspec.to_builtins(portable(counterexample.loaded, counterexample.trial))
    assert msgspec.convert(stored, LoggedTrial).reason == counterexample.trial.reason
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(stored | change, LoggedTrial)
