from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path):
    """Write text or bytes, exactly as given, to a file in the test's folder."""

    def write(name: str, content: str | bytes) -> Path:
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def folder_of(write):
    """Write a folder of three splits, each given as "head relation tail, …"."""

    def folder_of(train: str, valid: str, test: str) -> Path:
        for split, triples in {"train": train, "valid": valid, "test": test}.items():
            path = write(f"graph/{split}.txt", triples.replace(", ", "\n").replace(" ", "\t"))
        return path.parent

    return folder_of


@pytest.fixture(scope="session")
def labelled():
    """The triples of a graph's splits, by default all, as tuples of labels."""

    def labelled(graph, *splits: str) -> list[tuple[str, str, str]]:
        return [
            (graph.entities[head], graph.relations[relation], graph.entities[tail])
            for split in splits or ("train", "valid", "test")
            for head, relation, tail in getattr(graph, split)
        ]

    return labelled
