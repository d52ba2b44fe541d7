"""L1 scores and their gradients on a GPU. `kernels.l1` has the formula and the shapes.

Each program owns a tile of one output and loops over the axis that is summed. Nothing is added
atomically, so the results are reproducible, and no more than a tile of gaps exists at a time.
"""

import torch
import triton
import triton.language as tl
from torch import Tensor

SCORE_TILE = {"QUERIES": 32, "CANDIDATES": 64}
GRADIENT_TILE = {"ROWS": 32, "PAIRS": 16}
LAUNCH = {"enable_fp_fusion": True}  # Triton warns unless told, as its default is to change
_PROGRAMS = 512  # long sums are cut into parts until there are about this many, to fill the GPU


@triton.jit
def _terms(q, scale, cross, at, mask, TERMS: tl.constexpr):  # type: ignore[no-untyped-def]
    """The query, scale and cross terms at some offsets; absent ones are 1 and 0."""
    query = tl.load(q + at, mask, other=0.0)
    own = tl.load(scale + at, mask, other=0.0) if TERMS > 1 else 1.0
    partner = tl.load(cross + at, mask, other=0.0) if TERMS > 2 else 0.0
    return query, own, partner


@triton.jit
def _gap(query, scale, cross, own, partner, TERMS: tl.constexpr):  # type: ignore[no-untyped-def]
    gap = query - scale * own
    if TERMS > 2:
        gap -= cross * partner
    return gap


@triton.jit
def score_kernel(  # type: ignore[no-untyped-def]
    q, scale, cross, columns, scores, batch, count, dim,
    TERMS: tl.constexpr, QUERIES: tl.constexpr, CANDIDATES: tl.constexpr,
):  # fmt: skip
    k = tl.program_id(0).to(tl.int64) * CANDIDATES + tl.arange(0, CANDIDATES)[None, :]
    i = tl.program_id(1).to(tl.int64) * QUERIES + tl.arange(0, QUERIES)[:, None]
    total = tl.zeros((QUERIES, CANDIDATES), tl.float32)
    column = columns + k
    for j in range(0, dim, 2):
        a = tl.load(column, k < count, other=0.0)
        b = tl.load(column + count, k < count, other=0.0)
        q_a, scale_a, cross_a = _terms(q, scale, cross, i * dim + j, i < batch, TERMS)
        q_b, scale_b, cross_b = _terms(q, scale, cross, i * dim + j + 1, i < batch, TERMS)
        total -= tl.abs(_gap(q_a, scale_a, cross_a, a, b, TERMS))
        total -= tl.abs(_gap(q_b, scale_b, cross_b, b, a, TERMS))
        column += 2 * count
    tl.store(scores + i * count + k, total, (i < batch) & (k < count))


@triton.jit
def query_gradient_kernel(  # type: ignore[no-untyped-def]
    q, scale, cross, columns, grad, parts, batch, count, dim, span,
    TERMS: tl.constexpr, ROWS: tl.constexpr, PAIRS: tl.constexpr,
):  # fmt: skip
    """Sum over one span of candidates, into (spans, TERMS, batch, dim) `parts`."""
    i = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS)[:, None]
    j = 2 * (tl.program_id(1).to(tl.int64) * PAIRS + tl.arange(0, PAIRS)[None, :])
    part, at, inside = tl.program_id(2), i * dim + j, (i < batch) & (j < dim)
    q_a, scale_a, cross_a = _terms(q, scale, cross, at, inside, TERMS)
    q_b, scale_b, cross_b = _terms(q, scale, cross, at + 1, inside, TERMS)
    zero = tl.zeros((ROWS, PAIRS), tl.float32)
    d_q_a, d_q_b, d_scale_a, d_scale_b, d_cross_a, d_cross_b = zero, zero, zero, zero, zero, zero
    for k in range(part * span, tl.minimum((part + 1) * span, count)):
        g = tl.load(grad + i * count + k, i < batch, other=0.0)
        a = tl.load(columns + j * count + k, j < dim, other=0.0)
        b = tl.load(columns + (j + 1) * count + k, j < dim, other=0.0)
        pull_a = tl.where(_gap(q_a, scale_a, cross_a, a, b, TERMS) > 0, g, -g)
        pull_b = tl.where(_gap(q_b, scale_b, cross_b, b, a, TERMS) > 0, g, -g)
        d_q_a -= pull_a
        d_q_b -= pull_b
        if TERMS > 1:
            d_scale_a += pull_a * a
            d_scale_b += pull_b * b
        if TERMS > 2:
            d_cross_a += pull_a * b
            d_cross_b += pull_b * a
    out = parts + part.to(tl.int64) * TERMS * batch * dim + at
    tl.store(out, d_q_a, inside)
    tl.store(out + 1, d_q_b, inside)
    if TERMS > 1:
        tl.store(out + batch * dim, d_scale_a, inside)
        tl.store(out + batch * dim + 1, d_scale_b, inside)
    if TERMS > 2:
        tl.store(out + 2 * batch * dim, d_cross_a, inside)
        tl.store(out + 2 * batch * dim + 1, d_cross_b, inside)


