"""Rough costs of jobs, for their order, for a scheduler's limits, and for `kgcr plan`."""

from math import ceil
from typing import NamedTuple

from kgcr.settings.schema import AttentionSettings, LoopSettings, Negatives
from kgcr.study.runs import Cell, Run, Search
from kgcr.study.space import Range

# One core takes 4.5 ms for a bilinear step and 12 ms for an L1 step of 1,024 queries, 512
# candidates and 200 reals. 2 ms of that do not grow with the candidates.
_BILINEAR = {"distmult", "complex", "analogy", "simple"}
_SCORING = 2.5e-3 / (1024 * 512 * 200), 10e-3 / (1024 * 512 * 200)
_PER_QUERY = 2e-3 / (1024 * 200)
_EVIDENCE_PER_QUERY = 1.5e-3
_START_SECONDS = 3
# Assumed, not measured: a GPU works 100 times as fast as a core, and a step takes at least 1 ms.
_GPU_SPEEDUP, _GPU_STEP_SECONDS = 100, 1e-3
# The share of a search that pruning leaves. A climb stays near the best, so it prunes few trials.
_UNPRUNED = {"tpe": 0.5, "climb": 0.9}


class Cost(NamedTuple):
    """If training uses all its epochs; early stopping makes a job shorter."""

    core_seconds: float
    gpu_seconds: float
    memory_mb: int


def run_cost(run: Run) -> Cost:
    if isinstance(run.rerank, AttentionSettings):
        # Attention does about as much for each of its top N as scoring does for 100 candidates.
        extra = 100 * run.rerank.top * (2 if run.rerank.heads else 1)
        queries = run.dataset.size.train
        return _fit(run, run.rerank, run.rerank.negatives, queries, extra=extra, dot=True)
    if run.rerank:
        # Mostly sparse products, on the CPU whatever the device.
        size = run.dataset.size
        seconds = _EVIDENCE_PER_QUERY * 2 * (size.valid + size.test) + _START_SECONDS
        return Cost(seconds, seconds, 2 * top_lists_cost(run).memory_mb)
    dim = _largest_dim(run.search) if run.search else run.settings.dim
    return _train(run, dim)


def search_cost(search: Search) -> Cost:
    core, gpu, memory = _train(search, _largest_dim(search))
    whole_trials = search.trials * _UNPRUNED[search.method]
    return Cost(core * whole_trials, gpu * whole_trials, memory)


def top_lists_cost(base: Run) -> Cost:
    """Of scoring every distinct query against all entities, without gradients."""
    size, dim = base.dataset.size, base.settings.dim
    seconds = _SCORING[base.model.name not in _BILINEAR] / 3 * size.train * size.entities * dim
    return _cost(base, dim, seconds, steps=0)


def disk_bytes(run: Run, keep_weights: bool) -> int:
    size = run.dataset.size
    record = 10_000 + 300 * size.relations
    if not keep_weights:
        return record
    dim = _largest_dim(run.search) if run.search else run.settings.dim
    weights = 4 * dim * (size.entities + 2 * size.relations)
    graph = 12 * (size.train + size.valid + size.test) + 15 * size.entities + 25 * size.test
    return record + graph + weights * (3 if isinstance(run.rerank, AttentionSettings) else 1)


def _largest_dim(search: Search) -> int:
    axis = search.space.get("dim", [])
    choices = [axis.high] if isinstance(axis, Range) else axis
    return max(int(dim) for dim in [search.settings.dim, *choices])


def _train(cell: Cell, dim: int) -> Cost:
    queries, dot = 2 * cell.dataset.size.train, cell.model.name in _BILINEAR
    return _fit(cell, cell.settings, cell.settings.negatives, queries, dim=dim, dot=dot)


def _fit(
    cell: Cell,
    loop: LoopSettings,
    negatives: Negatives,
    queries: int,
    *,
    dot: bool,
    dim: int | None = None,
    extra: int = 0,
) -> Cost:
    size, dim, scoring = cell.dataset.size, dim or cell.settings.dim, _SCORING[not dot]
    candidates = size.entities if negatives == "all" else min(negatives, size.entities)
    training = loop.epochs * queries * (_PER_QUERY + scoring * (candidates + extra))
    validated = loop.epochs // loop.valid_every * min(loop.valid_triples, size.valid)
    ranking = 2 * (validated + size.valid + size.test) * size.entities * scoring / 3
    return _cost(cell, dim, (training + ranking) * dim, loop.epochs * queries / loop.batch_size)


def _cost(cell: Cell, dim: int, seconds: float, steps: float) -> Cost:
    size = cell.dataset.size
    on_gpu = max(seconds / _GPU_SPEEDUP, steps * _GPU_STEP_SECONDS)
    # Weights, best weights, moments, gradients and a checkpoint's copy; then triples and filters.
    memory = 8 * 4 * dim * (size.entities + 2 * size.relations) + 1000 * size.train
    return Cost(seconds + _START_SECONDS, on_gpu + _START_SECONDS, 1200 + ceil(memory / 1e6))
