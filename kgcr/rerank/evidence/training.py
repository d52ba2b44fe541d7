"""Fit the correctors on validation triples, and keep them only if they beat the base.

They cannot learn from train: the base model has memorised it, so its scores there say nothing
about its mistakes.
"""

import logging
from typing import cast

import torch

from kgcr.ranking import KnownAnswers, filtered_ranks, mean_reciprocal_rank, queries_per_chunk
from kgcr.records import SIDES
from kgcr.rerank.evidence.features import Shortlists
from kgcr.rerank.evidence.network import Corrector, CorrectorObjective
from kgcr.rerank.evidence.reranker import EvidenceReranker
from kgcr.settings.schema import EvidenceSettings
from kgcr.training.job import Job

log = logging.getLogger(__name__)


def train_evidence(reranker: EvidenceReranker, settings: EvidenceSettings, job: Job) -> list[str]:
    """Train, and return what a reader of the metrics must know."""
    base, graph, device = reranker.base, reranker.base.graph, job.device
    keys, lists = reranker.remembered = _validation_lists(reranker, settings.valid_triples)
    for fold, module in enumerate(reranker.correctors):
        corrector = cast(Corrector, module)
        learnt = KnownAnswers(graph, [graph.valid[reranker.folds != fold]], device)
        right = learnt.contains(keys[:, None], lists.entities) & lists.present
        if right.any():
            corrector.standardise(lists)
            objective = CorrectorObjective(corrector, lists, right, settings.batch_size)
            job.fit(objective, settings, None, [base.fingerprint], network=f"fold {fold + 1}")

    known = KnownAnswers(graph, [graph.train, graph.valid], device)  # test decides nothing
    before = mean_reciprocal_rank(filtered_ranks(base.model.scorer(), graph.valid, known))
    after = mean_reciprocal_rank(reranker.out_of_fold_ranks(known))
    log.info("valid MRR %.4f for the base, %.4f re-ranked out of fold", before, after)
    if after > before:
        return ["Validation triples fitted the re-ranker; its validation metrics are out of fold."]
    reranker.active.fill_(False)
    return ["The re-ranker did not beat its base on validation, so the base's ranking is kept."]


def _validation_lists(reranker: EvidenceReranker, most: int) -> tuple[torch.Tensor, Shortlists]:
    """The sorted keys of the queries of at most `most` validation triples, and their lists."""
    graph = reranker.base.graph
    sample = graph.valid[:: -(-len(graph.valid) // most)]
    known = KnownAnswers(graph, [sample], reranker.base.device)
    keys = [known.queries(side)[0] for side in SIDES]
    parts = [
        vars(reranker.shortlist(side, *known.split_keys(chunk))[0])
        for side, of_side in zip(SIDES, keys, strict=True)
        for chunk in of_side.split(queries_per_chunk(known))
    ]
    joined = {name: torch.cat([part.pop(name) for part in parts]) for name in list(parts[0])}
    return torch.cat(keys), Shortlists(**joined)
