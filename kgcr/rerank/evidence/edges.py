"""The training graph as adjacency lists, for compiled loops."""

from typing import NamedTuple

import numpy as np

from kgcr.data.graph import Graph
from kgcr.kernels.jit import Array, subroutine


class Edges(NamedTuple):
    """Each training triple in both directions, sorted by source, relation and target.

    Relations are *directed*: r + `relations` is the inverse of r, so every query asks for a
    target. A *bundle* is the run of edges that share a source and a relation.
    """

    relations: int
    first: Array  # by entity, and one past the last: its first edge
    source: Array
    relation: Array
    target: Array
    bundle_end: Array  # by edge: one past the last edge of its bundle
    reverse_bundle: (
        Array  # by edge (s, r, t): the first edge of (t, r⁻¹), whose targets hold (r, t)
    )

    @classmethod
    def of(cls, graph: Graph) -> "Edges":
        count, (heads, relations, tails) = len(graph.relations), graph.train.T
        source, target = np.concatenate([heads, tails]), np.concatenate([tails, heads])
        relation = np.concatenate([relations, relations + count])
        order = np.lexsort([target, relation, source])
        source, relation, target = source[order], relation[order], target[order]
        bundles = source * 2 * count + relation
        reverse = target * 2 * count + (relation + count) % (2 * count)
        columns = (
            np.searchsorted(source, np.arange(len(graph.entities) + 1)),
            source,
            relation,
            target,
            np.searchsorted(bundles, bundles, side="right"),
            np.searchsorted(bundles, reverse),
        )
        return cls(count, *(column.astype(np.int32) for column in columns))


@subroutine()
def bundle(edges: Edges, entity: int, relation: int) -> tuple[int, int]:
    """The range of the edges from `entity` by `relation`, which may be empty."""
    low, end = np.int64(edges.first[entity]), np.int64(edges.first[entity + 1])
    high = end
    while low < high:
        middle = (low + high) // 2
        if edges.relation[middle] < relation:
            low = middle + 1
        else:
            high = middle
    found = low < end and edges.relation[low] == relation
    return low, np.int64(edges.bundle_end[low]) if found else low  # type: ignore[return-value]


@subroutine()
def spread(start: int, stop: int, most: int) -> range:
    """At most `most` evenly spaced members of a range. This is what bounds the cost of a hub."""
    return range(np.int64(start), np.int64(stop), max(1, -((start - stop) // most)))


@subroutine()
def inverse(edges: Edges, relation: int) -> int:
    return (relation + edges.relations) % (2 * edges.relations)
