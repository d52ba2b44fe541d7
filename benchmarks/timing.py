"""Time several functions in turn, so that all meet the same conditions."""

import statistics
import time
from collections.abc import Callable, Sequence

import torch

Work = Callable[[], object]
Row = dict[str, object]


def seconds(work: Work, at_least: float = 0) -> float:
    """The mean time of a call, over as many as it takes to fill `at_least` seconds."""
    started, calls = time.perf_counter(), 0
    while not calls or time.perf_counter() - started < at_least:
        work()
        calls += 1
        if calls.bit_count() == 1:  # or a GPU would be handed far more than `at_least` of work
            _wait()
    _wait()
    return (time.perf_counter() - started) / calls


def _wait() -> None:
    if torch.cuda.is_available():
        torch.cuda.synchronize()


def side_by_side(works: Sequence[Work], at_least: float, rounds: int = 3) -> list[float]:
    """The median time of a call of each, after a round to warm up.

    A call of several seconds needs neither warming nor repeats, and is timed once.
    """
    first = [seconds(work, at_least) for work in works]
    timed = [
        [
            once if once > 2 else seconds(work, at_least)
            for work, once in zip(works, first, strict=True)
        ]
        for _ in range(rounds)
    ]
    return [statistics.median(column) for column in zip(*timed, strict=True)]
