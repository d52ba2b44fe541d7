import numpy as np
import pytest
from hypothesis import settings

import kgcr
from kgcr.data import Graph, load_graph

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def demo():
    return load_graph("demo")


@pytest.fixture(scope="session")
def demo_run(tmp_path_factory):
    """The folder of a ComplEx run on the demo graph. Tests must not change it."""
    folder = tmp_path_factory.mktemp("runs") / "complex"
    kgcr.train("demo", folder, dim=32, epochs=20, lr=0.1, batch_size=256, threads=1, device="cpu")
    return folder


@pytest.fixture(scope="session")
def make_graph():
    """Build a graph over numbered entities from lists of (head, relation, tail)."""

    def make(entities, relations, train, valid=(), test=()):
        splits = [np.array(sorted(s), dtype=np.int64).reshape(-1, 3) for s in (train, valid, test)]
        labels = [f"e{i:06}" for i in range(entities)], [f"r{i:03}" for i in range(relations)]
        return Graph("made", *labels, *splits)

    return make


@pytest.fixture(scope="session")
def random_graph(make_graph):
    def make(entities, relations, triples, seed=0):
        rng = np.random.default_rng(seed)
        drawn = rng.integers([entities, relations, entities], size=(triples, 3))
        rows = rng.permutation(np.unique(drawn, axis=0)).tolist()
        held = max(1, len(rows) // 6)
        return make_graph(entities, relations, rows[2 * held :], rows[:held], rows[held : 2 * held])

    return make
