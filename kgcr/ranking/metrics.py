"""From ranks to MRR, mean rank and Hits@k."""

import numpy as np

from kgcr.data import relation_categories
from kgcr.data.graph import Graph
from kgcr.ranking.ranks import Ranks
from kgcr.records import SIDES, Metrics, RelationSums


def _per_query(ranks: Ranks) -> dict[str, Ranks]:
    hits = {f"hits@{k}": (ranks <= k).astype(np.float64) for k in (1, 3, 10)}
    return {"mrr": 1 / ranks, "mr": ranks} | hits


def _means(ranks: Ranks) -> dict[str, float]:
    return {name: float(values.mean()) for name, values in _per_query(ranks).items()}


def mean_reciprocal_rank(ranks: Ranks) -> float:
    return _means(ranks)["mrr"]


def metrics(ranks: Ranks) -> Metrics:
    """Every metric over both sides, then over each."""
    return {**_means(ranks), **{side: _means(row) for side, row in zip(SIDES, ranks, strict=True)}}


def relation_sums(graph: Graph, test_ranks: Ranks) -> RelationSums:
    """Sum the test metrics by relation and side, so that any breakdown needs no ranks."""
    relations, group = np.unique(graph.test[:, 1], return_inverse=True)
    categories = relation_categories(graph)
    return RelationSums(
        relations=[graph.relations[r] for r in relations],
        categories=[categories[r] for r in relations],
        triples=np.bincount(group).tolist(),
        sums={
            side: {
                name: np.bincount(group, values).round(6).tolist()
                for name, values in _per_query(row).items()
            }
            for side, row in zip(SIDES, test_ranks, strict=True)
        },
    )
