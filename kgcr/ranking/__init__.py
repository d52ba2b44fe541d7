"""The evaluation protocol: filtered ranks over all entities, and the metrics of them."""

from kgcr.ranking.known import KnownAnswers, Queries
from kgcr.ranking.metrics import mean_reciprocal_rank, metrics, relation_sums
from kgcr.ranking.ranks import (
    Ranks,
    best_candidates,
    filtered_ranks,
    most_scores,
    queries_per_chunk,
    require_finite,
    score_in_chunks,
)

__all__ = [
    "KnownAnswers",
    "Queries",
    "Ranks",
    "best_candidates",
    "filtered_ranks",
    "mean_reciprocal_rank",
    "metrics",
    "most_scores",
    "queries_per_chunk",
    "relation_sums",
    "require_finite",
    "score_in_chunks",
]
