"""The hyperparameter search."""

from dataclasses import replace
from pathlib import Path

import pytest

from kgcr.data import load_graph
from kgcr.errors import KgcrError, NonFiniteError
from kgcr.search import job as module
from kgcr.search import search
from kgcr.settings.recipes import read_rules
from kgcr.settings.schema import Machine
from kgcr.study import Store
from kgcr.study.jobs import Jobs
from kgcr.study.space import Range

MACHINE = Machine(device="cpu", threads=1)
LR = {"low": 0.001, "high": 1, "log": True}
TWICE = {"times": 2}


def untimed(trials):
    return [trial.model_dump(exclude={"seconds"}) for trial in trials]


def spec_of(folder, trials, method="tpe", **space):
    folder.study["losses"] = ["crr"]
    folder.study["search"] = {"method": method, "trials": trials, "space": [{"settings": space}]}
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


@pytest.mark.parametrize(("method", "lr"), [("tpe", LR), ("climb", TWICE)])
def test_a_stopped_search_ends_as_an_uninterrupted_one(folder, fits, method, lr):
    spec = spec_of(folder, 9, method, lr=lr)
    whole = search(None, spec, MACHINE)
    spec.trials_file.unlink()
    search(None, spec_of(folder, 4, method, lr=lr), MACHINE)
    fits.clear()
    assert untimed(search(None, spec, MACHINE)) == untimed(whole)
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
    other = search(replace(graph, test=graph.test[:5, ::-1].copy()), spec, MACHINE)
    assert untimed(other) == untimed(trials)
    assert len({trial.mrr for trial in trials}) == 3


def test_a_range_can_lie_around_the_cells_own_value(folder):
    own = {"lr": 0.2, "rho": 1, "reg_weight": 0, "sum_weight": "entities"}
    folder.study["hyperparameters"].append({"settings": own})
    space = spec_of(folder, 3, lr=TWICE, rho={"plus": 3}, reg_weight=TWICE, sum_weight=TWICE).space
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


def climbed(folder, trials, own, **steps):
    folder.study["hyperparameters"].append({"settings": own})
    spec = spec_of(folder, trials, "climb", **steps)
    return search(None, spec, MACHINE), spec.out


def test_a_climb_goes_on_past_its_first_step_and_then_halves_it(folder, fits):
    trials, out = climbed(folder, 9, {"lr": 0.0125, "rho": 1}, lr=TWICE, rho={"plus": 2})
    assert [tuple(trial.point.values()) for trial in trials] == [
        *((lr, 1) for lr in (0.0125, 0.025, 0.05, 0.1, 0.2)),
        *((0.1, rho) for rho in (3, -1)),
        *((lr, 1) for lr in (0.141, 0.0707)),
    ]
    assert [trial.state for trial in trials[3:6]] == ["COMPLETE", "PRUNED", "COMPLETE"]
    assert read_rules(out)[0].settings == {"lr": 0.1, "rho": 1}
    assert (
        "# * 1.0000         lr=0.1 rho=1.0\n#   0.2500 pruned  lr=0.2 rho=1.0\n" in out.read_text()
    )
    assert "edge" not in out.read_text()


def test_a_climb_that_runs_out_of_trials_says_where(folder, fits):
    _, out = climbed(folder, 4, {"lr": 0.001, "rho": 1}, rho={"plus": 2}, lr=TWICE)
    assert "edge of its range: lr\n" in out.read_text()


def test_a_climb_does_not_follow_noise(folder, fits):
    trials, out = climbed(folder, 3, {"lr": 0.0995}, lr={"plus": 0.0001})
    assert trials[1].mrr > trials[0].mrr + 0.0009
    assert read_rules(out)[0].settings == {"lr": 0.0995}


def test_a_climb_leaves_a_start_that_diverges(folder, fits):
    trials, out = climbed(folder, 6, {"lr": 0.8}, lr=TWICE)
    assert [trial.state for trial in trials[:3]] == ["FAIL", "FAIL", "COMPLETE"]
    assert read_rules(out)[0].settings == {"lr": 0.1}


def test_a_climb_stays_within_what_a_setting_can_be(folder, fits):
    _, out = climbed(folder, 9, {"lr": 0.7}, lr={"plus": 0.3})
    assert min(settings.lr for settings in fits) > 0
    assert read_rules(out)[0].settings == {"lr": 0.1}


def test_a_climb_steps_from_the_plain_sum(folder, fits):
    climbed(folder, 3, {"lr": 0.1, "sum_weight": "entities"}, sum_weight=TWICE)
    entities = len(load_graph("demo").entities)
    weights = [settings.sum_weight for settings in fits]
    assert weights[0] == "entities"
    assert weights[1:] == pytest.approx([2 * entities, entities / 2], rel=0.005)


def test_a_climb_with_nothing_to_vary_is_one_trial(folder, fits):
    trials, _ = climbed(folder, 5, {"lr": 0.1, "reg_weight": 0}, reg_weight=TWICE)
    assert len(trials) == 1


def test_a_climb_tries_no_point_twice(folder, fits):
    trials, out = climbed(folder, 99, {"lr": 0.16}, lr={"plus": 0.08})
    assert len({trial.point["lr"] for trial in trials}) == len(trials) < 99
    assert read_rules(out)[0].settings == {"lr": 0.1}


def test_a_climb_needs_steps(folder):
    with pytest.raises(KgcrError, match="a climb needs a step for lr"):
        spec_of(folder, 3, "climb", lr=LR)


def test_rules_for_trials_leave_the_runs_alone(folder):
    short = [{"settings": {"epochs": 1}}]
    folder.study["search"] = {"before_training": True, "hyperparameters": short}
    before = folder.plan()
    assert {search.settings.epochs for search in before.searches} == {1}
    assert {run.settings.epochs for run in before.runs()} == {2}

    folder.study["hyperparameters"].append({"settings": {"epochs": 3}})
    after = folder.plan()
    assert [search.key for search in after.searches] == [search.key for search in before.searches]
    assert not {run.key for run in after.runs()} & {run.key for run in before.runs()}


def test_packed_winners_are_not_searched_again(folder, fits):
    spec = spec_of(folder, 3, lr=LR)
    search(None, spec, MACHINE)
    Store(folder.plan()).pack(Path("packs"))
    spec.out.unlink()
    assert spec.out in Jobs(folder.plan()).unfinished
    Path("packs").rename("results/s/merged")
    assert spec.out not in Jobs(folder.plan()).unfinished
