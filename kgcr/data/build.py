"""From labels to a graph: number them, drop repeats and leaks, and split where needed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from kgcr.data import limits
from kgcr.data.graph import SPLITS, Graph
from kgcr.data.split import split_triples
from kgcr.errors import KgcrError

Block = Sequence[Sequence[str]]  # columns of heads, relations and tails; or none, for no rows
Labels = Iterable[Block]


def graph_from_splits(name: str, splits: Mapping[str, tuple[str, Labels]]) -> Graph:
    """Build a graph from each split's origin, which errors name, and labels."""
    numbering = _Numbering()
    rows = {split: numbering.add(*splits[split]) for split in SPLITS}
    numbering.sort()
    keys: dict[str, NDArray[np.int64]] = {}
    repeated, leaked = {}, {}
    for split in SPLITS:
        distinct = fresh = numbering.distinct_keys(rows[split])
        for earlier in keys.values():
            fresh = fresh[~contains(earlier, fresh)]
        if not len(fresh):
            raise KgcrError(f"every triple of {splits[split][0]} is in an earlier split too")
        keys[split] = fresh
        repeated[split] = len(rows[split]) - len(distinct)
        leaked[split] = len(distinct) - len(fresh)
    del leaked["train"]
    train, valid, test = map(numbering.triples, keys.values())
    entities, relations = numbering.entities, numbering.relations
    return Graph(name, entities, relations, train, valid, test, leaked, sum(repeated.values()))


def graph_from_triples(name: str, origin: str, labels: Labels) -> Graph:
    """Build a graph from one list of triples, by splitting it."""
    numbering = _Numbering()
    rows = numbering.add(origin, labels)
    numbering.sort()
    triples = numbering.triples(numbering.distinct_keys(rows))
    splits = split_triples(triples, origin)
    repeated = len(rows) - len(triples)
    return Graph(name, numbering.entities, numbering.relations, *splits, repeated=repeated)


def contains(ordered: NDArray[np.int64], keys: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Which of `keys` are in the sorted array `ordered`."""
    return ordered.take(ordered.searchsorted(keys), mode="clip") == keys


class _Numbering:
    """Numbers labels as they arrive, so that each is stored once, and then again in order."""

    def __init__(self) -> None:
        self._entity_ids: dict[str, int] = defaultdict(count().__next__)
        self._relation_ids: dict[str, int] = defaultdict(count().__next__)

    def add(self, origin: str, labels: Labels) -> NDArray[np.int32]:
        blocks = []
        for block in filter(None, labels):
            rows = np.empty((len(block[0]), 3), np.int32)
            for column, ids in enumerate((self._entity_ids, self._relation_ids, self._entity_ids)):
                rows[:, column] = itemgetter(*block[column])(ids)
            limits.check(origin, len(self._entity_ids), limits.ENTITIES, "entities")
            limits.check(origin, len(self._relation_ids), limits.RELATIONS, "relations")
            blocks.append(rows)
        if not blocks:
            raise KgcrError(f"{origin} has no triples")
        return np.concatenate(blocks)

    def sort(self) -> None:
        self.entities, self._entity_places = _sort_labels(self._entity_ids)
        self.relations, self._relation_places = _sort_labels(self._relation_ids)
        self._shape = len(self.entities), len(self.relations), len(self.entities)

    def distinct_keys(self, rows: NDArray[np.int32]) -> NDArray[np.int64]:
        """One integer for each distinct row, in the order of the labels."""
        places = self._entity_places, self._relation_places, self._entity_places
        columns = tuple(place[column] for place, column in zip(places, rows.T, strict=True))
        keys = np.sort(np.ravel_multi_index(columns, self._shape))
        return keys[np.diff(keys, prepend=-1) != 0]

    def triples(self, keys: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.column_stack(np.unravel_index(keys, self._shape))


def _sort_labels(ids: dict[str, int]) -> tuple[list[str], NDArray[np.int64]]:
    """The labels in order, and each id's place among them."""
    labels = sorted(ids)
    return labels, np.argsort([ids[label] for label in labels])
