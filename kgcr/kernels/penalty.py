"""The gradient of the N3 regulariser, Σ|z|³. Autograd would take ten times as long."""

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels.jit import Array, Real, cpu_kernel, subroutine


def add_cubic_gradient(grad: Tensor, rows: Tensor, complex_width: int, weight: float) -> None:
    """Add it to `grad`. The first `complex_width` coordinates of a row pair up as complex z."""
    add = _add_cpu if rows.is_cpu else _add_anywhere
    add(grad, rows.detach(), complex_width, np.float32(3 * weight))


def _add_anywhere(grad: Tensor, rows: Tensor, complex_width: int, factor: Real) -> None:
    sizes = rows.abs()
    pairs = sizes[:, :complex_width].unflatten(1, (complex_width // 2, 2))
    pairs.copy_(torch.linalg.vector_norm(pairs, dim=2, keepdim=True))
    grad.addcmul_(rows, sizes, value=factor)


@subroutine()
def _add_row(grad: Array, row: Array, complex_width: int, factor: Real) -> None:
    for j in range(complex_width // 2):
        real, imaginary = row[2 * j], row[2 * j + 1]
        pull = factor * np.sqrt(real * real + imaginary * imaginary)
        grad[2 * j] += pull * real
        grad[2 * j + 1] += pull * imaginary
    grad, row = grad[complex_width:], row[complex_width:]
    for j in range(len(row)):
        grad[j] += factor * abs(row[j]) * row[j]


@cpu_kernel()
def _add_cpu(grad: Array, rows: Array, complex_width: int, factor: Real) -> None:
    for i in prange(len(rows)):
        _add_row(grad[i], rows[i], complex_width, factor)
