"""Models whose score is minus a distance. N(x) is x / ‖x‖₂, and ∘ multiplies coordinates."""

import math

import torch
from torch import Tensor
from torch.linalg import vecdot

from kgcr.errors import KgcrError
from kgcr.kernels.l1 import swap_pairs
from kgcr.models.base import Model
from kgcr.models.bilinear import as_real
from kgcr.models.comparators import L1, L2, Comparator, ShiftedL2, project, shift


def _shrunk(rows: Tensor, least_square: float) -> Tensor:
    return rows * vecdot(rows, rows).clamp(min=least_square).rsqrt()[:, None]


def unit(rows: Tensor) -> Tensor:
    """N(x) of each row."""
    return _shrunk(rows, 1e-24)


def in_unit_ball(rows: Tensor) -> Tensor:
    """N(x) of each row that is longer than 1."""
    return _shrunk(rows, 1.0)


class TransE(Model):
    """−‖N(h) + r − N(t)‖₁, or the squared L2 distance if `norm` is 2 (Bordes et al., 2013)."""

    norm: int = 1

    def setup(self) -> None:
        if self.norm not in (1, 2):
            raise KgcrError(f"TransE's norm is 1 or 2, not {self.norm}")

    def embed(self, entities: Tensor) -> Tensor:
        return unit(entities)

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return L1(head + relation) if self.norm == 1 else L2(head + relation)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        return self.tail_query(tail, -relation)


class TransH(Model):
    """−‖h⊥ + r − t⊥‖₂², where e⊥ = e − (w · e)w and w is a unit normal (Wang et al., 2014).

    A relation's row is (r, w). Entities are kept in the unit ball.
    """

    relation_size = 2

    def embed(self, entities: Tensor) -> Tensor:
        return in_unit_ball(entities)

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return self._translated(head, relation, +1)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        return self._translated(tail, relation, -1)

    def _translated(self, anchor: Tensor, relation: Tensor, sign: int) -> Comparator:
        translation, normal = relation.chunk(2, dim=1)
        normal = unit(normal)
        return L2(project(anchor, normal).add(translation, alpha=sign), normal)

    def relation_vectors(self) -> Tensor:
        return self.relations[:, : self.dim]


class TransD(Model):
    """−‖h⊥ + r − t⊥‖₂², where e⊥ = e + (eₚ · e)rₚ (Ji et al., 2015).

    Rows are (e, eₚ) and (r, rₚ), so each vector has dim / 2 reals. e is kept in the unit ball.
    """

    dim_multiple = 2

    def embed(self, entities: Tensor) -> Tensor:
        vector, projector = entities.chunk(2, dim=1)
        vector = in_unit_ball(vector)
        return torch.column_stack([vector, vecdot(projector, vector)])

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        translation, direction = relation.chunk(2, dim=1)
        return ShiftedL2(shift(head, direction) + translation, direction)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        translation, direction = relation.chunk(2, dim=1)
        return ShiftedL2(shift(tail, direction) - translation, direction)

    def entity_vectors(self) -> Tensor:
        return super().entity_vectors()[:, :-1]

    def relation_vectors(self) -> Tensor:
        return self.relations[:, : self.dim // 2]


class PairRE(Model):
    """−‖N(h) ∘ rᴴ − N(t) ∘ rᵀ‖₁ (Chao et al., 2021). A relation's row is (rᴴ, rᵀ)."""

    relation_size = 2
    # Where all entities start. A mean that they share lets the scales act as a translation.
    entity_mean: float = 0.0
    scale_spread: float = 0.3

    def setup(self) -> None:
        self.entities.add_(self.entity_mean)
        self.relations.normal_(std=self.scale_spread)

    def embed(self, entities: Tensor) -> Tensor:
        return unit(entities)

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        of_head, of_tail = relation.chunk(2, dim=1)
        return L1(head * of_head, scale=of_tail)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        of_head, of_tail = relation.chunk(2, dim=1)
        return L1(tail * of_tail, scale=of_head)


class CompoundE(Model):
    """−‖N(h) − a ∘ (R(θ)N(t) + b)‖₁: rotate, translate and scale the tail (Ge et al., 2023).

    R(θ) turns each adjacent pair of coordinates. A relation's row is (a, b, θ / `angle_unit`).
    """

    dim_multiple = 2
    relation_size = 2.5
    # An angle must travel much further than a coordinate, at the same learning rate.
    angle_unit: float = 10.0
    angle_spread: float = 1.0  # initial angles are uniform in ±π times this
    initial_scale: float = 0.5

    def setup(self) -> None:
        scale, _, angle = self.relations.split(self.dim, dim=1)
        scale += self.initial_scale
        widest = math.pi * self.angle_spread / self.angle_unit
        angle.uniform_(-widest, widest)

    def embed(self, entities: Tensor) -> Tensor:
        return unit(entities)

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        offset, own, partner = self._affine(relation)
        return L1(head - offset, scale=own, cross=partner)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        offset, own, partner = self._affine(relation)
        return L1(offset + own * tail + partner * swap_pairs(tail))

    def _affine(self, relation: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The transform as a constant, and the factors of a coordinate and of its partner."""
        scale, translation, angle = relation.split(self.dim, dim=1)
        angle = angle * self.angle_unit
        cos, sin = angle.cos(), angle.sin()
        own, partner = as_real(torch.complex(cos, cos)), as_real(torch.complex(-sin, sin))
        return scale * translation, scale * own, scale * partner
