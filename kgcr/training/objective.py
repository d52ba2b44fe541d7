"""One step of training a model: score a batch against shared candidates, and backpropagate."""

import torch
from torch import Tensor

from kgcr.data.graph import Graph
from kgcr.losses import Loss
from kgcr.models import Candidates, Comparator, Model
from kgcr.ranking import KnownAnswers, Queries, most_scores
from kgcr.records import SIDES
from kgcr.settings.schema import TrainSettings
from kgcr.training.optimizers import Optimizer
from kgcr.training.sampling import CandidateSampler, Dropout


class ModelObjective:
    """Asks each training triple for its tail and for its head."""

    def __init__(self, model: Model, loss: Loss, graph: Graph, settings: TrainSettings) -> None:
        device = model.entities.device
        self.module, self._loss, self._settings = model, loss, settings
        self._triples = torch.from_numpy(graph.train).to(device)
        self.examples, self.examples_per_step = len(graph.train), (settings.batch_size + 1) // 2
        self._known = KnownAnswers(graph, [graph.train] if settings.mask_known else [], device)
        # Whether each triple's tail query, and its head query, is answered by its own anchor.
        asked = [(side, Queries.of(self._triples, side)) for side in SIDES]
        self._anchor_is_right = torch.stack(
            [
                (q.anchors == q.answers)
                | self._known.contains(self._known.keys(side, q.anchors, q.relations), q.anchors)
                for side, q in asked
            ]
        )
        self._sampler = CandidateSampler(graph, settings.negatives, settings.by_degree, device)
        self._dropout = Dropout(settings.dropout, device)
        total = settings.sum_weight
        self._weight_scale = 1.0 if total == "entities" else total / len(graph.entities)
        self._triples_at_once = max(1, most_scores(device) // (2 * self._sampler.count))

    def backward(self, examples: Tensor, optimizer: Optimizer) -> Tensor:
        """Leave the gradients of the batch's mean loss with `optimizer`, and return that loss."""
        candidates, weights = self._sampler.draw()
        stored = optimizer.rows(self.module.entities, candidates)
        weights = torch.cat([weights, weights.new_ones(1)]) * self._weight_scale
        share = 1 / (2 * len(examples))
        total = torch.zeros((), device=examples.device)
        for part in examples.split(self._triples_at_once):
            total += self._backward_part(part, candidates, stored, weights, share, optimizer)
        return total

    def _backward_part(
        self,
        examples: Tensor,
        candidates: Tensor,
        stored_candidates: Tensor,
        weights: Tensor,
        share: float,
        optimizer: Optimizer,
    ) -> Tensor:
        # Tail queries come first and head queries second, so one half's anchors are the other's
        # answers and each entity is fetched once.
        model, known, half = self.module, self._known, len(examples)
        heads, relations, tails = self._triples[examples].T
        anchors, answers = torch.cat([heads, tails]), torch.cat([tails, heads])
        keys = torch.cat(
            [known.keys("tail", heads, relations), known.keys("head", tails, relations)]
        )
        directed = torch.cat([relations, model.relation_rows("head", relations)])
        entity_rows = optimizer.rows(model.entities, anchors)
        relation_rows = optimizer.rows(model.relations, directed)

        vectors = self._dropout(model.embed(entity_rows))
        shared = Candidates(self._dropout(model.embed(stored_candidates)))
        queries = self._queries(vectors, self._dropout(relation_rows))
        positive = queries.paired(vectors.roll(half, dims=0))
        # The anchor is the hardest wrong answer for symmetric and translational relations, and
        # a sample would rarely hold it. So it is scored apart, in the last column, at weight one.
        anchor_is_right = self._anchor_is_right[:, examples].flatten()
        own = queries.paired(vectors).masked_fill(anchor_is_right, -torch.inf)
        negatives = torch.column_stack([queries.against(shared), own])
        known.hide(negatives, keys, candidates, also=torch.column_stack([anchors, answers]))

        loss = self._loss.each(positive, negatives, weights).sum() * share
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
            rows.grad.addcmul_(rows, self.module.moduli(rows), value=3 * weight)
        else:
            rows.grad.add_(rows, alpha=2 * weight)


class _Stacked(Comparator):
    """Two equally long batches of queries as one."""

    def __init__(self, *halves: Comparator) -> None:
        self._halves = halves

    def paired(self, vectors: Tensor) -> Tensor:
        return torch.cat([q.paired(v) for q, v in zip(self._halves, vectors.chunk(2), strict=True)])

    def against(self, candidates: Candidates) -> Tensor:
        return torch.cat([queries.against(candidates) for queries in self._halves])
