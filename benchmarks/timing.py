"""Time several functions in turn, so that all meet the same conditions."""

import statistics
import time
from collections.abc import Callable, Sequence

import torch


def side_by_side(
    functions: Sequence[Callable[[], object]], rounds: int = 5, calls: int = 1, warm_up: bool = True
) -> list[float]:
    """The median seconds for one call of each function."""

    def seconds(function: Callable[[], object]) -> float:
        started = time.perf_counter()
        for _ in range(calls):
            function()
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        return (time.perf_counter() - started) / calls

    timed = [[seconds(function) for function in functions] for _ in range(warm_up + rounds)]
    return [statistics.median(column) for column in zip(*timed[warm_up:], strict=True)]
