"""Queries, and the answers to them that a set of triples knows."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from kgcr.data.graph import Graph, Triples
from kgcr.kernels import masks
from kgcr.records import SIDES, Side


class Queries(NamedTuple):
    """One side of some triples: the entity that is given, the relation, and the answer."""

    anchors: Tensor
    relations: Tensor
    answers: Tensor

    @classmethod
    def of(cls, triples: Tensor, side: Side) -> "Queries":
        heads, relations, tails = triples.T
        return cls(heads, relations, tails) if side == "tail" else cls(tails, relations, heads)


class KnownAnswers:
    """Every (query, answer) pair of some triples, both sides, as one sorted vector of integers.

    A query's *key* is a multiple of the entity count, and a pair is its key plus the answer.
    """

    def __init__(self, graph: Graph, splits: list[Triples], device: torch.device) -> None:
        self.entities, self.relations = len(graph.entities), len(graph.relations)
        self.device = device
        self.everyone = torch.arange(self.entities, device=device)
        asked = [(s, Queries.of(torch.from_numpy(split), s)) for split in splits for s in SIDES]
        pairs = [(self.keys(s, q.anchors, q.relations) + q.answers).numpy() for s, q in asked]
        ordered = np.concatenate([np.empty(0, np.int64), *pairs])
        ordered.sort()
        self.pairs = torch.from_numpy(ordered).to(device)

    @classmethod
    def of_all_splits(cls, graph: Graph, device: torch.device) -> "KnownAnswers":
        """The filter of the ranking protocol."""
        return cls(graph, [graph.train, graph.valid, graph.test], device)

    def keys(self, side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
        return self.directed_keys(anchors, relations + SIDES.index(side) * self.relations)

    def directed_keys(self, anchors: Tensor, directed: Tensor) -> Tensor:
        """The same where a head query's relation is counted on from the last relation."""
        return anchors.add(directed, alpha=self.entities).mul_(self.entities)

    def split_keys(self, keys: Tensor) -> tuple[Tensor, Tensor]:
        """The anchors and the relations of keys."""
        queries = keys // self.entities
        return queries % self.entities, queries // self.entities % self.relations

    def queries(self, side: Side) -> tuple[Tensor, Tensor, Tensor]:
        """A side's distinct keys, where each one's run of `pairs` starts, and how long it is."""
        queries, counts = (self.pairs // self.entities).unique_consecutive(return_counts=True)
        starts = counts.cumsum(0) - counts
        of_side = queries // (self.entities * self.relations) == SIDES.index(side)
        return queries[of_side] * self.entities, starts[of_side], counts[of_side]

    def contains(self, keys: Tensor, entities: Tensor) -> Tensor:
        """Whether each entity is a known answer to its query."""
        if not len(self.pairs):
            return torch.zeros_like(keys + entities, dtype=torch.bool)
        return masks.contains(self.pairs, keys + entities)

    def hide(
        self,
        scores: Tensor,
        keys: Tensor,
        candidates: Tensor | None = None,
        also: Tensor | None = None,
    ) -> None:
        """Set the scores of each query's known answers, and of its entities in `also`, to −∞.

        The columns are `candidates`, which are sorted, or else all entities.
        """
        candidates = self.everyone if candidates is None else candidates
        also = keys.new_empty(len(keys), 0) if also is None else also
        masks.hide(scores, candidates, self.pairs, keys, also, self.entities)
