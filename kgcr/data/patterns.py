"""What a graph's relations are like: how many answers they have, and which give others away."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
lazy from scipy.sparse import csr_array

from kgcr.data.build import contains
from kgcr.data.graph import Graph, Triples
from kgcr.records import Category

MANY = 1.5  # answers to a query, on average (Bordes et al., 2013)
MIN_CONFIDENCE = 0.8
MIN_SUPPORT = 5
_RELATIONS_AT_ONCE = 128


def relation_categories(graph: Graph) -> list[Category]:
    """Each relation's category, counted on train, or on all splits if train lacks the relation."""
    count = len(graph.relations)
    held_out = np.concatenate([graph.valid, graph.test])
    absent = ~np.isin(held_out[:, 1], graph.train[:, 1])
    heads, relations, tails = np.concatenate([graph.train, held_out[absent]]).T
    triples = np.bincount(relations, minlength=count)

    def has_many_answers(given: NDArray[np.int64]) -> list[bool]:
        queries = np.bincount(np.unique(given * count + relations) % count, minlength=count)
        return (triples >= MANY * queries).tolist()

    names: list[list[Category]] = [["1-1", "1-N"], ["N-1", "N-N"]]
    sides = zip(has_many_answers(tails), has_many_answers(heads), strict=True)
    return [names[many_heads][many_tails] for many_heads, many_tails in sides]


@dataclass(frozen=True)
class Shortcut:
    """Most pairs of entities that `premise` links, `conclusion` links too, perhaps in reverse."""

    premise: str
    conclusion: str
    reverse: bool
    confidence: float
    test: int  # triples that follow from one in train

    @property
    def kind(self) -> str:
        if not self.reverse:
            return "duplicate"
        return "symmetric" if self.premise == self.conclusion else "inverse"


def find_shortcuts(graph: Graph) -> tuple[list[Shortcut], dict[str, int]]:
    """The shortcuts that give most away first, and how many valid and test triples any gives away.

    They are found on all splits, so they describe a graph and must not feed a model.
    """
    shape = len(graph.entities), len(graph.relations), len(graph.entities)
    held_out = {split: _keys(getattr(graph, split), shape) for split in ("valid", "test")}
    given_away = {split: np.zeros(len(keys), bool) for split, keys in held_out.items()}
    shortcuts = []
    for reverse in (True, False):
        conclusions, confidences = _best_conclusions(graph, reverse)
        strong = confidences >= MIN_CONFIDENCE
        premises = graph.train[strong[graph.train[:, 1]]]
        implied = premises[:, :: -1 if reverse else 1].copy()
        implied[:, 1] = conclusions[premises[:, 1]]
        keys = _keys(implied, shape)
        for split, known in held_out.items():
            given_away[split] |= np.isin(known, keys)
        hits = np.bincount(premises[contains(held_out["test"], keys), 1], minlength=shape[1])
        for premise in np.flatnonzero(strong):
            labels = graph.relations[premise], graph.relations[conclusions[premise]]
            confidence = float(confidences[premise])
            shortcuts.append(Shortcut(*labels, reverse, confidence, int(hits[premise])))
    shortcuts.sort(key=lambda shortcut: -shortcut.test)
    return shortcuts, {split: int(found.sum()) for split, found in given_away.items()}


def _keys(triples: Triples, shape: tuple[int, int, int]) -> NDArray[np.int64]:
    return np.ravel_multi_index(tuple(triples.T), shape)


def _best_conclusions(graph: Graph, reverse: bool) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For each relation, the one that links most of its pairs, and the share that it links."""
    triples = np.concatenate([graph.train, graph.valid, graph.test])
    # A self-loop is its own reverse, which gives nothing away.
    heads, relations, tails = triples[triples[:, 0] != triples[:, 2]].T
    del triples
    count, entities = len(graph.relations), len(graph.entities)
    # Each pair of entities gets two neighbouring columns, one for each direction.
    pairs = np.minimum(heads, tails) * entities + np.maximum(heads, tails)
    columns = 2 * np.unique(pairs, return_inverse=True)[1] + (heads > tails)
    ones, shape = np.ones(len(pairs), np.int32), (count, 2 * len(pairs) + 1)
    links = csr_array((ones, (relations, columns)), shape)
    links_by_pair = csr_array((ones, (columns ^ reverse, relations)), shape[::-1])

    best, shared = np.zeros((2, count), np.int64)
    for start in range(0, count, _RELATIONS_AT_ONCE):
        rows = slice(start, start + _RELATIONS_AT_ONCE)
        overlap = (links[rows] @ links_by_pair).toarray()
        if not reverse:
            np.fill_diagonal(overlap[:, rows], 0)
        best[rows], shared[rows] = overlap.argmax(axis=1), overlap.max(axis=1)
    sizes = np.bincount(relations, minlength=count).clip(min=1)
    return best, np.where(shared >= MIN_SUPPORT, shared / sizes, 0.0)
