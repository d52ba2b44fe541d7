"""Choose each query's candidates, and gather the evidence for them from train alone."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.linalg import vecdot

from kgcr.kernels.top import top_of_rows
from kgcr.models import unit
from kgcr.ranking import KnownAnswers
from kgcr.records import SIDES, Side
from kgcr.rerank.evidence import neighbours, paths
from kgcr.rerank.evidence.edges import Edges
from kgcr.rerank.evidence.walks import LONGEST
from kgcr.runs.folder import StoredRun
from kgcr.settings.schema import EvidenceSettings

BASE_FEATURES, _POPULARITY_FEATURES = 5, 5
WIDTH = (
    BASE_FEATURES
    + LONGEST * paths.FEATURES
    + 2 * neighbours.FEATURES
    + neighbours.LIKENESSES
    + 1
    + _POPULARITY_FEATURES
)
_PROPOSED_SHARE = 0.25  # of the list may go to candidates that paths find and the base misses
_LEAST_PROPOSAL = 0.01**2


@dataclass
class Shortlists:
    """For each query: its directed relation, K candidates and their features."""

    relations: Tensor
    entities: Tensor
    present: Tensor  # False where a small graph has too few candidates to fill the list
    features: Tensor  # (queries, K, WIDTH) halves; the first is the base score less the best

    def __getitem__(self, which: Tensor) -> "Shortlists":
        return Shortlists(*(tensor[which] for tensor in vars(self).values()))


@dataclass
class Witnesses:
    """The strongest evidence for each listed candidate, as confidences and edge numbers."""

    path_features: Tensor
    path_edges: Tensor
    fact_features: Tensor
    fact_edges: Tensor


class Evidence:
    """The graph is searched on the CPU, whichever device the model is on."""

    def __init__(
        self, base: StoredRun, settings: EvidenceSettings, rules: paths.Rules | None
    ) -> None:
        self._model, self._without = base.model, settings.without
        self._top = min(settings.top, len(base.graph.entities))
        self.known = KnownAnswers(base.graph, [base.graph.train], base.device)
        self.edges = Edges.of(base.graph)
        self.rules = rules or paths.mine_rules(self.edges)
        self._vectors = base.model.embed(base.model.entities)
        self._units = unit(base.model.entity_vectors()).cpu().contiguous()
        self._degrees = torch.from_numpy(np.log1p(base.graph.degrees)).float()

    def shortlist(
        self, side: Side, anchors: Tensor, relations: Tensor, scores: Tensor
    ) -> tuple[Shortlists, Witnesses]:
        """`scores` are the base's, over all entities, with training answers at −∞."""
        directed = relations + SIDES.index(side) * self.known.relations
        query = anchors.cpu(), directed.cpu()
        entities = self._candidates(*query, scores)
        listed_scores = scores.gather(1, entities)
        present = listed_scores > -torch.inf
        of_base = self._base_features(side, anchors, relations, entities, listed_scores, present)
        of_graph, witnesses = self._graph_features(*query, entities.cpu())
        features = torch.cat([of_base, of_graph.to(scores.device)], dim=2)
        features = features.masked_fill(~present[..., None], 0).clamp(-6e4, 6e4).half()
        return Shortlists(directed, entities, present, features), witnesses

    def _candidates(self, anchors: Tensor, relations: Tensor, scores: Tensor) -> Tensor:
        if "paths" in self._without:
            return top_of_rows(scores, self._top)[1]
        strength = torch.zeros(scores.shape)
        shortest = 2 if "any-edge" in self._without else 1
        paths.propose(self.edges, self.rules, anchors, relations, shortest, strength)
        strength = strength.to(scores.device)
        self.known.hide(strength, self._keys(anchors, relations).to(scores.device))
        strongest, proposed = top_of_rows(strength, max(1, int(_PROPOSED_SHARE * self._top)))
        # Lift the proposals for as long as it takes to pick the list.
        original = scores.gather(1, proposed)
        scores.scatter_(1, proposed, original.masked_fill(strongest > _LEAST_PROPOSAL, torch.inf))
        entities = top_of_rows(scores, self._top)[1]
        scores.scatter_(1, proposed, original)
        return entities

    def _keys(self, anchors: Tensor, directed: Tensor) -> Tensor:
        return self.known.keys("tail", anchors, directed)

    def _base_features(
        self,
        side: Side,
        anchors: Tensor,
        relations: Tensor,
        entities: Tensor,
        scores: Tensor,
        present: Tensor,
    ) -> Tensor:
        model, count = self._model, entities.shape[1]
        # The same triple asked from its other end; with reciprocal relations, a second opinion.
        other: Side = "head" if side == "tail" else "tail"
        relation = model.relations[model.relation_rows(other, relations)]
        backwards = model.query(
            other, self._vectors[entities.flatten()], relation.repeat_interleave(count, dim=0)
        ).paired(self._vectors[anchors].repeat_interleave(count, dim=0))
        backwards = backwards.view_as(scores).masked_fill(~present, -torch.inf)
        ahead = (scores[:, None, :] > scores[:, :, None]).sum(2)
        columns = (
            scores - scores.amax(1, keepdim=True),
            backwards - backwards.amax(1, keepdim=True),
            scores,
            ahead.log1p(),
            (entities == anchors[:, None]).float(),
        )
        return torch.stack(columns, dim=2)

    def _graph_features(
        self, anchors: Tensor, relations: Tensor, entities: Tensor
    ) -> tuple[Tensor, Witnesses]:
        edges, query, (count, top) = self.edges, (anchors, relations, entities), entities.shape
        found = Witnesses(
            torch.zeros(count, top, LONGEST, paths.FEATURES),
            torch.zeros(count, top, LONGEST, LONGEST, dtype=torch.int32),
            torch.zeros(count, 2, top, neighbours.FEATURES),
            torch.zeros(count, 2, top, 1, dtype=torch.int32),
        )
        likenesses, answers = (
            torch.zeros(count, top, neighbours.LIKENESSES),
            torch.zeros(count, top, 2),
        )
        paths.describe_paths(edges, self.rules, *query, found.path_features, found.path_edges)
        if "constants" not in self._without:
            neighbours.describe_constants(edges, *query, found.fact_features, found.fact_edges)
        neighbours.describe_answers(edges, self._units, *query, likenesses, answers)
        found.path_features[:, :, :1] *= "any-edge" not in self._without
        found.path_features[:, :, 1:] *= "paths" not in self._without

        cosine = vecdot(self._units[entities], self._units[anchors, None])
        degrees = self._degrees[entities], self._degrees[anchors, None].expand(count, top)
        popularity = torch.dstack([answers.log1p(), answers[..., 1] > 0, *degrees])
        families = (
            _compressed(found.path_features).flatten(2),
            _compressed(found.fact_features).transpose(1, 2).flatten(2),
            torch.dstack([likenesses, cosine]) * ("similarity" not in self._without),
            popularity * ("popularity" not in self._without),
        )
        return torch.cat(families, dim=2), found


def _compressed(amounts: Tensor) -> Tensor:
    """Confidences and counts span orders of magnitude; zero stays zero."""
    return (amounts * 300).log1p()
