"""An adaptive gradient step on the rows of a table that a batch used, and on no others."""

from typing import NamedTuple

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels.jit import Array, cpu_kernel, subroutine


class Moments(NamedTuple):
    """How gradients g are remembered; Adagrad and Adam differ only in these numbers.

    first ← momentum · first + (1 − momentum) · g
    second ← kept · second + added · g²
    weight ← weight − rate · first / (√second + epsilon)
    """

    momentum: float
    kept: float
    added: float
    epsilon: float


class RowState:
    """The optimiser's memory of one (rows, width) table."""

    def __init__(self, table: Tensor, moments: Moments) -> None:
        self.table, self.moments = table, moments
        self.first = torch.zeros_like(table) if moments.momentum else None
        self.second = torch.zeros_like(table)
        self._sums = None if table.is_cpu else torch.zeros_like(table)

    def step(self, rows: Tensor, grads: Tensor, rate: Tensor) -> None:
        """Apply `grads[i]` to row `rows[i]`. The gradients of a repeated row add up first."""
        if self._sums is None:
            numbers = np.array([rate.item(), *self.moments], dtype=np.float32)
            _step_cpu(self.table, self.first, self.second, rows, grads.contiguous(), numbers)
        else:
            self._step_anywhere(rows, grads, rate, self._sums)

    def _step_anywhere(self, rows: Tensor, grads: Tensor, rate: Tensor, sums: Tensor) -> None:
        # Finding the distinct rows would make the host wait for the device. Instead every copy
        # of a row computes the same new values, and writes them.
        momentum, kept, added, epsilon = self.moments
        first = grad = sums.index_add_(0, rows, grads)[rows]
        sums.index_fill_(0, rows, 0)
        if self.first is not None:
            first = self.first[rows].lerp_(grad, 1 - momentum)
            self.first.index_copy_(0, rows, first)
        second = self.second[rows].mul_(kept).addcmul_(grad, grad, value=added)
        self.second.index_copy_(0, rows, second)
        moved = self.table[rows].addcdiv_(first * rate, second.sqrt_().add_(epsilon), value=-1)
        self.table.index_copy_(0, rows, moved)


@subroutine()
def _step_row(
    table: Array, first: Array, second: Array, row: int, grad: Array, numbers: Array
) -> None:
    rate, momentum, kept, added, epsilon = numbers
    weights, squares = table[row], second[row]
    for j in range(len(grad)):
        direction = grad[j]
        squares[j] = square = kept * squares[j] + added * direction * direction
        if first is not None:
            direction += momentum * (first[row, j] - direction)
            first[row, j] = direction
        weights[j] -= rate * direction / (np.sqrt(square) + epsilon)


@subroutine()
def _merge_repeats(rows: Array, grads: Array) -> Array:
    """Add each repeat's gradient to that of the row's first use, and list the first uses."""
    buckets = 1 << int(np.log2(len(rows)) + 2)
    seen_at = np.full(buckets, -1, np.int32)
    firsts, count = np.empty(len(rows), np.int64), 0
    for i, row in enumerate(rows):
        bucket = (row * 2654435761 >> 7) & (buckets - 1)
        while seen_at[bucket] >= 0 and rows[seen_at[bucket]] != row:
            bucket = (bucket + 1) & (buckets - 1)
        if seen_at[bucket] < 0:
            seen_at[bucket] = firsts[count] = i
            count += 1
        else:
            total, repeat = grads[seen_at[bucket]], grads[i]
            for j in range(len(total)):
                total[j] += repeat[j]
    return firsts[:count]


@cpu_kernel()
def _step_cpu(
    table: Array, first: Array, second: Array, rows: Array, grads: Array, numbers: Array
) -> None:
    firsts = _merge_repeats(rows, grads)
    for n in prange(len(firsts)):
        _step_row(table, first, second, rows[firsts[n]], grads[firsts[n]], numbers)
