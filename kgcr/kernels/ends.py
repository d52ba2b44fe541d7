"""Score each query against both ends of its own triple, and differentiate that, on a CPU.

A batch holds the tail queries of some triples and then their head queries, so row i of
`vectors` is the anchor of query i and the answer of the query half a batch away. As torch
operations these few scores cost a third of what all the shared candidates do.
"""

from typing import Any

import numpy as np
import torch
from numba import prange
from torch import Tensor

from kgcr.kernels.jit import Array, Real, cpu_kernel, subroutine
from kgcr.kernels.l1_cpu import gap


def end_scores(
    vectors: Tensor,
    query: Tensor,
    scale: Tensor | None = None,
    cross: Tensor | None = None,
    *,
    l1: bool,
) -> tuple[Tensor, Tensor]:
    """The scores of the answers and of the anchors: dot products, or as in `kernels.l1`."""
    if scale is None and cross is not None:
        scale = torch.ones_like(query)
    terms = (t if t is None else t.expand_as(vectors).contiguous() for t in (query, scale, cross))
    return _EndScores.apply(l1, vectors.contiguous(), *terms)


class _EndScores(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, l1: bool, vectors: Tensor, *terms: Tensor) -> tuple[Tensor, Tensor]:
        ctx.l1 = l1
        ctx.save_for_backward(vectors, *terms)
        answers, anchors = vectors.new_empty(len(vectors)), vectors.new_empty(len(vectors))
        _forward(l1, vectors, *terms, answers, anchors)
        return answers, anchors

    @staticmethod
    def backward(ctx: Any, of_answers: Tensor, of_anchors: Tensor) -> tuple[Tensor | None, ...]:
        vectors, *terms = ctx.saved_tensors
        given = sum(term is not None for term in terms)
        d_vectors, d_terms = torch.zeros_like(vectors), vectors.new_zeros(given, *vectors.shape)
        upstream = of_answers.contiguous(), of_anchors.contiguous()
        _backward(ctx.l1, vectors, *terms, *upstream, d_vectors, d_terms)
        return None, d_vectors, *d_terms, *[None] * (len(terms) - given)


@subroutine()
def _swapped(vector: Array) -> Array:
    swapped = np.empty_like(vector)
    for j in range(len(vector) // 2):
        swapped[2 * j], swapped[2 * j + 1] = vector[2 * j + 1], vector[2 * j]
    return swapped


@subroutine(reorder=True)
def _score(l1: bool, q: Array, scale: Array, cross: Array, i: int, c: Array) -> Real:
    total, partner = np.float32(0), c if cross is None else _swapped(c)
    for j in range(len(c)):
        total += -abs(gap(q, scale, cross, i, j, c[j], partner[j])) if l1 else q[i, j] * c[j]
    return total


@cpu_kernel(reorder=True)
def _forward(
    l1: bool, vectors: Array, q: Array, scale: Array, cross: Array, answers: Array, anchors: Array
) -> None:
    half = len(q) // 2
    for triple in prange(half):
        first = np.int64(triple)
        for i, other in ((first, first + half), (first + half, first)):
            answers[i] = _score(l1, q, scale, cross, i, vectors[other])
            anchors[i] = _score(l1, q, scale, cross, i, vectors[i])


@subroutine(forceinline=True)
def _add_product(total: Array, left: Array, right: Array) -> None:
    for j in range(len(total)):
        total[j] += left[j] * right[j]


@subroutine(forceinline=True)
def _add_multiple(total: Array, vector: Array, factor: Real) -> None:
    for j in range(len(total)):
        total[j] += factor * vector[j]


@subroutine()
def _add_l1_gradients(
    q: Array, scale: Array, cross: Array, i: int, c: Array, by: Real, d_terms: Array, d_c: Array
) -> None:
    pull, partner = np.empty_like(c), c if cross is None else _swapped(c)
    for j in range(len(c)):
        pull[j] = by if gap(q, scale, cross, i, j, c[j], partner[j]) > 0 else -by
    _add_multiple(d_terms[0, i], pull, np.float32(-1))
    if scale is None:
        _add_multiple(d_c, pull, np.float32(1))
    else:
        _add_product(d_terms[1, i], pull, c)
        _add_product(d_c, pull, scale[i])
    if cross is not None:
        _add_product(d_terms[2, i], pull, partner)
        _add_product(d_c, _swapped(pull), _swapped(cross[i]))


@cpu_kernel()
def _backward(
    l1: bool,
    vectors: Array,
    q: Array,
    scale: Array,
    cross: Array,
    of_answers: Array,
    of_anchors: Array,
    d_vectors: Array,
    d_terms: Array,
) -> None:
    half = len(q) // 2
    for triple in prange(half):  # no two threads share a triple, so none adds to another's row
        first = np.int64(triple)
        for i, other in ((first, first + half), (first + half, first)):
            for end, by in ((other, of_answers[i]), (i, of_anchors[i])):
                c, d_c = vectors[end], d_vectors[end]
                if l1:
                    _add_l1_gradients(q, scale, cross, i, c, by, d_terms, d_c)
                else:
                    _add_multiple(d_terms[0, i], c, by)
                    _add_multiple(d_c, q[i], by)
