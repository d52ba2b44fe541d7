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
def _gap(q: Array, scale: Array, cross: Array, i: int, j: int, own: float, partner: float) -> float:
    gap = q[i, j]
    if scale is None:
        return gap - own
    gap -= scale[i, j] * own
    if cross is not None:
        gap -= cross[i, j] * partner
    return gap


# Not reordered: every candidate's sum is rounded alike, so equal candidates tie exactly.
@subroutine()
def _score_tile(
    q: Array, scale: Array, cross: Array, columns: Array, i: int, start: int, out: Array
) -> None:
    tile = slice(start, start + _TILE)
    out[:] = 0
    for j in range(0, len(columns), 4):
        a, b = columns[j, tile], columns[j + 1, tile]
        c, d = columns[j + 2, tile], columns[j + 3, tile]
        for k in range(len(out)):
            out[k] -= (
                abs(_gap(q, scale, cross, i, j, a[k], b[k]))
                + abs(_gap(q, scale, cross, i, j + 1, b[k], a[k]))
                + abs(_gap(q, scale, cross, i, j + 2, c[k], d[k]))
                + abs(_gap(q, scale, cross, i, j + 3, d[k], c[k]))
            )


@cpu_kernel()
def forward(q: Array, scale: Array, cross: Array, columns: Array, scores: Array) -> None:
    for start in range(0, columns.shape[1], _TILE):
        for i in prange(len(q)):
            out = scores[i, start : start + _TILE]
            _score_tile(q, scale, cross, columns, np.int64(i), start, out)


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
            pull_a = g[k] if _gap(q, scale, cross, i, j, a[k], b[k]) > 0 else -g[k]
            pull_b = g[k] if _gap(q, scale, cross, i, j + 1, b[k], a[k]) > 0 else -g[k]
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
