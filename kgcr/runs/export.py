"""Hand a model's vectors to other tools."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kgcr.data.graph import Graph
from kgcr.errors import KgcrError
from kgcr.models import Model
from kgcr.spreadsheet import inert


def export_embeddings(model: Model, graph: Graph, folder: Path, overwrite: bool) -> list[Path]:
    """Write each table as CSV, and all of them with their exact labels as one NumPy archive."""
    forward, inverse = np.split(model.relations.detach().cpu().numpy(), [len(graph.relations)])
    tables = {
        "entities": (graph.entities, model.entity_vectors().detach().cpu().numpy()),
        "relations": (graph.relations, forward),
    }
    if model.reciprocal:
        tables["inverse_relations"] = graph.relations, inverse
    files = [folder / "embeddings.npz", *(folder / f"{name}.csv" for name in tables)]
    for file in files:
        if file.exists() and not overwrite:
            raise KgcrError(f"{file} exists; choose another folder, or pass --overwrite")

    folder.mkdir(parents=True, exist_ok=True)
    labels = {
        "entity_labels": np.array(graph.entities),
        "relation_labels": np.array(graph.relations),
    }
    vectors = {name: table for name, (_, table) in tables.items()}
    np.savez(files[0], allow_pickle=False, **labels, **vectors)
    for file, table in zip(files[1:], tables.values(), strict=True):
        _write_table(file, *table)
    return files


def _write_table(file: Path, labels: list[str], vectors: NDArray[np.float32]) -> None:
    row = '"%s"' + ",%.9g" * vectors.shape[1] + "\n"  # nine digits restore a float32
    with file.open("w", encoding="utf-8", newline="") as stream:
        stream.write(",".join(["label", *map(str, range(vectors.shape[1]))]) + "\n")
        for label, vector in zip(labels, vectors, strict=True):
            stream.write(row % (inert(label).replace('"', '""'), *vector.tolist()))
