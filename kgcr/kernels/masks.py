"""Strike answers out of a score matrix, and count what is left above a score."""

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels import wants_cpu_kernel
from kgcr.kernels.jit import Array, cpu_kernel, subroutine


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
def _hide_entities(
    row: Array, candidates: Array, column_of: Array, hidden: Array, base: int
) -> None:
    for pair in hidden:
        k = column_of[pair - base]
        while k < len(candidates) and candidates[k] == pair - base:  # a sample may repeat one
            row[k] = -np.inf
            k += 1


@subroutine()
def _first_columns(candidates: Array, entities: int) -> Array:
    column_of = np.full(entities, len(candidates), np.int32)
    for k in range(len(candidates) - 1, -1, -1):
        column_of[candidates[k]] = k
    return column_of


@cpu_kernel()
def _hide_cpu(
    scores: Array, candidates: Array, pairs: Array, bases: Array, also: Array, entities: int
) -> None:
    column_of = _first_columns(candidates, entities)
    for i in prange(len(scores)):
        start = stop = np.searchsorted(pairs, bases[i])
        while stop < len(pairs) and pairs[stop] < bases[i] + entities:
            stop += 1
        _hide_entities(scores[i], candidates, column_of, pairs[start:stop], bases[i])
        _hide_entities(scores[i], candidates, column_of, also[i], 0)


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
