"""Comparators: how a batch of queries scores candidates. Higher is more plausible.

A model's formula ends in one of these. They hold all the heavy arithmetic, so a model that
uses one is fast without a kernel of its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import torch
from torch import Tensor
from torch.linalg import vecdot
from torch.utils.checkpoint import checkpoint

from kgcr.kernels.ends import end_scores
from kgcr.kernels.l1 import as_columns, l1_formula, l1_scores
from kgcr.kernels.product import inner_products


@dataclass
class Candidates:
    """(K, dim) vectors, and the layouts of them that comparators read, each made once."""

    vectors: Tensor

    def scored_by(self, queries: "Comparator") -> Tensor:
        """Scores to rank by: equal vectors tie exactly.

        A matrix product rounds its last few columns differently, which would break such ties.
        """
        scores = queries.against(self)
        twins, originals = self._twins
        if len(twins):
            scores[:, twins] = scores[:, originals]
        return scores

    @cached_property
    def _twins(self) -> tuple[Tensor, Tensor]:
        """The rows that repeat an earlier one, and that one."""
        checksums = self.vectors.contiguous().view(torch.int32).sum(1, dtype=torch.int32)
        _, group, sizes = checksums.unique(return_inverse=True, return_counts=True)
        [suspects] = (sizes[group] > 1).nonzero(as_tuple=True)
        group = self.vectors[suspects].unique(dim=0, return_inverse=True)[1]
        firsts = suspects.scatter_reduce(0, group, suspects, "amin", include_self=False)[group]
        return suspects[suspects != firsts], firsts[suspects != firsts]

    @cached_property
    def columns(self) -> Tensor:
        return as_columns(self.vectors)

    @cached_property
    def lifted(self) -> Tensor:
        """c → (c, ‖c‖², 1), in which a squared distance is an inner product."""
        c = self.vectors
        return torch.column_stack([c, vecdot(c, c), torch.ones_like(c[:, 0])])

    @cached_property
    def lifted_with_amount(self) -> Tensor:
        """(c, a) → (c, ‖c‖², 1, ac, a, a²): the same for a candidate shifted by the amount a."""
        c, amount = self.vectors[:, :-1], self.vectors[:, -1]
        return torch.column_stack([Candidates(c).lifted, amount[:, None] * c, amount, amount**2])


class Comparator(ABC):
    """A batch of queries, ready to score candidates."""

    # Whether training may round the inputs of `against` to bfloat16. A difference of large terms,
    # such as an expanded square, would lose too much.
    tolerates_rounding = False

    @abstractmethod
    def paired(self, vectors: Tensor) -> Tensor:
        """Score query i against vector i: (batch, dim) → (batch,). This is the definition."""

    @abstractmethod
    def against(self, candidates: Candidates) -> Tensor:
        """Score every query against every candidate: (batch, K)."""

    def against_ends(self, anchors: Tensor) -> tuple[Tensor, Tensor]:
        """Score a training batch against its answers and its anchors; see `kernels.ends`."""
        return self.paired(anchors.roll(len(anchors) // 2, dims=0)), self.paired(anchors)


@dataclass
class Dot(Comparator):
    """query · c"""

    tolerates_rounding = True
    query: Tensor

    def paired(self, vectors: Tensor) -> Tensor:
        return vecdot(self.query, vectors)

    def against(self, candidates: Candidates) -> Tensor:
        return inner_products(self.query, candidates.vectors)

    def against_ends(self, anchors: Tensor) -> tuple[Tensor, Tensor]:
        if not anchors.is_cpu:
            return super().against_ends(anchors)
        return end_scores(anchors, self.query, l1=False)


@dataclass
class L1(Comparator):
    """−‖query − scale ∘ c − cross ∘ c′‖₁, where c′ is c with adjacent coordinates swapped."""

    query: Tensor
    scale: Tensor | None = None
    cross: Tensor | None = None

    def paired(self, vectors: Tensor) -> Tensor:
        return l1_formula(self.query, self.scale, self.cross, vectors)

    def against(self, candidates: Candidates) -> Tensor:
        return l1_scores(self.query, self.scale, self.cross, candidates.columns)

    def against_ends(self, anchors: Tensor) -> tuple[Tensor, Tensor]:
        if not anchors.is_cpu:
            return super().against_ends(anchors)
        return end_scores(anchors, self.query, self.scale, self.cross, l1=True)


@dataclass
class L2(Comparator):
    """−‖query − c‖₂². With a unit `normal`, c is first projected onto that hyperplane."""

    query: Tensor
    normal: Tensor | None = None

    def paired(self, vectors: Tensor) -> Tensor:
        gap = self.query - project(vectors, self.normal)
        return -vecdot(gap, gap)

    def against(self, candidates: Candidates) -> Tensor:
        query = self.query
        lifted = _lift(project(query, self.normal), vecdot(query, query))
        scores = inner_products(lifted, candidates.lifted)
        if self.normal is None:
            return scores
        removed = inner_products(self.normal, candidates.vectors)
        return scores.addcmul_(removed, removed)  # projection shortens ‖c‖² by (normal · c)²


@dataclass
class ShiftedL2(Comparator):
    """−‖query − (c + a · direction)‖₂², where a candidate is (c, a): its amount comes last."""

    query: Tensor
    direction: Tensor

    def paired(self, vectors: Tensor) -> Tensor:
        return L2(self.query).paired(shift(vectors, self.direction))

    def against(self, candidates: Candidates) -> Tensor:
        query, direction = self.query, self.direction
        parts = (
            _lift(query, vecdot(query, query)),
            -2 * direction,
            2 * vecdot(query, direction),
            -vecdot(direction, direction),
        )
        return inner_products(torch.column_stack(parts), candidates.lifted_with_amount)


class Formula(Comparator):
    """`score(*terms, c)` for any function that broadcasts and reduces the last axis.

    Each term has one row for each query. This is for models that fit no other comparator. It
    works through the candidates in blocks, so memory is bounded, but it is many times slower.
    """

    _BLOCK_ON_CPU, _BLOCK_ON_GPU = 1 << 21, 1 << 26  # numbers in one batch × block × dim tensor

    def __init__(self, score: Callable[..., Tensor], *terms: Tensor) -> None:
        self.score, self.terms = score, terms

    def paired(self, vectors: Tensor) -> Tensor:
        return self.score(*self.terms, vectors)

    def against(self, candidates: Candidates) -> Tensor:
        vectors, terms = candidates.vectors, [term[:, None] for term in self.terms]
        numbers = self._BLOCK_ON_CPU if vectors.is_cpu else self._BLOCK_ON_GPU
        blocks = vectors.split(max(1, numbers // (len(terms[0]) * vectors.shape[1])))
        # Each block is computed again for its gradient. Saving the generator's state for that
        # would break a CUDA graph, so `score` must draw no random numbers.
        score = partial(checkpoint, self.score, use_reentrant=False, preserve_rng_state=False)
        return torch.cat([score(*terms, block[None]) for block in blocks], dim=1)


def project(vectors: Tensor, normal: Tensor | None) -> Tensor:
    """Project each row onto the hyperplane of its unit normal."""
    if normal is None:
        return vectors
    return torch.addcmul(vectors, vecdot(vectors, normal)[:, None], normal, value=-1)


def shift(vectors: Tensor, direction: Tensor) -> Tensor:
    """(c, a) → c + a · direction"""
    return torch.addcmul(vectors[:, :-1], vectors[:, -1:], direction)


def _lift(query: Tensor, square: Tensor) -> Tensor:
    return torch.column_stack([2 * query, -torch.ones_like(square), -square])
