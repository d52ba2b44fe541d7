"""Search one cell's hyperparameters with Optuna, on validation alone."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np
import optuna
import yaml
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution
from optuna.trial import TrialState
from pydantic import BaseModel, TypeAdapter

from kgcr.data.graph import Graph
from kgcr.errors import KgcrError, NonFiniteError
from kgcr.settings.components import component
from kgcr.settings.schema import Machine, TrainSettings
from kgcr.study.space import Axis, Range, Space, as_settings, at_point, point_of
from kgcr.study.specs import SearchSpec
from kgcr.study.store import write_whole
from kgcr.training.embedding import fit_model

log = logging.getLogger(__name__)
_RANDOM_TRIALS = 5  # before the sampler models the results
_UNPRUNED_TRIALS = 3  # before there is a median to fall below
_EDGE = 0.05  # of a range's width


class Trial(BaseModel):
    point: dict[str, Any]
    state: Literal["COMPLETE", "PRUNED", "FAIL"] = "COMPLETE"
    validations: dict[int, float] = {}  # MRR by epoch

    @property
    def mrr(self) -> float:
        return max(self.validations.values())


_TRIALS = TypeAdapter(list[Trial])


def search(graph: Graph, spec: SearchSpec, machine: Machine) -> list[Trial]:
    """Run the trials that `spec.trials_file` lacks, and write the winner as a rules file.

    A trial depends only on the seed and the trials before it, so a search that was stopped ends
    as an uninterrupted one would.
    """
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    file = spec.trials_file
    trials = _TRIALS.validate_json(file.read_bytes())[: spec.trials] if file.exists() else []
    while len(trials) < (spec.trials if spec.space else 1):
        trial = _next_trial(graph, spec, machine, trials)
        trials.append(trial)
        write_whole(file, _TRIALS.dump_json(trials, indent=1))
        outcome = "diverged" if trial.state == "FAIL" else f"valid MRR {trial.mrr:.4f}"
        pruned = ", pruned" if trial.state == "PRUNED" else ""
        log.info("trial %d: %s%s  %s", len(trials), outcome, pruned, trial.point)
    write_whole(spec.out, _winning_rule(spec, trials).encode())
    return trials


def _next_trial(graph: Graph, spec: SearchSpec, machine: Machine, past: Sequence[Trial]) -> Trial:
    if not past:
        first = point_of(spec.settings, spec.space)
        return _run_trial(graph, spec.settings, machine, first, lambda epoch, mrr: False)
    distributions = {name: _distribution(axis) for name, axis in spec.space.items()}
    asked = _replayed(spec, past, distributions).ask(distributions)

    def is_hopeless(epoch: int, mrr: float) -> bool:
        asked.report(mrr, epoch)
        return asked.should_prune()

    # Three digits make a rules file readable, and it then holds exactly what was tried.
    point = {
        name: float(f"{value:.3g}") if isinstance(spec.space[name], Range) else value
        for name, value in asked.params.items()
    }
    return _run_trial(graph, spec.settings, machine, point, is_hopeless)


def _run_trial(
    graph: Graph,
    settings: TrainSettings,
    machine: Machine,
    point: dict[str, Any],
    is_hopeless: Callable[[int, float], bool],
) -> Trial:
    trial, settings = Trial(point=point), at_point(settings, point)

    def on_validation(epoch: int, mrr: float) -> None:
        trial.validations[epoch] = mrr
        if epoch < settings.epochs and is_hopeless(epoch, mrr):
            raise optuna.TrialPruned

    try:
        fit_model(graph, settings, machine, on_validation=on_validation)
    except optuna.TrialPruned:
        trial.state = "PRUNED"
    except NonFiniteError:
        trial.state = "FAIL"
    return trial


def _replayed(
    spec: SearchSpec, past: Sequence[Trial], distributions: dict[str, BaseDistribution]
) -> optuna.Study:
    seed = int(np.random.SeedSequence([spec.seed, len(past)]).generate_state(1)[0])
    study = optuna.create_study(
        direction="maximize",
        sampler=optuna.samplers.TPESampler(n_startup_trials=_RANDOM_TRIALS, seed=seed),
        pruner=optuna.pruners.MedianPruner(_UNPRUNED_TRIALS, spec.settings.epochs // 4),
    )
    for trial in past:
        # The first trial is the rules' own settings, which need not lie in the space.
        inside = {k: v for k, v in trial.point.items() if _holds(spec.space[k], v)}
        study.add_trial(
            optuna.trial.create_trial(
                state=TrialState[trial.state],
                value=None if trial.state == "FAIL" else trial.mrr,
                params=inside,
                distributions={name: distributions[name] for name in inside},
                intermediate_values=trial.validations,
            )
        )
    return study


def _distribution(axis: Axis) -> BaseDistribution:
    if isinstance(axis, Range):
        return FloatDistribution(axis.low, axis.high, log=axis.log)
    return CategoricalDistribution(axis)


def _holds(axis: Axis, value: Any) -> bool:
    if isinstance(axis, Range):
        return not isinstance(value, str) and axis.low <= value <= axis.high
    return value in axis


def _winning_rule(spec: SearchSpec, trials: Sequence[Trial]) -> str:
    complete = [trial for trial in trials if trial.state == "COMPLETE"]
    if not complete:
        raise KgcrError(f"every trial diverged; see {spec.trials_file}, and lower the rates")
    best = max(complete, key=lambda trial: trial.mrr)
    rule = {
        "datasets": [spec.dataset_name],
        "models": [component("model", spec.settings.model).name],
        "losses": [component("loss", spec.settings.loss).name],
        "settings": as_settings(best.point),
    }
    comment = f"# valid MRR {best.mrr:.4f}, the best of {len(trials)} trials"
    if edges := _at_an_edge(spec.space, best.point):
        comment += f"; at or past an edge of its range: {', '.join(edges)}"
    return f"{comment}\n{yaml.safe_dump([rule], sort_keys=False, default_flow_style=None)}"


def _at_an_edge(space: Space, point: dict[str, Any]) -> list[str]:
    def is_inside(axis: Range, value: Any) -> bool:
        if not _holds(axis, value):
            return False
        low, here, high = (np.log if axis.log else np.array)([axis.low, value, axis.high])
        return bool(_EDGE < (here - low) / (high - low) < 1 - _EDGE)

    ranges = {name: axis for name, axis in space.items() if isinstance(axis, Range)}
    return [k for k, axis in ranges.items() if k in point and not is_inside(axis, point[k])]
