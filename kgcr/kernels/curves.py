"""Weighted sums of a curve over rows of scores, and their gradients, in one pass each on a CPU.

    total[i] = Σₖ weights[k] · f((scores[i, k] − origins[i]) / width)

Written as torch operations, that sum and its gradient walk the scores eight times.
"""

import math
from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels.jit import Array, Real, cpu_kernel, load, store, subroutine

_SHAPES = ("hinge", "sigmoid", "softplus", "exp")
_HINGE, _SIGMOID, _SOFTPLUS, _EXP = range(len(_SHAPES))
_ZERO, _ONE, _TWO = np.float32(0), np.float32(1), np.float32(2)
# Numba would call libm for each number. These series vectorise, and are as exact as float32.
_LOG2_E = np.float32(math.log2(math.e))
_EXP2_SERIES = tuple(np.float32(math.log(2) ** n / math.factorial(n)) for n in range(6, -1, -1))
_ATANH_SERIES = tuple(np.float32(1 / n) for n in range(13, 0, -2))
# Below this an exponential counts as zero, which keeps slow denormals out of the gradients.
_LEAST_EXPONENT = np.float32(-50)


def curve_sums(
    shape: str, scores: Tensor, origins: Tensor, width: float, weights: Tensor
) -> Tensor:
    """(batch,) totals of float32 or bfloat16 scores. For `exp`, no score may pass its origin."""
    return _CurveSums.apply(_SHAPES.index(shape), scores, origins, np.float32(1 / width), weights)


class _CurveSums(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, shape: int, scores: Tensor, origins: Tensor, steepness: Real, weights: Tensor
    ) -> Tensor:
        inputs = scores.contiguous(), origins.contiguous(), weights
        ctx.curve = shape, steepness
        ctx.save_for_backward(*inputs)
        totals = origins.new_empty(len(origins))
        _forward(*ctx.curve, *inputs, totals)
        return totals

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        scores, origins, weights = ctx.saved_tensors
        d_scores, d_origins = torch.empty_like(scores), torch.empty_like(origins)
        _backward(*ctx.curve, scores, origins, weights, grad.contiguous(), d_scores, d_origins)
        return None, d_scores, d_origins, None, None


@subroutine(inline="always")
def _polynomial(coefficients: Any, x: Real) -> Real:
    a, b, c, d, e, f, g = coefficients
    return (((((a * x + b) * x + c) * x + d) * x + e) * x + f) * x + g


@subroutine(forceinline=True)
def _decay(x: Real) -> Real:
    """exp(−|x|), as a power of two times a series for the rest."""
    exponent = max(-abs(x), _LEAST_EXPONENT) * _LOG2_E
    whole = np.rint(exponent)
    power = np.int32((np.int32(whole) + 127) << 23).view(np.float32)
    value = power * _polynomial(_EXP2_SERIES, exponent - whole)
    return _ZERO if -abs(x) < _LEAST_EXPONENT else value


@subroutine(forceinline=True)
def _value_and_slope(shape: int, x: Real) -> tuple[Real, Real]:
    if shape == _HINGE:
        return (_ZERO, _ZERO) if x <= 0 else (x, _ONE)
    decay = _decay(x)
    if shape == _EXP:
        return decay, decay
    larger = _ONE / (_ONE + decay)
    sigmoid = larger if x > 0 else decay * larger
    if shape == _SIGMOID:
        return sigmoid, decay * larger * larger
    z = decay / (_TWO + decay)  # ln(1 + y) = 2 atanh(y / (2 + y))
    return max(x, _ZERO) + _TWO * z * _polynomial(_ATANH_SERIES, z * z), sigmoid


@subroutine(reorder=True)
def _row_total(shape: int, steepness: Real, row: Array, origin: Real, weights: Array) -> Real:
    total = _ZERO
    for k in range(len(row)):
        total += weights[k] * _value_and_slope(shape, (load(row, k) - origin) * steepness)[0]
    return total


@subroutine(reorder=True)
def _row_gradient(
    shape: int, steepness: Real, row: Array, origin: Real, weights: Array, by: Real, out: Array
) -> Real:
    total = _ZERO
    for k in range(len(row)):
        slope = _value_and_slope(shape, (load(row, k) - origin) * steepness)[1]
        pull = by * weights[k] * slope
        store(out, k, pull)
        total += pull
    return total


@cpu_kernel(reorder=True)
def _forward(
    shape: int, steepness: Real, scores: Array, origins: Array, weights: Array, totals: Array
) -> None:
    for i in prange(len(scores)):
        totals[i] = _row_total(shape, steepness, scores[i], origins[i], weights)


@cpu_kernel(reorder=True)
def _backward(
    shape: int,
    steepness: Real,
    scores: Array,
    origins: Array,
    weights: Array,
    grad: Array,
    d_scores: Array,
    d_origins: Array,
) -> None:
    for i in prange(len(scores)):
        by, out = grad[i] * steepness, d_scores[i]
        d_origins[i] = -_row_gradient(shape, steepness, scores[i], origins[i], weights, by, out)
