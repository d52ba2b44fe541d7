"""A knowledge graph as integer triples, with its labels."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kgcr.records import GraphSummary
from kgcr.settings.recipes import Density

Triples = NDArray[np.int64]  # (count, 3): head, relation, tail
SPLITS = ("train", "valid", "test")


class Size(NamedTuple):
    """A graph's counts of labels, and of triples in each split."""

    entities: int
    relations: int
    train: int
    valid: int
    test: int

    @property
    def density(self) -> Density:
        """By training triples for each entity: WN18RR has 2, and CoDEx-S 16."""
        return "dense" if self.train >= 6 * self.entities else "sparse"


@dataclass(frozen=True, eq=False)
class Graph:
    """Labels and triples are sorted and distinct, so the order of a file's rows changes nothing.

    No triple is in two splits: `leaked` counts those dropped from valid and test for that reason.
    """

    name: str
    entities: list[str]
    relations: list[str]
    train: Triples
    valid: Triples
    test: Triples
    leaked: dict[str, int] = field(default_factory=lambda: {"valid": 0, "test": 0})
    repeated: int = 0  # rows dropped because their own file held them already

    @property
    def size(self) -> Size:
        return Size(*(len(getattr(self, name)) for name in Size._fields))

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the labels and the splits."""
        sizes = [len(getattr(self, split)) for split in SPLITS]
        digest = hashlib.sha256(json.dumps([self.entities, self.relations, sizes]).encode())
        for split in SPLITS:
            digest.update(np.ascontiguousarray(getattr(self, split), dtype="<i8").data)
        return digest.hexdigest()

    @cached_property
    def degrees(self) -> NDArray[np.int64]:
        """How many ends of training triples each entity is."""
        heads, _, tails = self.train.T
        count = len(self.entities)
        return np.bincount(heads, minlength=count) + np.bincount(tails, minlength=count)

    def summary(self) -> GraphSummary:
        unseen = {
            split: int((self.degrees[getattr(self, split)[:, ::2]] == 0).any(axis=1).sum())
            for split in ("valid", "test")
        }
        return GraphSummary(
            name=self.name,
            fingerprint=self.fingerprint,
            **self.size._asdict(),
            unseen=unseen,
            leaked=self.leaked,
        )
