"""One step of training a model: score a batch against shared candidates, and backpropagate."""

import math
from functools import reduce
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad

from kgcr.data.graph import Graph
from kgcr.kernels.penalty import add_cubic_gradient
from kgcr.losses import Loss
from kgcr.models import Candidates, Comparator, Model
from kgcr.ranking import KnownAnswers, Queries, most_scores
from kgcr.records import SIDES
from kgcr.settings.schema import TrainSettings
from kgcr.training.optimizers import Optimizer
from kgcr.training.sampling import CandidateSampler, Dropout
from kgcr.training.sums import each_loss


class _Shared(NamedTuple):
    """The candidates of a step."""

    ids: Tensor
    rows: Tensor
    weights: Tensor  # in the loss's sum


class ModelObjective:
    """Asks each training triple for its tail and for its head."""

    def __init__(
        self, model: Model, loss: Loss, graph: Graph, settings: TrainSettings, bfloat16: bool
    ) -> None:
        device = model.entities.device
        self.module, self._loss, self._settings = model, loss, settings
        self._bfloat16 = bfloat16
        self._triples = torch.from_numpy(graph.train).to(device)
        self.examples, self.examples_per_step = len(graph.train), (settings.batch_size + 1) // 2
        self._known = KnownAnswers(graph, [graph.train] if settings.mask_known else [], device)
        # Whether each triple's tail query, and its head query, is answered by its own anchor.
        asked = [(side, Queries.of(self._triples, side)) for side in SIDES]
        self._anchor_is_right = torch.column_stack(
            [
                (q.anchors == q.answers)
                | self._known.contains(self._known.keys(side, q.anchors, q.relations), q.anchors)
                for side, q in asked
            ]
        )
        self._sampler = CandidateSampler(graph, settings.negatives, settings.by_degree, device)
        self._dropout = Dropout(settings.dropout, device)
        # The anchor is the hardest wrong answer for symmetric and translational relations. A sample
        # would rarely hold it, and a candidate's own dropout mask would blur it. So it has a column
        # of its own, at weight one, unless that would only repeat its place among the candidates.
        self._anchor_apart = not self._sampler.exact or settings.dropout > 0
        total = settings.sum_weight
        self._weight_scale = 1.0 if total == "entities" else total / len(graph.entities)
        self._triples_at_once = max(1, most_scores(device) // (2 * self._sampler.count))

    def backward(self, examples: Tensor, optimizer: Optimizer) -> Tensor:
        """Leave the gradients of the batch's mean loss with `optimizer`, and return that loss."""
        candidates, weights = self._sampler.draw()
        if self._anchor_apart:
            weights = pad(weights, (0, 1), value=1.0)
        shared = _Shared(
            candidates,
            optimizer.rows(self.module.entities, candidates),
            weights * self._weight_scale,
        )
        share, parts = 1 / (2 * len(examples)), math.ceil(len(examples) / self._triples_at_once)
        losses = (self._backward_part(p, shared, share, optimizer) for p in examples.chunk(parts))
        return reduce(torch.add, losses)

    def _backward_part(
        self, examples: Tensor, shared: _Shared, share: float, optimizer: Optimizer
    ) -> Tensor:
        # Tail queries come first and head queries second, so one half's anchors are the other's
        # answers and each entity is fetched once.
        model = self.module
        heads, relations, tails = self._triples.index_select(0, examples).unbind(1)
        anchors, answers = torch.cat([heads, tails]), torch.cat([tails, heads])
        directed = torch.cat([relations, relations + self._known.relations])
        keys = self._known.directed_keys(anchors, directed)
        entity_rows = optimizer.rows(model.entities, anchors)
        relation_rows = optimizer.rows(
            model.relations, directed if model.reciprocal else relations.repeat(2)
        )

        vectors = self._dropout(model.embed(entity_rows))
        candidates = Candidates(self._dropout(model.embed(shared.rows)))
        queries = self._queries(vectors, self._dropout(relation_rows))
        positive, own = queries.against_ends(vectors)
        with torch.autocast("cpu", enabled=self._bfloat16 and queries.tolerates_rounding):
            negatives = queries.against(candidates)
        if self._anchor_apart:
            anchor_is_right = self._anchor_is_right.index_select(0, examples).T.flatten()
            own = own.masked_fill(anchor_is_right, -torch.inf).to(negatives.dtype)
            negatives = torch.column_stack([negatives, own])
            self._known.hide(negatives, keys, shared.ids, torch.column_stack([anchors, answers]))
        else:
            self._known.hide(negatives, keys, also=answers[:, None])

        loss = each_loss(self._loss, positive, negatives, shared.weights).sum() * share
        loss.backward()
        self._regularize(entity_rows, 2 * share)  # once as an anchor and once as an answer
        self._regularize(relation_rows, share)
        return loss.detach()

    def _queries(self, anchors: Tensor, relations: Tensor) -> Comparator:
        if self.module.reciprocal:
            return self.module.tail_query(anchors, relations)
        (heads, tails), (forward, backward) = anchors.chunk(2), relations.chunk(2)
        return _Stacked(
            self.module.tail_query(heads, forward), self.module.head_query(tails, backward)
        )

    @torch.no_grad()
    def _regularize(self, rows: Tensor, share: float) -> None:
        """Add the gradient of Σ|x|³ or Σx²; autograd would take several times longer."""
        weight = self._settings.reg_weight * share
        if not weight or rows.grad is None:
            return
        if self._settings.regularizer == "n3":
            complex_width = int(self.module.complex_share * rows.shape[1])
            add_cubic_gradient(rows.grad, rows, complex_width, weight)
        else:
            rows.grad.add_(rows, alpha=2 * weight)


class _Stacked(Comparator):
    """Two equally long batches of queries as one."""

    def __init__(self, *halves: Comparator) -> None:
        self._halves = halves
        self.tolerates_rounding = all(half.tolerates_rounding for half in halves)

    def paired(self, vectors: Tensor) -> Tensor:
        return torch.cat([q.paired(v) for q, v in zip(self._halves, vectors.chunk(2), strict=True)])

    def against(self, candidates: Candidates) -> Tensor:
        return torch.cat([queries.against(candidates) for queries in self._halves])
