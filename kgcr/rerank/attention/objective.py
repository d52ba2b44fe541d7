"""Equation 10: binary cross-entropy over all entities, against all of a query's answers."""

import torch
from torch import Tensor
from torch.nn.functional import softplus

from kgcr.kernels.product import inner_products
from kgcr.losses import Curve
from kgcr.ranking import KnownAnswers
from kgcr.records import Side
from kgcr.rerank.attention.network import AttentionReranker
from kgcr.runs.machine import require_memory
from kgcr.settings.schema import AttentionSettings
from kgcr.training.optimizers import Optimizer
from kgcr.training.sampling import CandidateSampler
from kgcr.training.sums import weighted_sums

_SAMPLED_ANSWERS = 4
_BY_DEGREE = 0.5


class AttentionObjective:
    """One example for each distinct training query of a side."""

    def __init__(
        self,
        reranker: AttentionReranker,
        side: Side,
        settings: AttentionSettings,
        bfloat16: bool = False,
    ) -> None:
        graph, device = reranker.base.graph, reranker.base.device
        self.module, self._bfloat16 = reranker.networks[side], bfloat16
        self._known = KnownAnswers(graph, [graph.train], device)
        self._keys, self._first_pairs, self._answer_counts = self._known.queries(side)
        self._listed = reranker.lists(side, *self._known.split_keys(self._keys))
        self._listed_is_right = self._known.contains(self._keys[:, None], self._listed)
        self._sampler = CandidateSampler(graph, settings.negatives, _BY_DEGREE, device)
        queries, width = min(settings.batch_size, len(self._keys)), self.module.entities.shape[1]
        # A step holds about six copies of its scores and of its listed vectors.
        require_memory(24 * queries * (self._sampler.count + reranker.lists.top * width), device)
        self.examples, self.examples_per_step = len(self._keys), settings.batch_size

    def backward(self, examples: Tensor, optimizer: Optimizer) -> Tensor:
        network, keys, listed = self.module, self._keys[examples], self._listed[examples]
        anchors, relations = self._known.split_keys(keys)

        def vectors(ids: Tensor) -> Tensor:
            return optimizer.rows(network.entities, ids.flatten()).unflatten(0, ids.shape)

        def logits(of: Tensor) -> Tensor:
            return (of * query[:, None]).sum(2) + network.prior_logit

        candidates, weights = self._sampler.draw()
        listed_vectors = vectors(listed)
        with torch.autocast("cpu", enabled=self._bfloat16):
            query = network(
                vectors(anchors), optimizer.rows(network.relations, relations), listed_vectors
            )
            shared = inner_products(query, vectors(candidates))
        query = query.float()
        if self._sampler.exact:
            shared = shared.float() + network.prior_logit
            labels = torch.zeros_like(shared)
            self._known.hide(labels, keys)
            total = softplus(torch.where(labels < 0, -shared, shared)).sum()
        else:
            # An unbiased estimate in three parts. The top N are the wrong answers that matter
            # most, so they are counted exactly; the other wrong answers and the right ones are
            # sampled.
            right = self._listed_is_right[examples]
            self._known.hide(shared, keys, candidates, also=listed)
            as_wrong = Curve("softplus", query.new_full([len(query), 1], -network.prior_logit))
            answers, answer_weights = self._sample_answers(examples)
            total = (
                softplus(logits(listed_vectors).masked_fill(right, -torch.inf)).sum()
                + weighted_sums(as_wrong, shared, weights).sum()
                + softplus(-logits(vectors(answers))).mean(1) @ answer_weights
            )
        # The gradient is that of the sum over entities. Adam is indifferent to the factor, except
        # that the gradients of the mean would be smaller than its epsilon.
        loss = total / len(examples)
        loss.backward()
        return loss.detach() / self._known.entities

    def _sample_answers(self, examples: Tensor) -> tuple[Tensor, Tensor]:
        """Answers spread evenly over each query's own, and how many it has."""
        counts, device = self._answer_counts[examples, None], examples.device
        offsets = torch.rand(len(examples), 1, device=device)
        spread = (torch.arange(_SAMPLED_ANSWERS, device=device) + offsets) / _SAMPLED_ANSWERS
        which = self._first_pairs[examples, None] + (spread * counts).long().minimum(counts - 1)
        return self._known.pairs[which] % self._known.entities, counts[:, 0].float()
