"""L1 scores and their gradients on a CPU. `kernels.l1` has the formula and the shapes.

The innermost loops run along the candidates, so they vectorise. Numba compiles one version for
each combination of absent terms, with the branches on them removed.
"""

import numpy as np
from numba import prange

from kgcr.kernels.jit import Array, cpu_kernel, subroutine

_TILE = 512  # candidates whose coordinates stay in the cache while every query visits them
_QUERY_TILE = 128  # likewise, queries whose gradients stay there while every coordinate does


@subroutine()
def gap(q: Array, scale: Array, cross: Array, i: int, j: int, own: float, partner: float) -> float:
    left = q[i, j]
    if scale is None:
        return left - own
    left -= scale[i, j] * own
    if cross is not None:
        left -= cross[i, j] * partner
    return left


# Not reordered: every candidate's sum is rounded alike, so equal candidates tie exactly.
@subroutine()
def _score_tile(
    q: Array, scale: Array, cross: Array, columns: Array, first: int, start: int, scores: Array
) -> None:
    """Two queries at once, which halves the reading of the candidates."""
    count, second = min(_TILE, columns.shape[1] - start), min(first + 1, len(q) - 1)
    distances = np.zeros((2, _TILE), scores.dtype)
    for j in range(0, len(columns), 4):
        a, b = columns[j, start:], columns[j + 1, start:]
        c, d = columns[j + 2, start:], columns[j + 3, start:]
        for k in range(count):
            distances[0, k] += _of_four(q, scale, cross, first, j, a[k], b[k], c[k], d[k])
            distances[1, k] += _of_four(q, scale, cross, second, j, a[k], b[k], c[k], d[k])
    for n, i in enumerate((first, second)):
        out = scores[i, start:]
        for k in range(count):
            out[k] = -distances[n, k]


@subroutine(forceinline=True)
def _of_four(
    q: Array, scale: Array, cross: Array, i: int, j: int, a: float, b: float, c: float, d: float
) -> float:
    return (
        abs(gap(q, scale, cross, i, j, a, b))
        + abs(gap(q, scale, cross, i, j + 1, b, a))
        + abs(gap(q, scale, cross, i, j + 2, c, d))
        + abs(gap(q, scale, cross, i, j + 3, d, c))
    )


@cpu_kernel()
def forward(q: Array, scale: Array, cross: Array, columns: Array, scores: Array) -> None:
    for start in range(0, columns.shape[1], _TILE):
        for pair in prange((len(q) + 1) // 2):
            _score_tile(q, scale, cross, columns, 2 * np.int64(pair), start, scores)


@subroutine(reorder=True)
def _pair_gradients(
    q: Array,
    scale: Array,
    cross: Array,
    columns: Array,
    grad: Array,
    queries: range,
    j: int,
    start: int,
    d_terms: Array,
    d_columns: Array,
) -> None:
    """Add what some queries and one tile of candidates contribute at coordinates j and j + 1."""
    count = min(_TILE, columns.shape[1] - start)
    a, b = columns[j, start:], columns[j + 1, start:]
    # A fresh array cannot overlap the others, which spares the loop a test for that.
    d_pair = np.zeros((2, _TILE), grad.dtype)
    for i in queries:
        g = grad[i, start:]
        q_a = q_b = scale_a = scale_b = cross_a = cross_b = np.float32(0)
        for k in range(count):
            pull_a = g[k] if gap(q, scale, cross, i, j, a[k], b[k]) > 0 else -g[k]
            pull_b = g[k] if gap(q, scale, cross, i, j + 1, b[k], a[k]) > 0 else -g[k]
            q_a -= pull_a
            q_b -= pull_b
            on_a, on_b = pull_a, pull_b
            if scale is not None:
                scale_a += pull_a * a[k]
                scale_b += pull_b * b[k]
                on_a *= scale[i, j]
                on_b *= scale[i, j + 1]
            if cross is not None:
                cross_a += pull_a * b[k]
                cross_b += pull_b * a[k]
                on_a += pull_b * cross[i, j + 1]
                on_b += pull_a * cross[i, j]
            d_pair[0, k] += on_a
            d_pair[1, k] += on_b
        d_terms[0, i, j] += q_a
        d_terms[0, i, j + 1] += q_b
        if scale is not None:
            d_terms[1, i, j] += scale_a
            d_terms[1, i, j + 1] += scale_b
        if cross is not None:
            d_terms[2, i, j] += cross_a
            d_terms[2, i, j + 1] += cross_b
    for coordinate in range(2):
        total = d_columns[j + coordinate, start:]
        for k in range(count):
            total[k] += d_pair[coordinate, k]


@cpu_kernel(reorder=True)
def backward(
    q: Array,
    scale: Array,
    cross: Array,
    columns: Array,
    grad: Array,
    d_terms: Array,
    d_columns: Array,
) -> None:
    for start in range(0, columns.shape[1], _TILE):
        for first in range(0, len(q), _QUERY_TILE):
            # Threads split the coordinates, so no two add to one number and sums are reproducible.
            for pair in prange(len(columns) // 2):
                some, j = range(first, min(first + _QUERY_TILE, len(q))), 2 * np.int64(pair)
                _pair_gradients(q, scale, cross, columns, grad, some, j, start, d_terms, d_columns)
