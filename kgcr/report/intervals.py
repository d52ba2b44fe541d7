"""Confidence intervals over seeds."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

CONFIDENCE = 0.95
Values = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None  # None with one seed


def estimate(statistic: Callable[[Values], float], samples: ArrayLike) -> Estimate:
    """`statistic` of the means over the last axis, the seeds, with a jackknife t interval.

    A seed is left out of every cell at once, so runs that share a seed, such as a base model and
    its re-ranker, stay paired. For a difference this is exactly the paired t interval.
    """
    values = np.asarray(samples, dtype=np.float64)
    seeds = values.shape[-1]
    value = float(statistic(values.mean(-1)))
    if seeds == 1:
        return Estimate(value, None)
    left_out = [statistic(np.delete(values, seed, -1).mean(-1)) for seed in range(seeds)]
    error = np.sqrt((seeds - 1) * np.var(left_out))
    reach = float(stdtrit(seeds - 1, (1 + CONFIDENCE) / 2) * error)
    return Estimate(value, (value - reach, value + reach))
