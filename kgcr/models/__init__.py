"""Embedding models. A new one subclasses `Model` and ends in a comparator."""

from kgcr.models.base import Model, Scorer
from kgcr.models.bilinear import Analogy, ComplEx, DistMult, SimplE, as_complex, as_real
from kgcr.models.comparators import L1, L2, Candidates, Comparator, Dot, Formula, ShiftedL2
from kgcr.models.distance import CompoundE, PairRE, TransD, TransE, TransH, unit

__all__ = [
    "L1",
    "L2",
    "Analogy",
    "Candidates",
    "Comparator",
    "ComplEx",
    "CompoundE",
    "DistMult",
    "Dot",
    "Formula",
    "Model",
    "PairRE",
    "Scorer",
    "ShiftedL2",
    "SimplE",
    "TransD",
    "TransE",
    "TransH",
    "as_complex",
    "as_real",
    "unit",
]
