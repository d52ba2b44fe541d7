"""The CRR loss for PyKEEN. Needs the `pykeen` extra.

pipeline(dataset="UMLS", model="ComplEx", loss=kgcr.pykeen.CRRLoss(rho=2, tau=1))
"""

from typing import Any, ClassVar

import torch
from pykeen.losses import SetwiseLoss, prepare_negative_scores_for_softmax
from torch import Tensor

from kgcr.losses import CRR


class CRRLoss(SetwiseLoss):  # type: ignore[misc]
    """Works with sampled negatives (sLCWA), filtered or not, and with all entities (LCWA)."""

    hpo_default: ClassVar[dict[str, Any]] = {
        "rho": {"type": float, "low": 0.0, "high": 4.0},
        "tau": {"type": float, "low": 0.01, "high": 5.0, "log": True},
    }

    def __init__(self, rho: float = CRR.rho, tau: float = CRR.tau) -> None:
        super().__init__()
        self.crr = CRR(rho=rho, tau=tau)

    def process_slcwa_scores(
        self,
        positive_scores: Tensor,
        negative_scores: Tensor,
        label_smoothing: float | None = None,
        batch_filter: Tensor | None = None,
        num_entities: int | None = None,
        **weights: Tensor | None,
    ) -> Tensor:
        _refuse(label_smoothing, weights)
        negatives = prepare_negative_scores_for_softmax(
            batch_filter=batch_filter, negative_scores=negative_scores, no_inf_rows=False
        )
        positive = positive_scores.flatten()
        return self.crr(positive, negatives.view(len(positive), -1), num_entities)

    def process_lcwa_scores(
        self,
        predictions: Tensor,
        labels: Tensor,
        label_smoothing: float | None = None,
        num_entities: int | None = None,
        **weights: Tensor | None,
    ) -> Tensor:
        _refuse(label_smoothing, weights)
        queries, answers = labels.nonzero().T
        negatives = predictions.masked_fill(labels != 0, -torch.inf)
        return self.crr(predictions[queries, answers], negatives[queries])


def _refuse(label_smoothing: float | None, weights: dict[str, Tensor | None]) -> None:
    if label_smoothing or any(weight is not None for weight in weights.values()):
        raise ValueError("CRR ranks one answer at a time: it takes no label smoothing or weights")
