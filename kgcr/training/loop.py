"""The training loop, for models and re-rankers alike: epochs, validation and early stopping."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn

from kgcr.data.graph import Graph
from kgcr.errors import NonFiniteError
from kgcr.models import Scorer
from kgcr.ranking import KnownAnswers, filtered_ranks, mean_reciprocal_rank
from kgcr.records import SIDES, Epoch, Side
from kgcr.settings.schema import LoopSettings
from kgcr.training.checkpoint import Checkpoint
from kgcr.training.optimizers import Optimizer
from kgcr.training.replay import ReplayedStep

# A saturated sigmoid keeps the loss finite however far the weights fly. Past this, float32 cannot
# even add 1 to them.
_LARGEST_WEIGHT = 2**24


class Objective(Protocol):
    """Something to train: a module, numbered examples, and a loss over a batch of them."""

    examples: int
    examples_per_step: int

    @property
    def module(self) -> nn.Module: ...

    def backward(self, examples: Tensor, optimizer: Optimizer) -> Tensor: ...


@dataclass
class Fit:
    """How training went."""

    history: list[Epoch] = field(default_factory=list)

    @property
    def validations(self) -> dict[int, float]:
        return {e.epoch: e.valid_mrr for e in self.history if e.valid_mrr is not None}

    @property
    def best_epoch(self) -> int:
        """The first epoch with the highest validation MRR, or the last if none has one."""
        validations = self.validations
        return max(validations, key=validations.__getitem__, default=len(self.history))

    def is_over(self, settings: LoopSettings) -> bool:
        best = self.best_epoch
        stale = sum(epoch > best for epoch in self.validations)
        return len(self.history) >= settings.epochs or stale >= settings.patience


@contextmanager
def seeded(seed: int, epoch: int, device: torch.device) -> Iterator[None]:
    """Give each epoch its own random numbers, so a checkpoint needs no generator state.

    Epoch 0 draws the initial weights. The caller's generators are left as they were.
    """
    with torch.random.fork_rng([device] if device.type == "cuda" else []):
        torch.manual_seed(int(np.random.SeedSequence([seed, epoch]).generate_state(1)[0]))
        yield


def validator(
    scorer: Callable[[], Scorer],
    graph: Graph,
    most_triples: int,
    device: torch.device,
    sides: Sequence[Side] = SIDES,
) -> Callable[[], float]:
    """Validation MRR on a fixed sample. Its filter omits test, which must steer no choice."""
    known = KnownAnswers(graph, [graph.train, graph.valid], device)
    sample = np.random.default_rng(0).permutation(graph.valid)[:most_triples]
    return lambda: mean_reciprocal_rank(filtered_ranks(scorer(), sample, known, sides))


class Stepper:
    """Takes an objective through its examples, an epoch at a time."""

    def __init__(
        self, objective: Objective, settings: LoopSettings, cuda_graph: bool = True
    ) -> None:
        self._objective, self._settings = objective, settings
        self.optimizer = Optimizer(objective.module, settings.optimizer, settings.lr)
        self.device = self.optimizer.lr.device
        replay = cuda_graph and self.device.type == "cuda"
        self.step = ReplayedStep(self._eager_step) if replay else self._eager_step

    def _eager_step(self, examples: Tensor) -> Tensor:
        loss = self._objective.backward(examples, self.optimizer)
        self.optimizer.step()
        return loss

    def epoch(self, number: int, on_step: Callable[[float], None] = lambda _: None) -> Epoch:
        """Train epoch `number`, counted from 1. `on_step` hears the epochs done, as a fraction."""
        objective, settings, started = self._objective, self._settings, time.perf_counter()
        objective.module.train()
        self.optimizer.lr.fill_(
            settings.lr * (1 - settings.lr_decay * (number - 1) / settings.epochs)
        )
        total = torch.zeros((), dtype=torch.float64, device=self.device)
        with seeded(settings.seed, number, self.device), torch.enable_grad():
            order = torch.randperm(objective.examples, device=self.device)
            batches = order.split(objective.examples_per_step)
            for done, examples in enumerate(batches, start=1):
                total += self.step(examples)
                on_step(number - 1 + done / len(batches))
        loss = total.item() / len(batches)  # the host first waits for the device here
        extremes = (end for weights in objective.module.parameters() for end in weights.aminmax())
        if not (math.isfinite(loss) and all(end.abs() < _LARGEST_WEIGHT for end in extremes)):
            raise NonFiniteError(f"training diverged in epoch {number}; try a lower lr")
        return Epoch(epoch=number, loss=loss, seconds=time.perf_counter() - started)


def fit(
    objective: Objective,
    settings: LoopSettings,
    validate: Callable[[], float] | None,
    *,
    cuda_graph: bool = True,
    checkpoint: Checkpoint | None = None,
    on_step: Callable[[float], None] = lambda _: None,
    on_epoch: Callable[[Epoch], None] = lambda _: None,
) -> Fit:
    """Train until validation stops improving, and leave the best weights in the module.

    With no `validate`, every epoch runs and the last weights stay.
    """
    stepper = Stepper(objective, settings, cuda_graph)
    weights = objective.module.state_dict()
    best = {name: tensor.clone() for name, tensor in weights.items()}
    state = {"weights": weights, "best": best, "optimizer": stepper.optimizer.tensors()}
    progress = Fit(checkpoint.restore(state) if checkpoint else [])

    while not progress.is_over(settings):
        epoch = stepper.epoch(len(progress.history) + 1, on_step)
        progress.history.append(epoch)
        if validate and (epoch.epoch % settings.valid_every == 0 or epoch.epoch == settings.epochs):
            epoch.valid_mrr = validate()
        if progress.best_epoch == epoch.epoch:
            for name, tensor in weights.items():
                best[name].copy_(tensor)
        if checkpoint:
            checkpoint.save_if_due(state, progress.history)
        on_epoch(epoch)

    objective.module.load_state_dict(best)
    return progress
