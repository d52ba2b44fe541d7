"""Time to the CRR paper's MRR on FB15k-237, judged on validation, on one thread.

KGCR trains for ever more epochs until it gets there. Each rival then has the same settings and
ever smaller multiples of that time, until it falls short. Its rate falls to zero over that time.
"""

import time
from collections.abc import Iterator, Mapping

import torch
from baseline import RIVALS, Rival
from graphs import graph
from timing import Row

from kgcr.data import Graph
from kgcr.models import Scorer
from kgcr.ranking import KnownAnswers, filtered_ranks, mean_reciprocal_rank
from kgcr.runs.machine import uses_bfloat16, using
from kgcr.settings.recipes import resolve
from kgcr.settings.schema import Machine
from kgcr.training.embedding import model_objective
from kgcr.training.loop import fit

CPU = torch.device("cpu")
PAPERS_MRR = {"complex": 0.334, "transe": 0.313}
_EPOCHS = (2, 3, 4, 6, 8, 12, 16, 24)
_ALLOWANCES = (4, 3, 2, 1)


def race(name: str, targets: Mapping[str, float], machine: Machine) -> Iterator[Row]:
    data = graph(name)
    with using(machine.model_copy(update={"threads": 1})):
        for model, target in targets.items():
            for epochs in _EPOCHS:
                settings = resolve(name, {"model": model, "epochs": epochs})
                objective = model_objective(data, settings, CPU, uses_bfloat16(machine, CPU))
                seconds = sum(epoch.seconds for epoch in fit(objective, settings, None).history)
                if (mrr := _valid_mrr(objective.module.scorer(), data)) >= target:
                    break
            row: Row = {"model": model, "target": target}
            yield row | {"tool": "KGCR", "seconds": seconds, "epochs": epochs, "valid MRR": mrr}
            for tool, kind in RIVALS.items():
                for multiple in _ALLOWANCES:
                    torch.manual_seed(0)
                    rival, allowed = kind(data, settings, CPU), multiple * seconds
                    done = {"tool": tool, "seconds": allowed, "epochs": _train_for(rival, allowed)}
                    mrr = _valid_mrr(rival.scores, data, 32)
                    yield row | done | {"valid MRR": mrr}
                    if mrr < target:
                        break


def _train_for(rival: Rival, allowed: float) -> float:
    """Return the epochs done."""
    started, seen, triples = time.perf_counter(), 0, len(rival.triples)
    while True:
        for examples in torch.randperm(triples).split(rival.settings.batch_size // 2):
            left = 1 - (time.perf_counter() - started) / allowed
            if left <= 0:
                return seen / triples
            rival.optimizer.param_groups[0]["lr"] = rival.settings.lr * left
            rival.step(examples)
            seen += len(examples)


def _valid_mrr(scorer: Scorer, data: Graph, chunk: int | None = None) -> float:
    """With the full filter, as the paper's figure has it, on a fixed sample."""
    known, sample = KnownAnswers.of_all_splits(data, CPU), data.valid[::4]
    return mean_reciprocal_rank(filtered_ranks(scorer, sample, known, chunk=chunk))
