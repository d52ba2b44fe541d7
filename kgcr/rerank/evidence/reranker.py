"""Scores over all entities from the base model, the evidence and the correctors."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from kgcr.data.graph import Triples
from kgcr.errors import KgcrError
from kgcr.models import Scorer
from kgcr.ranking import KnownAnswers, Ranks, filtered_ranks, require_finite
from kgcr.records import SIDES, Side
from kgcr.rerank.evidence.features import Evidence, Shortlists, Witnesses
from kgcr.rerank.evidence.network import Corrector
from kgcr.rerank.evidence.paths import Rules
from kgcr.rerank.evidence.walks import LONGEST
from kgcr.runs.folder import StoredRun
from kgcr.runs.results import Results
from kgcr.settings.schema import EvidenceSettings


class EvidenceReranker(nn.Module):
    """One corrector for each fold of valid, blind to that fold. Other queries get their mean."""

    active: Tensor

    def __init__(
        self,
        base: StoredRun,
        settings: EvidenceSettings,
        stored: Mapping[str, Tensor] | None = None,
    ) -> None:
        """Path rules are mined from train, unless the `stored` weights bring them."""
        super().__init__()
        self.base, self._base_scorer = base, base.model.scorer()
        rules = None
        if stored:
            keys, confidences = (stored[name].numpy() for name in ("rule_keys", "rule_confidences"))
            rules = Rules(int(stored["longest_path"]), keys, confidences)
            # Compiled loops do not check their bounds.
            if rules.longest > LONGEST or keys.shape != confidences.shape:
                raise KgcrError(f"{base.folder}: the path rules are damaged")
        self.evidence = Evidence(base, settings, rules)
        longest, keys, confidences = self.evidence.rules
        self.register_buffer("longest_path", torch.tensor(longest))
        self.register_buffer("rule_keys", torch.from_numpy(keys))
        self.register_buffer("rule_confidences", torch.from_numpy(confidences))
        self.register_buffer("active", torch.tensor(True))  # False keeps the base's ranking
        relations = 2 * len(base.graph.relations)
        self.correctors = nn.ModuleList(Corrector(relations) for _ in range(settings.folds))
        # The fold of each validation triple.
        self.folds = np.random.default_rng(0).permutation(len(base.graph.valid)) % settings.folds
        self.remembered: tuple[Tensor, Shortlists] | None = None  # sorted keys, and their lists

    def scorer(self, correctors: Sequence[nn.Module] | None = None) -> Scorer:
        """Training answers come first, then the corrected list, then the base's other answers."""
        if not self.active:
            return self._base_scorer

        @torch.no_grad()
        def scores(side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
            scores = self.unknown_scores(side, anchors, relations)
            lists = self._recalled(self.evidence.known.keys(side, anchors, relations))
            lists = lists or self.evidence.shortlist(side, anchors, relations, scores)[0]
            listed = torch.stack([c(lists) for c in correctors or self.correctors]).mean(0)
            lowest, highest = listed.aminmax(dim=1, keepdim=True)
            known = scores == -torch.inf
            scores += lowest - 1 - scores.amax(1, keepdim=True)
            return torch.where(known, highest + 1, scores.scatter_(1, lists.entities, listed))

        return scores

    def unknown_scores(self, side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
        """The base's scores, with training answers at −∞."""
        scores = require_finite(self._base_scorer(side, anchors, relations))
        self.evidence.known.hide(scores, self.evidence.known.keys(side, anchors, relations))
        return scores

    @torch.no_grad()
    def shortlist(
        self, side: Side, anchors: Tensor, relations: Tensor
    ) -> tuple[Shortlists, Witnesses]:
        scores = self.unknown_scores(side, anchors, relations)
        return self.evidence.shortlist(side, anchors, relations, scores)

    def _recalled(self, keys: Tensor) -> Shortlists | None:
        if self.remembered is None or not torch.isin(keys, self.remembered[0]).all():
            return None
        return self.remembered[1][torch.searchsorted(self.remembered[0], keys)]

    def out_of_fold_ranks(self, known: KnownAnswers) -> Ranks:
        """Rank each validation triple by the corrector that never saw it."""
        valid: Triples = self.base.graph.valid
        ranks = np.empty((len(SIDES), len(valid)))
        for fold, corrector in enumerate(self.correctors):
            held_out = self.folds == fold
            ranks[:, held_out] = filtered_ranks(self.scorer([corrector]), valid[held_out], known)
        return ranks

    def results(self) -> Results:
        graph = self.base.graph
        known = KnownAnswers.of_all_splits(graph, self.base.device)
        return Results(
            self.out_of_fold_ranks(known), filtered_ranks(self.scorer(), graph.test, known)
        )
