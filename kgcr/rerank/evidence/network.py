"""The correction: a small network over each candidate's features, with attention over the list."""

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from kgcr.kernels.product import Linear
from kgcr.losses import CRR
from kgcr.rerank.evidence.features import BASE_FEATURES, WIDTH, Shortlists
from kgcr.training.optimizers import Optimizer

_HIDDEN, _ATTENDED, _HEADS = 64, 32, 2


class Corrector(nn.Module):
    """Scores (queries, K) candidates. Untrained, it keeps the base's order."""

    mean: Tensor
    spread: Tensor

    def __init__(self, directed_relations: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(WIDTH))
        self.register_buffer("spread", torch.ones(WIDTH))
        self.relations = nn.Parameter(torch.zeros(directed_relations, _HIDDEN))
        self.read = Linear(WIDTH, _HIDDEN)
        self.attend = Linear(_HIDDEN, 3 * _ATTENDED)
        self.weigh = Linear(_HIDDEN + _ATTENDED, _HIDDEN)
        self.correction = nn.Parameter(torch.zeros(_HIDDEN))

    def standardise(self, lists: Shortlists) -> None:
        """Scale each feature by its spread in `lists`, so that any base model's scores fit."""
        sample = slice(None, None, max(1, len(lists.features) // 2000))
        features = lists.features[sample][lists.present[sample]].float()
        self.mean.copy_(features.mean(0))
        spread = features.std(0, correction=0)
        self.spread.copy_(torch.where(spread > 0, spread, 1))
        self.spread[BASE_FEATURES:].clamp_(min=0.2)  # a rare feature must not be blown up

    def forward(self, lists: Shortlists, relation_vectors: Tensor | None = None) -> Tensor:
        if relation_vectors is None:
            relation_vectors = self.relations[lists.relations]
        features = (lists.features - self.mean) / self.spread
        hidden = (self.read(features) + relation_vectors[:, None]).relu_()
        parts = self.attend(hidden).unflatten(2, (3, _HEADS, -1)).unbind(2)
        query, key, value = (part.transpose(1, 2) for part in parts)
        others = scaled_dot_product_attention(query, key, value, lists.present[:, None, None])
        hidden = self.weigh(torch.cat([hidden, others.transpose(1, 2).flatten(2)], dim=2)).relu()
        return features[..., 0] + hidden @ self.correction


class CorrectorObjective:
    """The CRR loss of each answer that its query's list holds, against the rest of that list."""

    def __init__(
        self, corrector: Corrector, lists: Shortlists, right: Tensor, batch_size: int
    ) -> None:
        """`right` marks the listed candidates that are answers to learn from."""
        self.module, self._lists, self._right = corrector, lists, right
        self._answers = right.nonzero()
        self.examples, self.examples_per_step = len(self._answers), batch_size
        self._loss = CRR(rho=1.0, tau=1.0)

    def backward(self, examples: Tensor, optimizer: Optimizer) -> Tensor:
        queries, slots = self._answers[examples].T
        lists = self._lists[queries]
        scores = self.module(lists, optimizer.rows(self.module.relations, lists.relations))
        positive = scores.gather(1, slots[:, None])[:, 0]
        negatives = scores.masked_fill(self._right[queries] | ~lists.present, -torch.inf)
        loss = self._loss.each(positive, negatives).mean()
        loss.backward()
        return loss.detach()
