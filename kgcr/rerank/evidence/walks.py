"""The simple paths that leave an entity, within a budget."""

from typing import NamedTuple

import numpy as np

from kgcr.kernels.jit import Array, subroutine
from kgcr.rerank.evidence.edges import Edges

LONGEST = 4
_BUDGET = 20_000  # edges followed in each step after the first
_ROOM = (LONGEST - 1) * _BUDGET


class Walk(NamedTuple):
    """A tree of paths. Node 0 is the start, and each node's edges extend its path by a step."""

    entity: Array
    parent: Array
    edge: Array  # that led here
    steps: Array
    kind: Array  # the sequence of relations so far, as one number
    chance: Array  # that a random walk takes this path


def affordable_steps(edges: Edges) -> int:
    """The longest paths of which an average entity starts no more than the budget allows."""
    entities = len(edges.first) - 1
    walks = np.diff(edges.first).astype(np.float64)
    for steps in range(1, LONGEST):
        walks = np.bincount(edges.source, walks[edges.target], entities)
        if steps >= 2 and walks.mean() > _BUDGET:
            return steps
    return LONGEST


@subroutine()
def new_walk() -> Walk:
    ids = np.zeros((5, _ROOM + 1), np.int64)
    return Walk(ids[0], ids[1], ids[2], ids[3], ids[4], np.ones(_ROOM + 1))


@subroutine()
def extended(edges: Edges, kind: int, relation: int) -> int:
    """The number of a sequence of relations with one more. Past 2⁶³ it wraps into a hash."""
    return kind * (2 * edges.relations + 1) + relation + 1


@subroutine()
def visits(walk: Walk, node: int, entity: int) -> bool:
    """Whether the path to `node` has been to `entity`."""
    while node and walk.entity[node] != entity:
        node = walk.parent[node]
    return walk.entity[node] == entity


@subroutine()
def degree(edges: Edges, entity: int) -> int:
    return edges.first[entity + 1] - edges.first[entity]


@subroutine()
def grow(edges: Edges, start: int, longest: int, walk: Walk) -> int:
    """Fill `walk` with the paths that are to be extended, and count them.

    When a step would exceed the budget, the entities of highest degree are passed over: a path
    through a hub says the least.
    """
    walk.entity[0], low, count = start, 0, 1
    for steps in range(1, longest):
        high = count
        cost = np.zeros(33, np.int64)  # of extending through the entities of each size
        for node in range(low, high):
            for target in edges.target[edges.first[walk.entity[node]] :][
                : degree(edges, walk.entity[node])
            ]:
                cost[_size(degree(edges, target))] += degree(edges, target)
        too_large = np.searchsorted(cost.cumsum(), _BUDGET, side="right")
        for node in range(low, high):
            entity = walk.entity[node]
            for edge in range(edges.first[entity], edges.first[entity + 1]):
                target = edges.target[edge]
                if _size(degree(edges, target)) < too_large and not visits(walk, node, target):
                    walk.entity[count], walk.parent[count] = target, node
                    walk.edge[count], walk.steps[count] = edge, steps
                    walk.kind[count] = extended(edges, walk.kind[node], edges.relation[edge])
                    walk.chance[count] = walk.chance[node] / degree(edges, entity)
                    count += 1
        low = high
    return count


@subroutine()
def _size(degree: int) -> int:
    """The number of binary digits."""
    digits = 0
    while degree >> digits:
        digits += 1
    return digits
