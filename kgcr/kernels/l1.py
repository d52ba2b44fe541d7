"""Minus the L1 distance from each query to each candidate, with no batch × K × dim tensor.

    score[i, k] = −Σⱼ |query[i, j] − scale[i, j] · c[k, j] − cross[i, j] · c[k, j ^ 1]|

`scale` defaults to ones and `cross` to zeros. `j ^ 1` is the other coordinate of an adjacent
pair, so the two together can rotate the candidate.
"""

from functools import cache
from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from kgcr.errors import KgcrError
from kgcr.kernels import l1_cpu
lazy from kgcr.kernels import l1_triton  # Triton comes only with the CUDA builds of torch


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
    return scores_by(_backend(query.device), query, scale, cross, columns)


def scores_by(
    backend: ModuleType, query: Tensor, scale: Tensor | None, cross: Tensor | None, columns: Tensor
) -> Tensor:
    """`l1_scores` by the kernels of `l1_cpu` or of `l1_triton`."""
    if scale is None and cross is not None:
        scale = torch.ones_like(query)
    terms = (None if term is None else _padded(term) for term in (query, scale, cross))
    return _L1Scores.apply(backend, *terms, columns)


@cache
def _backend(device: torch.device) -> ModuleType:
    if device.type == "cpu":
        return l1_cpu
    check_backend(l1_triton, device)
    return l1_triton


def check_backend(backend: ModuleType, device: torch.device) -> None:
    """Stop the job unless the kernels' values and gradients are the formula's on a small input."""
    # Small integers: every sum is exact, and the halves keep each gap off the kink at zero.
    generator = torch.Generator().manual_seed(0)
    *terms, candidates, grad = (
        torch.randint(-3, 4, shape, generator=generator).float().to(device)
        for shape in [(37, 6)] * 3 + [(70, 6), (37, 70)]
    )
    terms[0] += 0.5
    for given in (1, 2, 3):
        with torch.enable_grad():
            inputs = [tensor.requires_grad_() for tensor in (*terms[:given], candidates)]
            scale, cross = [*terms[1:given], None, None][:2]
            fast = scores_by(backend, terms[0], scale, cross, as_columns(candidates))
            by_query = [None if term is None else term[:, None] for term in (scale, cross)]
            plain = l1_formula(terms[0][:, None], by_query[0], by_query[1], candidates)
            ours, exact = ([s, *torch.autograd.grad(s, inputs, grad)] for s in (fast, plain))
        if not all(map(torch.equal, ours, exact, strict=True)):
            raise KgcrError(f"the L1 kernel disagrees with its formula on {device}; use the CPU")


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
