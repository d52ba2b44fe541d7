"""Models whose score is linear in the head, in the relation and in the tail.

⟨a, b, c⟩ is Σᵢ aᵢbᵢcᵢ. A complex number is stored as two adjacent reals.
"""

import torch
from torch import Tensor

from kgcr.models.base import Model
from kgcr.models.comparators import Comparator, Dot


def as_complex(reals: Tensor) -> Tensor:
    return torch.view_as_complex(reals.unflatten(-1, (-1, 2)))


def as_real(numbers: Tensor) -> Tensor:
    return torch.view_as_real(numbers).flatten(-2)


class DistMult(Model):
    """⟨h, r, t⟩ (Yang et al., 2015)."""

    # A relation that starts near zero turns all positive, and then ranks the anchor itself first.
    # A wide start keeps its signs mixed.
    relation_spread: float = 1.0

    def setup(self) -> None:
        self.relations.normal_(std=self.relation_spread)

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return Dot(head * relation)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        return Dot(tail * relation)


class ComplEx(Model):
    """Re⟨h, r, conj(t)⟩ over dim / 2 complex numbers (Trouillon et al., 2016)."""

    dim_multiple = 2
    complex_share = 1

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return Dot(as_real(as_complex(head) * as_complex(relation)))

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        return Dot(as_real(as_complex(tail) * as_complex(relation).conj()))


class Analogy(Model):
    """ComplEx on the first half of the coordinates, DistMult on the rest (Liu et al., 2017)."""

    dim_multiple = 4
    complex_share = 0.5

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        (paired, scalar), (turn, scale) = head.chunk(2, dim=1), relation.chunk(2, dim=1)
        return Dot(torch.cat([as_real(as_complex(paired) * as_complex(turn)), scalar * scale], 1))

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        turn, scale = relation.chunk(2, dim=1)
        back = as_real(as_complex(turn).conj_physical())
        return self.tail_query(tail, torch.cat([back, scale], dim=1))


class SimplE(Model):
    """½(⟨H(h), r, T(t)⟩ + ⟨H(t), r′, T(h)⟩) (Kazemi and Poole, 2018).

    An entity's row is (H, T), its vectors as a head and as a tail; a relation's is (r, r′).
    """

    dim_multiple = 2

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return Dot(self._swap_halves(head * relation) / 2)

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        return Dot(self._swap_halves(tail) * relation / 2)

    def _swap_halves(self, rows: Tensor) -> Tensor:
        return rows.roll(self.dim // 2, dims=1)
