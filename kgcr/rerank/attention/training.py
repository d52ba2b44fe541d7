"""Train the two networks, each to its own best epoch."""

from pathlib import Path

from kgcr.records import SIDES
from kgcr.rerank.attention.network import AttentionReranker
from kgcr.rerank.attention.objective import AttentionObjective
from kgcr.settings.schema import AttentionSettings
from kgcr.training.job import Job
from kgcr.training.loop import validator


def train_attention(
    reranker: AttentionReranker, settings: AttentionSettings, job: Job, top_lists: Path | None
) -> None:
    base = reranker.base
    if top_lists:
        reranker.lists.read(top_lists)
    else:
        reranker.lists.store()
    for side in SIDES:
        validate = validator(
            reranker.scorer, base.graph, settings.valid_triples, job.device, [side]
        )
        objective = AttentionObjective(reranker, side, settings, job.bfloat16)
        job.fit(objective, settings, validate, depends_on=[base.fingerprint], network=side)
