"""Rank the held-out splits, once training is over, and record the outcome."""

from dataclasses import dataclass
from typing import Literal

import torch

from kgcr.data.graph import Graph
from kgcr.models import Scorer
from kgcr.ranking import KnownAnswers, Ranks, filtered_ranks, metrics
from kgcr.records import Metrics


@dataclass
class Results:
    """The filtered ranks of every validation and test query."""

    valid: Ranks
    test: Ranks

    @classmethod
    def of(cls, scorer: Scorer, graph: Graph, device: torch.device) -> Results:
        known = KnownAnswers.of_all_splits(graph, device)
        return cls(*(filtered_ranks(scorer, split, known) for split in (graph.valid, graph.test)))

    def metrics(self) -> dict[Literal["valid", "test"], Metrics]:
        return {"valid": metrics(self.valid), "test": metrics(self.test)}


def leak_notes(graph: Graph) -> list[str]:
    return [
        f"{count} {split} triples are in an earlier split too, and were not ranked."
        for split, count in graph.leaked.items()
        if count
    ]
