"""Strike answers out of a score matrix, and count what is left above a score."""

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels import wants_cpu_kernel
from kgcr.kernels.jit import Array, cpu_kernel, store, subroutine

_SPARSENESS = 16  # about what a binary search costs, in table look-ups


def contains(ordered: Tensor, values: Tensor) -> Tensor:
    """Which `values` are in the sorted, non-empty vector `ordered`."""
    return ordered[torch.searchsorted(ordered, values).clamp_(max=len(ordered) - 1)] == values


def hide(
    scores: Tensor, candidates: Tensor, pairs: Tensor, bases: Tensor, also: Tensor, entities: int
) -> None:
    """Set scores[i, k] to −∞ where `bases[i] + candidates[k]` is in `pairs`, or where
    `candidates[k]` is in `also[i]`. `candidates` and `pairs` are sorted. Any further columns
    of `scores` are left alone, and autograd sees nothing.
    """
    (_hide_cpu if wants_cpu_kernel(scores) else _hide_anywhere)(
        scores.detach(), candidates, pairs, bases, also, entities
    )


def _hide_anywhere(
    scores: Tensor, candidates: Tensor, pairs: Tensor, bases: Tensor, also: Tensor, entities: int
) -> None:
    hidden = (also[:, :, None] == candidates).any(1)
    if len(pairs):
        hidden |= contains(pairs, bases[:, None] + candidates)
    scores[:, : len(candidates)].masked_fill_(hidden, -torch.inf)


@subroutine()
def _first_columns(candidates: Array, entities: int, shift: int) -> Array:
    """For each bucket of 2^shift entities, its first column. An empty one points past the end."""
    column_of = np.full((entities >> shift) + 1, len(candidates), np.int32)
    for k in range(len(candidates) - 1, -1, -1):
        column_of[candidates[k] >> shift] = k
    return column_of


@subroutine()
def _between(ordered: Array, low: int, high: int) -> Array:
    onwards, reach = ordered[np.searchsorted(ordered, low) :], 8
    while reach < len(onwards) and onwards[reach] < high:  # most runs end in the same cache line
        reach *= 2
    return onwards[: np.searchsorted(onwards[:reach], high)]


@subroutine()
def _hide_entities(
    row: Array, candidates: Array, column_of: Array, shift: int, hidden: Array, base: int
) -> None:
    for pair in hidden:
        entity = pair - base
        k = column_of[entity >> shift]
        while k < len(candidates) and candidates[k] <= entity:  # a sample may repeat one
            if candidates[k] == entity:
                store(row, k, -np.inf)
            k += 1


@subroutine()
def _hide_answers_of_hub(row: Array, candidates: Array, answers: Array, base: int) -> None:
    for k, entity in enumerate(candidates):
        if answers[np.searchsorted(answers[:-1], base + entity)] == base + entity:
            store(row, k, -np.inf)


@cpu_kernel()
def _hide_cpu(
    scores: Array, candidates: Array, pairs: Array, bases: Array, also: Array, entities: int
) -> None:
    # The work follows the candidates, however large the graph or a query's list of answers.
    few = _SPARSENESS * len(candidates)
    shift = int(np.log2(entities // few + 1))
    column_of = _first_columns(candidates, entities, shift)
    for i in prange(len(scores)):
        answers = _between(pairs, bases[i], bases[i] + entities)
        if len(answers) > few:
            _hide_answers_of_hub(scores[i], candidates, answers, bases[i])
        else:
            _hide_entities(scores[i], candidates, column_of, shift, answers, bases[i])
        _hide_entities(scores[i], candidates, column_of, shift, also[i], 0)


def count_ahead(scores: Tensor, rows: Tensor, thresholds: Tensor) -> Tensor:
    """For each i, how many of `scores[rows[i]]` exceed `thresholds[i]`; a tie counts a half."""
    halves = torch.empty_like(rows)
    (_count_cpu if scores.is_cpu else _count_anywhere)(scores, rows, thresholds, halves)
    return halves.double() / 2


def _count_anywhere(scores: Tensor, rows: Tensor, thresholds: Tensor, halves: Tensor) -> None:
    for start in range(0, len(rows), len(scores)):  # many answers may share a row
        part = slice(start, start + len(scores))
        row, threshold = scores[rows[part]], thresholds[part, None]
        halves[part] = (row > threshold).sum(1) + (row >= threshold).sum(1)


@subroutine()
def _count_row(row: Array, threshold: float) -> int:
    halves = np.int32(0)
    for k in range(len(row)):
        halves = np.int32(halves + np.int32(row[k] > threshold) + np.int32(row[k] >= threshold))
    return int(halves)


@cpu_kernel()
def _count_cpu(scores: Array, rows: Array, thresholds: Array, halves: Array) -> None:
    for i in prange(len(rows)):
        halves[i] = _count_row(scores[rows[i]], thresholds[i])
