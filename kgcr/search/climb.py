"""A search for few trials: change one setting at a time, and step on while that helps.

It has no bounds, so a poor start costs trials rather than trapping the winner at a range's edge.
"""

from collections.abc import Generator, Sequence
from functools import reduce
from itertools import product

from kgcr.errors import KgcrError
from kgcr.search.trials import Proposal, Trial, unpruned_epochs
from kgcr.study.space import Point, Range, at_point, rounded
from kgcr.study.specs import SearchSpec

# Another seed moves a validation MRR by this much, so a smaller gain is not followed.
_LEAST_GAIN = 0.001
# Of the best trial's MRR at the same epoch. A trial that ends ahead is often a little behind.
_HOPELESS = 0.95
# By then a step is about as small as the rounding of a value.
_ROUNDS = 8

# It yields a point and the trial to beat, and is sent the trial of that point.
type _Walk[End] = Generator[tuple[Point, Trial], Trial, End]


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
            is_early = epoch < unpruned_epochs(self._settings)
            return not is_early and mrr < _HOPELESS * best.validations.get(epoch, 0)

        return Proposal(point, is_hopeless)

    def winner(self, complete: Sequence[Trial]) -> Trial:
        return reduce(lambda best, trial: trial if _beats(trial, best) else best, complete)

    def edges(self, winner: Trial, past: Sequence[Trial]) -> list[str]:
        def is_surrounded(name: str) -> bool:
            tried = [self._value(trial.point, name) for trial in past]
            return min(tried) < self._value(winner.point, name) < max(tried)

        return [name for name in self._steps if not is_surrounded(name)]

    def _path(self, best: Trial) -> _Walk[None]:
        tried = [best.point]
        for halvings, name in product(range(_ROUNDS), self._steps):
            origin, step = best, 1 / 2**halvings
            best = yield from self._walk(origin, name, step, tried)
            if best is origin:  # otherwise, down is the way that it came
                best = yield from self._walk(origin, name, -step, tried)

    def _walk(self, best: Trial, name: str, step: float, tried: list[Point]) -> _Walk[Trial]:
        """Step on while that helps, and return the last trial that did."""
        while (point := self._moved(best.point, name, step)) and point not in tried:
            tried.append(point)
            trial = yield point, best
            if not _beats(trial, best):
                break
            best = trial
        return best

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
