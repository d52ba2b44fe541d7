"""Equations 3 to 9: from a query and its top N to a vector that scores every entity."""

import math

import torch
from torch import Tensor, nn

from kgcr.kernels.product import Linear
from kgcr.models import Candidates, Dot, Model, Scorer
from kgcr.records import SIDES, Side
from kgcr.rerank.attention.lists import TopLists
from kgcr.runs.folder import StoredRun
from kgcr.runs.results import Results
from kgcr.settings.schema import AttentionSettings

_ENTITY_LENGTH, _RELATION_LENGTH = 4.0, 1.0


def _at_mean_length(vectors: Tensor, length: float) -> Tensor:
    return vectors * (length / vectors.norm(dim=1).mean().clamp_min(1e-12))


class SelfAttention(nn.Module):
    """Equations 6 and 7. A head is ⌈dim / heads⌉ wide, so any number of heads fits any dim."""

    def __init__(self, dim: int, heads: int) -> None:
        super().__init__()
        self.heads, width = heads, heads * math.ceil(dim / heads)
        self.project = Linear(dim, 3 * width)
        self.mix = Linear(width, dim, bias=False)

    def forward(self, listed: Tensor) -> Tensor:
        projected = self.project(listed).relu().unflatten(-1, (3, self.heads, -1))
        query, key, value = (part.transpose(1, 2) for part in projected.unbind(2))
        # Torch's fused attention, and its softmax along the last axis, are built for long
        # sequences. On ten entries they take several times as long as this.
        logits = query @ key.mT / math.sqrt(listed.shape[-1])
        heads = logits.movedim(3, 0).softmax(dim=0).movedim(0, 3) @ value
        return self.mix(heads.transpose(1, 2).flatten(2))


class SideNetwork(nn.Module):
    """The network for tail queries, or the one for head queries."""

    def __init__(self, base: Model, side: Side, settings: AttentionSettings) -> None:
        super().__init__()
        entities, relations = base.entity_vectors(), base.relation_vectors()
        forward = torch.arange(len(relations) - base.inverse_offset, device=relations.device)
        # Every base is brought to one origin and scale, which the layers below could undo. Long
        # vectors, or a part that all share, switch off most ReLUs in the first steps; and Adam's
        # steps, whose size is fixed, soon erase what short ones know.
        entities = _at_mean_length(entities - entities.mean(0), _ENTITY_LENGTH)
        relations = _at_mean_length(relations[base.relation_rows(side, forward)], _RELATION_LENGTH)
        self.entities, self.relations = (
            nn.Parameter(table.clone(memory_format=torch.contiguous_format), settings.fine_tune)
            for table in (entities, relations)
        )
        dim, query_dim = entities.shape[1], entities.shape[1] + relations.shape[1]
        self.self_attention = (
            SelfAttention(dim, settings.heads) if settings.heads else nn.Identity()
        )
        # g of equation 5 has one hidden layer. Its query part is computed once for the N entries.
        self.g_query, self.g_listed = Linear(query_dim, dim), Linear(dim, dim, bias=False)
        self.g_out = nn.Linear(dim, 1, bias=False)
        self.projection = Linear(query_dim + dim, dim)
        # Nearly every label is 0. Without a logit that says so from the start, the first steps
        # say it by switching off every ReLU, for good. No rank depends on a constant.
        self.prior_logit = -math.log(len(entities))

    def forward(self, anchor: Tensor, relation: Tensor, listed: Tensor) -> Tensor:
        """(batch, dim), (batch, relation dim) and (batch, N, dim) → (batch, dim)."""
        query = torch.cat([anchor, relation], dim=1)
        listed = self.self_attention(listed)
        hidden = (self.g_listed(listed) + self.g_query(query)[:, None]).relu_()
        attention = self.g_out(hidden).softmax(dim=1)
        combined = (attention * listed).sum(1)
        return self.projection(torch.cat([query, combined], dim=1)).relu()


class AttentionReranker(nn.Module):
    """A network for each side, over one base model."""

    def __init__(self, base: StoredRun, settings: AttentionSettings) -> None:
        super().__init__()
        self.base = base
        self.lists = TopLists(base, settings.top, settings.hide_known)
        self.networks = {side: SideNetwork(base.model, side, settings) for side in SIDES}
        for side, network in self.networks.items():
            self.add_module(side, network)

    def scorer(self) -> Scorer:
        candidates = {side: Candidates(self.networks[side].entities.detach()) for side in SIDES}

        @torch.no_grad()
        def scores(side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
            network, listed = self.networks[side], self.lists(side, anchors, relations)
            entities = network.entities
            query = network(entities[anchors], network.relations[relations], entities[listed])
            return candidates[side].scored_by(Dot(query))

        return scores

    def results(self) -> Results:
        return Results.of(self.scorer(), self.base.graph, self.base.device)
