"""Evidence from relation paths: rules of the form r(a, c) ← r₁(a, b), r₂(b, c), ….

A rule's confidence is the share of its paths that end at an answer, counted in train from the
anchors that have the relation. A simple path of two or more steps cannot use the edge that it
predicts, so these counts are already leave-one-out.
"""

from typing import NamedTuple

import numpy as np
from numba import prange

from kgcr.kernels.jit import Array, cpu_kernel, subroutine
from kgcr.rerank.evidence.edges import Edges
from kgcr.rerank.evidence.walks import (
    Walk,
    affordable_steps,
    degree,
    extended,
    grow,
    new_walk,
    visits,
)

# For each path length, of the paths from the anchor to a candidate:
BEST, SECOND, SUM, WALKED, COUNT, CHANCE = range(6)
FEATURES = 6
_PRIOR_MISSES = 5.0  # keeps a rule that was right once from looking certain
_MOST_RULES = 4_000_000
_MOST_ANCHORS = 50_000
LANES = 16  # queries are dealt to this many loops, each with its own scratch arrays


class Rules(NamedTuple):
    longest: int
    keys: Array  # sorted: a path's kind with the relation that it predicts
    confidences: Array


def mine_rules(edges: Edges) -> Rules:
    anchors = np.random.default_rng(0).permutation(len(edges.first) - 1)[:_MOST_ANCHORS]
    longest = affordable_steps(edges)
    keys, hits = _count_hits(edges, longest, anchors)
    order = np.argsort(keys)
    order = order[hits[order] >= 2]
    keys, hits = keys[order], hits[order]
    paths = np.zeros((4, len(keys)), np.int64)
    _count_paths(edges, longest, anchors, keys, paths)
    return Rules(longest, keys, (hits / (paths.sum(0) + _PRIOR_MISSES)).astype(np.float32))


@subroutine()
def _rule_key(kind: int, relation: int) -> int:
    # The predicted relation goes in the high digits, so its rules lie together in memory.
    return (relation << 46) + kind


@cpu_kernel(parallel=False)
def _count_hits(edges: Edges, longest: int, anchors: Array) -> tuple[Array, Array]:
    hits = {0: 0}
    walk = new_walk()
    # The anchor's edges to each entity, as linked lists.
    link, next_link = np.full(len(edges.first), -1), np.empty(len(edges.target), np.int64)
    for anchor in anchors:
        own = range(edges.first[anchor], edges.first[anchor + 1])
        for edge in own:
            next_link[edge], link[edges.target[edge]] = link[edges.target[edge]], edge
        for node in range(grow(edges, anchor, longest, walk)):
            for last in range(edges.first[walk.entity[node]], edges.first[walk.entity[node] + 1]):
                edge = link[edges.target[last]]
                if edge < 0 or visits(walk, node, edges.target[last]):
                    continue
                kind = extended(edges, walk.kind[node], edges.relation[last])
                while edge >= 0:
                    key = _rule_key(kind, edges.relation[edge])
                    if edge != last and (len(hits) < _MOST_RULES or key in hits):
                        hits[key] = hits.get(key, 0) + 1
                    edge = next_link[edge]
        for edge in own:
            link[edges.target[edge]] = -1
    return np.array(list(hits.keys())), np.array(list(hits.values()))


@subroutine()
def _find(keys: Array, key: int) -> int:
    at = np.searchsorted(keys, key)
    return at if at < len(keys) and keys[at] == key else -1  # type: ignore[return-value]


@subroutine()
def _count_paths_from(
    edges: Edges, longest: int, anchor: int, walk: Walk, keys: Array, paths: Array
) -> None:
    by_kind = {0: 0}
    for node in range(grow(edges, anchor, longest, walk)):
        start = edges.first[walk.entity[node]]
        while start < edges.first[walk.entity[node] + 1]:
            count = 0
            for end in edges.target[start : edges.bundle_end[start]]:
                count += not visits(walk, node, end)
            kind = extended(edges, walk.kind[node], edges.relation[start])
            by_kind[kind] = by_kind.get(kind, 0) + count
            start = edges.bundle_end[start]
    start = edges.first[anchor]
    while start < edges.first[anchor + 1]:
        for kind, count in by_kind.items():
            rule = _find(keys, _rule_key(kind, edges.relation[start]))
            if rule >= 0:
                paths[rule] += count
        start = edges.bundle_end[start]


