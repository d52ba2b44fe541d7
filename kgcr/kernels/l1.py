"""Minus the L1 distance from each query to each candidate, with no batch × K × dim tensor.

    score[i, k] = −Σⱼ |query[i, j] − scale[i, j] · c[k, j] − cross[i, j] · c[k, j ^ 1]|

`scale` defaults to ones and `cross` to zeros. `j ^ 1` is the other coordinate of an adjacent
pair, so the two together can rotate the candidate.
"""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from kgcr.kernels import l1_cpu


def swap_pairs(vectors: Tensor) -> Tensor:
    """Exchange coordinates 2i and 2i + 1."""
    even, odd = vectors.unflatten(-1, (-1, 2)).unbind(-1)
    return torch.stack([odd, even], dim=-1).flatten(-2)


def l1_formula(
    query: Tensor, scale: Tensor | None, cross: Tensor | None, candidates: Tensor
) -> Tensor:
    """The formula as written, on tensors that broadcast."""
    gap = query - (candidates if scale is None else scale * candidates)
    if cross is not None:
        gap = gap - cross * swap_pairs(candidates)
    return -gap.abs().sum(-1)


def as_columns(candidates: Tensor) -> Tensor:
    """Lay (K, dim) candidates out as the kernels read them."""
    return _padded(candidates).T.contiguous()


def l1_scores(query: Tensor, scale: Tensor | None, cross: Tensor | None, columns: Tensor) -> Tensor:
    """(batch, K) scores from (batch, dim) terms and `as_columns(candidates)`."""
    if scale is None and cross is not None:
        scale = torch.ones_like(query)
    terms = (None if term is None else _padded(term) for term in (query, scale, cross))
    return _L1Scores.apply(l1_cpu, *terms, columns)


def _padded(vectors: Tensor) -> Tensor:
    """The kernels take four coordinates at a time; zeros add nothing to a distance."""
    missing = -vectors.shape[1] % 4
    return pad(vectors, (0, missing)) if missing else vectors.contiguous()


class _L1Scores(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        backend: ModuleType,
        query: Tensor,
        scale: Tensor | None,
        cross: Tensor | None,
        columns: Tensor,
    ) -> Tensor:
        ctx.backend = backend
        ctx.save_for_backward(query, scale, cross, columns)
        scores = query.new_empty(len(query), columns.shape[1])
        backend.forward(query, scale, cross, columns, scores)
        return scores

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        *terms, columns = ctx.saved_tensors
        given = sum(term is not None for term in terms)
        d_terms, d_columns = grad.new_zeros(given, *terms[0].shape), torch.zeros_like(columns)
        ctx.backend.backward(*terms, columns, grad.contiguous(), d_terms, d_columns)
        return None, *d_terms, *[None] * (len(terms) - given), d_columns
