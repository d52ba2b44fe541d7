"""A search for few trials: change one setting at a time, and step on while that helps.

It has no bounds, so a poor start costs trials rather than trapping the winner at a range's edge.
"""

from collections.abc import Generator, Sequence
from functools import reduce

from kgcr.errors import KgcrError
from kgcr.search.trials import Proposal, Trial
from kgcr.study.space import Point, Range, at_point, rounded
from kgcr.study.specs import SearchSpec

# Another seed moves a validation MRR by this much, so a smaller gain is not followed.
_LEAST_GAIN = 0.001
# Of the best trial's MRR at the same epoch. A trial that ends ahead is often a little behind.
_HOPELESS = 0.95
# By then a step is about as small as the rounding of a value.
_ROUNDS = 8


class Climb:
    def __init__(self, spec: SearchSpec) -> None:
        self._settings = spec.settings
        self._steps = {name: axis for name, axis in spec.space.items() if isinstance(axis, Range)}

    def propose(self, past: Sequence[Trial]) -> Proposal | None:
        path = self._path(past[0])
        try:
            point, best = next(path)
            for trial in past[1:]:
                point, best = path.send(trial)
        except StopIteration:
            return None

        def is_hopeless(epoch: int, mrr: float) -> bool:
            is_early = epoch < self._settings.epochs // 4
            return not is_early and mrr < _HOPELESS * best.validations.get(epoch, 0)

        return Proposal(point, is_hopeless)

    def winner(self, complete: Sequence[Trial]) -> Trial:
        return reduce(lambda best, trial: trial if _beats(trial, best) else best, complete)

    def edges(self, winner: Trial, past: Sequence[Trial]) -> list[str]:
        def is_surrounded(name: str) -> bool:
            tried = [self._value(trial.point, name) for trial in past]
            return min(tried) < self._value(winner.point, name) < max(tried)

        return [name for name in self._steps if not is_surrounded(name)]

    def _path(self, best: Trial) -> Generator[tuple[Point, Trial], Trial, None]:
        """Yield a point and the trial to beat, and be sent the trial of that point."""
        tried = [best.point]
        for halvings in range(_ROUNDS):
            for name in self._steps:
                origin = best
                for direction in (+1, -1):
                    while point := self._moved(best.point, name, direction / 2**halvings):
                        if point in tried:
                            break
                        tried.append(point)
                        trial = yield point, best
                        if not _beats(trial, best):
                            break
                        best = trial
                    if best is not origin:
                        break  # the other direction is the way that it came

    def _moved(self, point: Point, name: str, steps: float) -> Point | None:
        """None where the setting ends, as dropout does at 0."""
        point = point | {name: rounded(self._steps[name].moved(self._value(point, name), steps))}
        try:
            at_point(self._settings, point)
        except KgcrError:
            return None
        return point

    def _value(self, point: Point, name: str) -> float:
        # A sum_weight of "entities" is no number, but its range lies around that number.
        step = self._steps[name]
        return step.moved(step.low, 1) if isinstance(point[name], str) else float(point[name])


def _beats(trial: Trial, best: Trial) -> bool:
    if trial.state != "COMPLETE":
        return False
    return best.state != "COMPLETE" or trial.mrr > best.mrr + _LEAST_GAIN
