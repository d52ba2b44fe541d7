"""The few highest entries of long rows."""

import torch
from numba import prange
from torch import Tensor

from kgcr.kernels import wants_cpu_kernel
from kgcr.kernels.jit import Array, cpu_kernel, subroutine

_BLOCK = 64
_LONGEST_INSERTION = 256  # beyond this many, torch's selection beats insertion into a sorted list


def top_of_rows(scores: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """`scores.topk(count)`, several times sooner on a CPU."""
    if not wants_cpu_kernel(scores) or count > _LONGEST_INSERTION:
        return scores.topk(count)
    values = scores.new_empty(len(scores), count)
    columns = torch.empty_like(values, dtype=torch.int64)
    _top_cpu(scores, values, columns)
    return values, columns


@subroutine()
def _insert(values: Array, columns: Array, at: int, value: float, column: int) -> None:
    while at > 0 and values[at - 1] < value:
        values[at], columns[at] = values[at - 1], columns[at - 1]
        at -= 1
    values[at], columns[at] = value, column


@subroutine()
def _top_of_row(row: Array, values: Array, columns: Array) -> None:
    last = len(values) - 1
    for k in range(last + 1):
        _insert(values, columns, k, row[k], k)
    for start in range(last + 1, len(row), _BLOCK):
        # Most blocks hold nothing good enough, and this test of a whole block vectorises.
        block, lowest, promising = row[start : start + _BLOCK], values[last], False
        for k in range(len(block)):
            promising |= block[k] > lowest
        for k in range(len(block) if promising else 0):
            if block[k] > values[last]:
                _insert(values, columns, last, block[k], start + k)


@cpu_kernel()
def _top_cpu(scores: Array, values: Array, columns: Array) -> None:
    for i in prange(len(scores)):
        _top_of_row(scores[i], values[i], columns[i])
