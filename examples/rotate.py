"""RotatE (Sun et al., 2019): a relation turns each complex coordinate of the head."""

import torch

from kgcr.models import Formula, Model, as_complex, as_real


def minus_moduli(query, candidate):
    """A sum of complex moduli is no dot, L1 or L2, so the comparator is a `Formula`."""
    return -as_complex(query - candidate).abs().sum(-1)


class RotatE(Model):
    dim_multiple = 2
    relation_size = 0.5  # one angle for each complex number
    angle_unit: float = 10.0  # annotated, so it is a hyperparameter

    def setup(self):
        self.relations.uniform_(-torch.pi / self.angle_unit, torch.pi / self.angle_unit)

    def tail_query(self, head, relation):
        turn = torch.polar(torch.ones_like(relation), relation * self.angle_unit)
        return Formula(minus_moduli, as_real(as_complex(head) * turn))
