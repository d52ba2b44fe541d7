"""A trial, and what a method of search decides about trials."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel

from kgcr.settings.schema import TrainSettings
from kgcr.study.space import Point


class Trial(BaseModel):
    point: Point
    state: Literal["COMPLETE", "PRUNED", "FAIL"] = "COMPLETE"
    validations: dict[int, float] = {}  # MRR by epoch
    seconds: float = 0

    @property
    def mrr(self) -> float:
        return max(self.validations.values())


class Proposal(NamedTuple):
    point: Point
    is_hopeless: Callable[[int, float], bool] = lambda epoch, mrr: False


def unpruned_epochs(settings: TrainSettings) -> int:
    """Until then, a slow starter cannot be told from a poor trial."""
    return settings.epochs // 4


class Method(Protocol):
    """It keeps no state: all follows from the past trials, the first of which is not its own."""

    def propose(self, past: Sequence[Trial]) -> Proposal | None:
        """None if nothing is left to try."""

    def winner(self, complete: Sequence[Trial]) -> Trial: ...

    def edges(self, winner: Trial, past: Sequence[Trial]) -> list[str]:
        """The settings of which a better value may lie beyond what was searched."""