@triton.jit
def candidate_gradient_kernel(  # type: ignore[no-untyped-def]
    q, scale, cross, columns, grad, parts, batch, count, dim, span,
    TERMS: tl.constexpr, ROWS: tl.constexpr, PAIRS: tl.constexpr,
):  # fmt: skip
    """Sum over one span of queries, into (spans, dim, count) `parts`."""
    k = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS)[None, :]
    j = 2 * (tl.program_id(1).to(tl.int64) * PAIRS + tl.arange(0, PAIRS)[:, None])
    part, at, inside = tl.program_id(2), j * count + k, (k < count) & (j < dim)
    a = tl.load(columns + at, inside, other=0.0)
    b = tl.load(columns + at + count, inside, other=0.0)
    d_a = tl.zeros((PAIRS, ROWS), tl.float32)
    d_b = tl.zeros((PAIRS, ROWS), tl.float32)
    for i in range(part * span, tl.minimum((part + 1) * span, batch)):
        g = tl.load(grad + k + tl.cast(i, tl.int64) * count, k < count, other=0.0)
        q_a, scale_a, cross_a = _terms(q, scale, cross, i * dim + j, j < dim, TERMS)
        q_b, scale_b, cross_b = _terms(q, scale, cross, i * dim + j + 1, j < dim, TERMS)
        pull_a = tl.where(_gap(q_a, scale_a, cross_a, a, b, TERMS) > 0, g, -g)
        pull_b = tl.where(_gap(q_b, scale_b, cross_b, b, a, TERMS) > 0, g, -g)
        d_a += pull_a * scale_a
        d_b += pull_b * scale_b
        if TERMS > 2:
            d_a += pull_b * cross_b
            d_b += pull_a * cross_a
    out = parts + part.to(tl.int64) * dim * count + at
    tl.store(out, d_a, inside)
    tl.store(out + count, d_b, inside)


def _present(q: Tensor, scale: Tensor | None, cross: Tensor | None) -> tuple[list[Tensor], int]:
    """Three pointers, with the query standing in for absent terms, and how many are real."""
    terms = [term for term in (q, scale, cross) if term is not None]
    return [*terms, q, q][:3], len(terms)


def forward(
    q: Tensor, scale: Tensor | None, cross: Tensor | None, columns: Tensor, scores: Tensor
) -> None:
    (terms, given), (batch, count) = _present(q, scale, cross), scores.shape
    grid = triton.cdiv(count, SCORE_TILE["CANDIDATES"]), triton.cdiv(batch, SCORE_TILE["QUERIES"])
    sizes = batch, count, len(columns), given
    score_kernel[grid](*terms, columns, scores, *sizes, **SCORE_TILE, **LAUNCH)


def backward(
    q: Tensor,
    scale: Tensor | None,
    cross: Tensor | None,
    columns: Tensor,
    grad: Tensor,
    d_terms: Tensor,
    d_columns: Tensor,
) -> None:
    (terms, given), (batch, count), dim = _present(q, scale, cross), grad.shape, len(columns)
    for kernel, out, rows, summed in (
        (query_gradient_kernel, d_terms, batch, count),
        (candidate_gradient_kernel, d_columns, count, batch),
    ):
        tiles = (
            triton.cdiv(rows, GRADIENT_TILE["ROWS"]),
            triton.cdiv(dim, 2 * GRADIENT_TILE["PAIRS"]),
        )
        span = max(32, triton.cdiv(summed * tiles[0] * tiles[1], _PROGRAMS))
        parts = out.new_empty(triton.cdiv(summed, span), *out.shape)
        sizes = batch, count, dim, span, given
        kernel[(*tiles, len(parts))](
            *terms, columns, grad, parts, *sizes, **GRADIENT_TILE, **LAUNCH
        )
        torch.sum(parts, dim=0, out=out)
