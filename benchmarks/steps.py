"""Whole training steps, from gathering rows to updating them, beside floors and rivals."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import torch
from baseline import MODELS, RIVALS, floor
from graphs import graph
from timing import Row, Work, side_by_side

from kgcr.kernels.product import inner_products
from kgcr.ranking import most_scores
from kgcr.runs.machine import uses_bfloat16, using
from kgcr.settings.components import BUILT_IN
from kgcr.settings.recipes import resolve
from kgcr.settings.schema import Machine
from kgcr.training.embedding import model_objective
from kgcr.training.loop import Stepper

CPU = torch.device("cpu")
USUAL = {"dim": 200, "batch_size": 1024, "negatives": 512}
FAMILIES = ("crr", "margin", "ll", "ce")  # one loss for each curve
OWN_MODEL, OWN_LOSS = (
    f"{Path(__file__).with_name('own.py')}:{c}" for c in ("OwnComplEx", "OwnCRR")
)
# PyKEEN's TransE holds several batch × candidates × dim tensors; cdist is merely slow.
_MOST_NUMBERS = {"PyKEEN": 3e8, "plain PyTorch": 4e9}


def every_model_and_loss(name: str, machine: Machine, at_least: float) -> Iterator[Row]:
    own = [(OWN_MODEL, "crr"), ("complex", OWN_LOSS)]
    for model, loss in [*product(BUILT_IN["model"], FAMILIES), *own]:
        titles = {"model": model.rpartition(":")[2], "loss": loss.rpartition(":")[2]}
        yield titles | _timed(name, USUAL | {"model": model, "loss": loss}, machine, at_least)


def every_shape(name: str, dims: Iterable[int], machine: Machine, at_least: float) -> Iterator[Row]:
    for values in product(MODELS, (512, "all"), (100, 1024), dims):
        chosen = dict(zip(("model", "negatives", "batch_size", "dim"), values, strict=True))
        yield chosen | _timed(name, chosen, machine, at_least, RIVALS)


def every_graph(names: Iterable[str], machine: Machine, at_least: float) -> Iterator[Row]:
    for name, model, batch_size in product(names, MODELS, (100, 1024)):
        chosen = {"model": model, "batch_size": batch_size}
        yield {"graph": name} | chosen | _timed(name, USUAL | chosen, machine, at_least, RIVALS)


def _timed(
    name: str, chosen: dict[str, Any], machine: Machine, at_least: float, rivals: Iterable[str] = ()
) -> Row:
    data, bfloat16 = graph(name), uses_bfloat16(machine, CPU)
    settings = resolve(None, chosen | {"dropout": 0})
    entities = len(data.entities)
    candidates = entities if settings.negatives == "all" else min(settings.negatives, entities)
    shape = settings.batch_size, candidates, settings.dim
    batch = partial(torch.randint, len(data.train), [settings.batch_size // 2])
    stepper = Stepper(model_objective(data, settings, CPU, bfloat16), settings)

    def ours() -> object:
        return stepper.step(batch())

    def on_all_threads() -> object:
        with using(machine):
            return ours()

    others = {"× floor": floor(*shape, CPU), "× own products": _own_products(*shape, bfloat16)}
    for rival in rivals:
        if settings.model == "complex" or torch.Size(shape).numel() < _MOST_NUMBERS[rival]:
            step = RIVALS[rival](data, settings, CPU).step
            others[rival] = lambda step=step: step(batch())
    with using(machine.model_copy(update={"threads": 1})):
        ours()  # compiles, if the cache is cold
        one, every, *times = side_by_side([ours, on_all_threads, *others.values()], at_least)
    ratios = {
        title: time / one if title in RIVALS else one / time
        for title, time in zip(others, times, strict=True)
    }
    return {"ms": 1000 * one, "gain from threads": one / every} | ratios


def _own_products(queries: int, candidates: int, dim: int, bfloat16: bool) -> Work:
    """The same three as KGCR does them, which on some processors is several times faster."""
    dtype = torch.bfloat16 if bfloat16 else torch.float32
    parts = -(-queries * candidates // most_scores(CPU))
    rows = queries // parts
    inputs = [torch.randn(n, dim, dtype=dtype, requires_grad=True) for n in (rows, candidates)]
    grad = torch.randn(rows, candidates, dtype=dtype)
    return lambda: [
        torch.autograd.grad(inner_products(*inputs), inputs, grad) for _ in range(parts)
    ]
