"""The graphs that are timed: benchmarks, and generated ones with skewed degrees."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from kgcr.data import SPLITS, Graph, Size, load_graph

SKEWED = {
    "skewed-tiny": Size(300, 7, 3000, 200, 200),
    "skewed-1x": Size(14_541, 237, 272_115, 5000, 5000),  # as large as FB15k-237
    "skewed-10x": Size(145_410, 237, 2_721_150, 5000, 5000),
    "skewed-1m": Size(1_000_000, 237, 10_000_000, 5000, 5000),
}
_SCRATCH = TemporaryDirectory()
SCRATCH = Path(_SCRATCH.name)


@cache
def graph(name: str) -> Graph:
    return load_graph(folder(name) if name in SKEWED else name)


@cache
def folder(name: str) -> Path:
    """The graph as a user's three files of labels."""
    path = SCRATCH / name
    path.mkdir()
    for split, table in zip(SPLITS, _tables(name), strict=True):
        table.to_csv(path / f"{split}.txt", sep="\t", header=False, index=False)
    return path


def _tables(name: str) -> list[pd.DataFrame]:
    if name in SKEWED:
        size = SKEWED[name]
        splits = np.split(_skewed_triples(size), np.cumsum([size.train, size.valid]))
        entities = [f"/entity/{number}" for number in range(size.entities)]
        relations = [f"/relation/{number}" for number in range(size.relations)]
    else:
        real = graph(name)
        splits, entities, relations = (
            [real.train, real.valid, real.test],
            real.entities,
            real.relations,
        )
    labels = entities, relations, entities
    return [
        pd.DataFrame({i: pd.Categorical.from_codes(triples[:, i], labels[i]) for i in range(3)})
        for triples in splits
    ]


def _skewed_triples(size: Size) -> np.ndarray:
    """Tails and relations follow Zipf's law, so the largest hub grows with the graph."""
    generator, count = np.random.default_rng(0), size.train + size.valid + size.test

    def zipf(among: int) -> np.ndarray:
        return (among ** generator.random(count)).astype(np.int64) - 1

    heads = generator.permutation(count) % size.entities
    return np.column_stack([heads, zipf(size.relations), zipf(size.entities)])
