"""Evidence from entities that share facts with the anchor, or with its known answers.

A *fact* of an entity is one of its edges, (relation, target); its *holders* are the entities
that have it. These are rules with constants, counted when they are needed:

    r(a, c) ← f(a)   holders of a fact f of the anchor have the candidate c as an answer
    r(a, c) ← f(c)   holders of a fact f of the candidate are answers of the anchor a

Facts that join the anchor to the candidate are left to the one-step paths.
"""

import numpy as np
from numba import prange

from kgcr.kernels.jit import Array, cpu_kernel, subroutine
from kgcr.rerank.evidence.edges import Edges, bundle, inverse, spread
from kgcr.rerank.evidence.paths import LANES

# For rules on the anchor's facts, then for those on the candidate's:
BEST, SECOND, SUM, MEAN, VOTES, CLOSEST = range(6)
FEATURES = 6
LIKENESSES = 4
_PRIOR_MISSES = 3.0
_MOST_FACTS, _MOST_HOLDERS, _MOST_ANSWERS, _MOST_COMPARED = 256, 96, 128, 24


@subroutine()
def _note(found: Array, witness: Array, confidence: float, fact: int) -> None:
    found[SECOND] = max(found[SECOND], min(found[BEST], confidence))
    if confidence > found[BEST]:
        found[BEST], witness[0] = confidence, fact
    found[SUM] += confidence * confidence


@subroutine()
def _facts(edges: Edges, entity: int) -> range:
    return spread(edges.first[entity], edges.first[entity + 1], _MOST_FACTS)


@subroutine()
def _holders(edges: Edges, fact: int) -> tuple[int, int]:
    start = edges.reverse_bundle[fact]
    return start, edges.bundle_end[start]


@subroutine()
def _from_anchor(
    edges: Edges,
    anchor: int,
    relation: int,
    slot_of: Array,
    peer_of: Array,
    features: Array,
    witnesses: Array,
) -> None:
    # Each peer is looked up once: a holder of some fact of the anchor that has the relation.
    slots = len(features)
    peers, count = np.empty(_MOST_FACTS * _MOST_HOLDERS, np.int64), 0
    answers = np.zeros((len(peers), 2), np.int64)  # the range of its listed answers in `answered`
    answered, shared = [np.int64(0)], np.zeros(len(peers))
    agreeing, total_weight = np.zeros(slots), 1e-9
    for fact in _facts(edges, anchor):
        start, stop = _holders(edges, fact)
        rarity, having = 1 / np.sqrt(stop - start), 0
        agreeing[:] = 0
        for edge in spread(start, stop, _MOST_HOLDERS):
            holder = edges.target[edge]
            if holder == anchor or peer_of[holder] == -2:
                continue
            if peer_of[holder] == -1:
                low, high = bundle(edges, holder, relation)
                peers[count], peer_of[holder] = holder, count if high > low else -2
                answers[count, 0] = len(answered)
                for answer in edges.target[low : min(high, low + 16 * _MOST_ANSWERS)]:
                    if slot_of[answer] >= 0:
                        answered.append(np.int64(slot_of[answer]))
                answers[count, 1] = len(answered)
                count += 1
            peer = peer_of[holder]
            if peer >= 0:
                having += 1
                shared[peer] += rarity
                for at in range(answers[peer, 0], answers[peer, 1]):
                    agreeing[answered[at]] += 1
        if slot_of[edges.target[fact]] >= 0:
            agreeing[slot_of[edges.target[fact]]] = 0
        total_weight += rarity * (having > 0)
        for slot in range(slots if having else 0):
            if agreeing[slot]:
                confidence = agreeing[slot] / (having + _PRIOR_MISSES)
                _note(features[slot], witnesses[slot], confidence, fact)
                features[slot, MEAN] += rarity * confidence

    total_votes = 1e-9
    for peer in range(count):
        holder = peers[peer]
        peer_of[holder] = -1
        likeness = shared[peer] / np.sqrt(edges.first[holder + 1] - edges.first[holder])
        total_votes += likeness**3
        for at in range(answers[peer, 0], answers[peer, 1]):
            found = features[answered[at]]
            found[VOTES] += likeness**3
            found[CLOSEST] = max(found[CLOSEST], likeness)
    features[:, MEAN] /= total_weight
    features[:, VOTES] /= total_votes