@cpu_kernel()
def _count_paths(edges: Edges, longest: int, anchors: Array, keys: Array, paths: Array) -> None:
    for lane in prange(len(paths)):
        walk = new_walk()
        for anchor in anchors[lane :: len(paths)]:
            _count_paths_from(edges, longest, anchor, walk, keys, paths[lane])


@subroutine()
def _confidence(edges: Edges, rules: Rules, kind: int, last: int, relation: int) -> float:
    rule = _find(rules.keys, _rule_key(extended(edges, kind, edges.relation[last]), relation))
    return rules.confidences[rule] if rule >= 0 else 0.0


@subroutine()
def _propose(
    edges: Edges, rules: Rules, anchor: int, relation: int, shortest: int, walk: Walk, out: Array
) -> None:
    for node in range(grow(edges, anchor, rules.longest, walk)):
        start = edges.first[walk.entity[node]]
        while start < edges.first[walk.entity[node] + 1] and walk.steps[node] + 1 >= shortest:
            confidence = _confidence(edges, rules, walk.kind[node], start, relation)
            for end in edges.target[start : edges.bundle_end[start] if confidence else start]:
                if not visits(walk, node, end):
                    out[end] += confidence * confidence  # one good rule outweighs many poor ones
            start = edges.bundle_end[start]


@cpu_kernel()
def propose(
    edges: Edges, rules: Rules, anchors: Array, relations: Array, shortest: int, scores: Array
) -> None:
    """Add to (queries, entities) `scores` how strongly paths of `shortest` steps or more point."""
    for lane in prange(LANES):
        walk = new_walk()
        for i in range(lane, len(anchors), LANES):
            _propose(edges, rules, anchors[i], relations[i], shortest, walk, scores[i])


@subroutine()
def _describe(
    edges: Edges,
    rules: Rules,
    anchor: int,
    relation: int,
    slot_of: Array,
    walk: Walk,
    features: Array,
    witnesses: Array,
) -> None:
    for node in range(grow(edges, anchor, rules.longest, walk)):
        entity, length = walk.entity[node], walk.steps[node]
        chance = walk.chance[node] / max(1, degree(edges, entity))
        for last in range(edges.first[entity], edges.first[entity + 1]):
            slot = slot_of[edges.target[last]]
            if slot < 0 or visits(walk, node, edges.target[last]):
                continue
            confidence = _confidence(edges, rules, walk.kind[node], last, relation)
            found = features[slot, length]
            found[SECOND] = max(found[SECOND], min(found[BEST], confidence))
            if confidence > found[BEST]:
                found[BEST] = confidence
                witnesses[slot, length, length], step = last, node
                while step:
                    witnesses[slot, length, walk.steps[step] - 1] = walk.edge[step]
                    step = walk.parent[step]
            found[SUM] += confidence
            found[WALKED] += confidence * chance
            found[COUNT] += 1
            found[CHANCE] += chance


@cpu_kernel()
def describe_paths(
    edges: Edges,
    rules: Rules,
    anchors: Array,
    relations: Array,
    listed: Array,
    features: Array,
    witnesses: Array,
) -> None:
    """Fill (queries, K, LONGEST, FEATURES) `features` for the (queries, K) `listed` candidates,
    and (queries, K, LONGEST, LONGEST) `witnesses` with the edges of each length's best path.
    """
    for lane in prange(LANES):
        walk, slot_of = new_walk(), np.full(len(edges.first), -1, np.int32)
        for i in range(lane, len(anchors), LANES):
            for slot in range(listed.shape[1]):
                slot_of[listed[i, slot]] = slot
            _describe(
                edges, rules, anchors[i], relations[i], slot_of, walk, features[i], witnesses[i]
            )
            for candidate in listed[i]:
                slot_of[candidate] = -1
