"""A search within given ranges and choices: Optuna's TPE sampler and median pruner."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution
from optuna.trial import TrialState

from kgcr.search.trials import Proposal, Trial, unpruned_epochs
from kgcr.study.space import Axis, Range, rounded
from kgcr.study.specs import SearchSpec

_RANDOM_TRIALS = 5  # before the sampler models the results
_UNPRUNED_TRIALS = 3  # before there is a median to fall below
_EDGE = 0.05  # of a range's width


class TPE:
    def __init__(self, spec: SearchSpec) -> None:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        self._spec, self._space = spec, spec.space
        self._distributions = {name: _distribution(axis) for name, axis in spec.space.items()}

    def propose(self, past: Sequence[Trial]) -> Proposal | None:
        if not self._space:
            return None
        asked = self._replayed(past).ask(self._distributions)

        def is_hopeless(epoch: int, mrr: float) -> bool:
            asked.report(mrr, epoch)
            return asked.should_prune()

        point = {
            name: rounded(value) if isinstance(self._space[name], Range) else value
            for name, value in asked.params.items()
        }
        return Proposal(point, is_hopeless)

    def winner(self, complete: Sequence[Trial]) -> Trial:
        return max(complete, key=lambda trial: trial.mrr)

    def edges(self, winner: Trial, past: Sequence[Trial]) -> list[str]:
        return [
            name
            for name, value in winner.point.items()
            if isinstance(axis := self._space[name], Range) and not _is_well_inside(axis, value)
        ]

    def _replayed(self, past: Sequence[Trial]) -> optuna.Study:
        seed = int(np.random.SeedSequence([self._spec.seed, len(past)]).generate_state(1)[0])
        warm_up = unpruned_epochs(self._spec.settings)
        study = optuna.create_study(
            direction="maximize",
            sampler=optuna.samplers.TPESampler(n_startup_trials=_RANDOM_TRIALS, seed=seed),
            pruner=optuna.pruners.MedianPruner(_UNPRUNED_TRIALS, warm_up),
        )
        for trial in past:
            # The first trial is the rules' own settings, which need not lie in the space.
            inside = {k: v for k, v in trial.point.items() if _holds(self._space[k], v)}
            study.add_trial(
                optuna.trial.create_trial(
                    state=TrialState[trial.state],
                    value=None if trial.state == "FAIL" else trial.mrr,
                    params=inside,
                    distributions={name: self._distributions[name] for name in inside},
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


def _is_well_inside(axis: Range, value: Any) -> bool:
    if not _holds(axis, value):
        return False
    low, here, high = (np.log if axis.log else np.array)([axis.low, value, axis.high])
    return bool(_EDGE < (here - low) / (high - low) < 1 - _EDGE)