@subroutine()
def _from_candidates(
    edges: Edges,
    anchor: int,
    relation: int,
    listed: Array,
    held_by: Array,
    features: Array,
    witnesses: Array,
) -> None:
    low, high = bundle(edges, anchor, relation)
    sample = spread(low, high, _MOST_ANSWERS)
    _tally(edges, sample, held_by, +1)
    for slot in range(len(listed) if high > low else 0):
        found, total_weight = features[slot], 1e-9
        for fact in _facts(edges, listed[slot]):
            if edges.target[fact] == anchor:
                continue
            start, stop = _holders(edges, fact)
            rarity, share = 1 / np.sqrt(stop - start), held_by[start] / len(sample)
            total_weight += rarity
            if share:
                others = stop - start - 1
                confidence = min(share * (high - low), others) / (others + _PRIOR_MISSES)
                _note(found, witnesses[slot], confidence, fact)
                found[MEAN] += rarity * confidence
                found[VOTES] += rarity * share
                found[CLOSEST] = max(found[CLOSEST], share * np.sqrt(rarity))
        found[MEAN] /= total_weight
    _tally(edges, sample, held_by, -1)


@subroutine()
def _tally(edges: Edges, sample: range, held_by: Array, change: int) -> None:
    for edge in sample:
        for fact in _facts(edges, edges.target[edge]):
            held_by[edges.reverse_bundle[fact]] += change


@cpu_kernel()
def describe_constants(
    edges: Edges, anchors: Array, relations: Array, listed: Array, features: Array, witnesses: Array
) -> None:
    """Fill (queries, 2, K, FEATURES) `features`, and (queries, 2, K, 1) `witnesses` with the
    edge of each best rule's fact.
    """
    for lane in prange(LANES):
        slot_of = np.full(len(edges.first), -1, np.int32)
        peer_of = np.full(len(edges.first), -1, np.int32)
        held_by = np.zeros(len(edges.target), np.int16)
        for i in range(lane, len(anchors), LANES):
            anchor, relation, found, facts = anchors[i], relations[i], features[i], witnesses[i]
            for slot in range(listed.shape[1]):
                slot_of[listed[i, slot]] = slot
            _from_anchor(edges, anchor, relation, slot_of, peer_of, found[0], facts[0])
            _from_candidates(edges, anchor, relation, listed[i], held_by, found[1], facts[1])
            for candidate in listed[i]:
                slot_of[candidate] = -1


@subroutine(reorder=True)
def _compare(edges: Edges, units: Array, entity: int, low: int, high: int, out: Array) -> None:
    """The highest and the mean cosine between `entity` and the targets of some edges."""
    sample, vector = spread(low, high, _MOST_COMPARED), units[entity]
    for edge in sample:
        other, cosine = units[edges.target[edge]], np.float32(0)
        for j in range(len(vector)):
            cosine += vector[j] * other[j]
        out[0] = max(out[0], cosine)
        out[1] += cosine / len(sample)


@cpu_kernel()
def describe_answers(
    edges: Edges,
    units: Array,
    anchors: Array,
    relations: Array,
    listed: Array,
    likenesses: Array,
    counts: Array,
) -> None:
    """Fill (queries, K, LIKENESSES) with how like the known answers a candidate is, and how like
    the anchors that it answers the anchor is; and (queries, K, 2) with how many of each there are.
    """
    for i in prange(len(anchors)):
        low, high = bundle(edges, anchors[i], relations[i])
        for slot in range(listed.shape[1]):
            candidate, out = listed[i, slot], likenesses[i, slot]
            start, stop = bundle(edges, candidate, inverse(edges, relations[i]))
            _compare(edges, units, candidate, low, high, out[:2])
            _compare(edges, units, anchors[i], start, stop, out[2:])
            counts[i, slot, 0], counts[i, slot, 1] = high - low, stop - start
