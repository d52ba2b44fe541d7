"""The hyperparameter search."""

from dataclasses import replace
from pathlib import Path

import pytest

from kgcr.data import load_graph
from kgcr.errors import KgcrError, NonFiniteError
from kgcr.settings.recipes import read_rules
from kgcr.settings.schema import Machine
from kgcr.study.jobs import Jobs
from kgcr.study.space import Range
from kgcr.training import search as module
from kgcr.training.search import search

MACHINE = Machine(device="cpu", threads=1)
LR = {"low": 0.001, "high": 1, "log": True}


def spec_of(folder, trials, **space):
    folder.study["losses"] = ["crr"]
    folder.study["search"] = {"trials": trials, "space": [{"settings": space}]}
    jobs = Jobs(folder.plan())
    return jobs.all[jobs.plan.searches[0].result].spec


@pytest.fixture
def fits(monkeypatch):
    """Replace training by a formula that is best at lr 0.1 and diverges over 0.5."""
    tried = []

    def fit_model(graph, settings, machine, *, on_validation):
        tried.append(settings)
        if settings.lr > 0.5:
            raise NonFiniteError("the loss is nan")
        for epoch in range(1, settings.epochs + 1):
            on_validation(
                epoch, epoch / settings.epochs * min(settings.lr / 0.1, 0.1 / settings.lr)
            )

    monkeypatch.setattr(module, "fit_model", fit_model)
    return tried


def test_the_best_complete_trial_wins(folder, fits):
    folder.study["hyperparameters"].append({"settings": {"lr": 5, "sum_weight": 3}})
    spec = spec_of(folder, 20, lr=LR, sum_weight=[1, "entities"])
    trials = search(None, spec, MACHINE)

    assert fits[0] == spec.settings
    assert len(fits) == 20
    assert {trial.state for trial in trials} == {"COMPLETE", "PRUNED", "FAIL"}
    assert {settings.sum_weight for settings in fits[1:]} == {1, "entities"}
    (rule,) = read_rules(spec.out)
    assert (rule.datasets, rule.models, rule.losses) == (["demo"], ["distmult"], ["crr"])
    rates = [settings.lr for settings in fits if settings.lr <= 0.5]
    assert rule.settings["lr"] == max(rates, key=lambda lr: min(lr / 0.1, 0.1 / lr))
    assert "edge" not in spec.out.read_text()


def test_a_stopped_search_ends_as_an_uninterrupted_one(folder, fits):
    spec = spec_of(folder, 9, lr=LR)
    whole = search(None, spec, MACHINE)
    spec.trials_file.unlink()
    search(None, spec_of(folder, 4, lr=LR), MACHINE)
    fits.clear()
    assert search(None, spec, MACHINE) == whole
    assert len(fits) == 5


def test_a_winner_at_an_edge_is_marked(folder, fits):
    folder.study["hyperparameters"].append({"settings": {"lr": 0.01}})
    spec = spec_of(folder, 3, lr={"low": 0.001, "high": 0.01})
    search(None, spec, MACHINE)
    assert "edge of its range: lr" in spec.out.read_text()


def test_a_search_in_which_every_trial_diverges_fails(folder, fits):
    folder.study["hyperparameters"].append({"settings": {"lr": 5}})
    spec = spec_of(folder, 3, lr=[1, 2])
    with pytest.raises(KgcrError, match="every trial diverged"):
        search(None, spec, MACHINE)
    assert not Path(spec.out).exists()


def test_test_triples_steer_nothing(folder):
    spec, graph = spec_of(folder, 3, lr=LR), load_graph("demo")
    trials = search(graph, spec, MACHINE)
    spec.trials_file.unlink()
    assert search(replace(graph, test=graph.test[:5, ::-1].copy()), spec, MACHINE) == trials
    assert len({trial.mrr for trial in trials}) == 3


def test_a_range_can_lie_around_the_cells_own_value(folder):
    own = {"lr": 0.2, "rho": 1, "reg_weight": 0, "sum_weight": "entities"}
    folder.study["hyperparameters"].append({"settings": own})
    twice = {"times": 2}
    space = spec_of(folder, 3, lr=twice, rho={"plus": 3}, reg_weight=twice, sum_weight=twice).space
    entities = len(load_graph("demo").entities)
    assert space == {
        "lr": Range(low=0.1, high=0.4, log=True),
        "rho": Range(low=-2, high=4),
        "reg_weight": [0],
        "sum_weight": Range(low=entities / 2, high=entities * 2, log=True),
    }


@pytest.mark.parametrize(
    ("space", "says"),
    [
        ({"relation_spread": {"times": 2}}, "no rule gives relation_spread a number"),
        ({"lr": {"times": 2, "plus": 1}}, "either times or plus"),
        ({"lr": {"plus": 100}}, "greater than 0"),
        ({"dim": {"times": 2}}, "needs a list of choices"),
    ],
)
def test_a_range_that_cannot_be_centred_is_refused(folder, space, says):
    with pytest.raises(KgcrError, match=says):
        spec_of(folder, 3, **space)
