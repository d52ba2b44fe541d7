"""What a run folder holds, and how it is written and read. `docs/runs.md` lists the files."""

import csv
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from kgcr.data.graph import SPLITS, Graph
from kgcr.errors import KgcrError
from kgcr.models import Model
from kgcr.ranking import Ranks
from kgcr.records import RECORD_FILE, SIDES, Epoch, Record, read_record
from kgcr.runs.assembly import build_model, with_trusted_code
from kgcr.runs.files import write_tensors


def write_record(folder: Path, record: Record) -> None:
    (folder / RECORD_FILE).write_text(record.model_dump_json(), encoding="utf-8")
    (folder / "metrics.json").write_text(json.dumps(record.metrics, indent=2) + "\n")
    history = (epoch.model_dump().values() for epoch in record.history)
    _write_csv(folder / "history.csv", Epoch.model_fields, history)


def write_contents(
    folder: Path, graph: Graph, modules: Mapping[str, nn.Module], test_ranks: Ranks
) -> None:
    """All that a run needs to stand alone: each module's weights, the graph and the ranks."""
    for name, module in modules.items():
        write_tensors(folder / f"{name}.safetensors", module.state_dict())
    triples = {split: torch.from_numpy(getattr(graph, split)).int() for split in SPLITS}
    write_tensors(folder / "graph.safetensors", triples)
    labels = {"entities": graph.entities, "relations": graph.relations}
    (folder / "labels.json").write_text(json.dumps(labels))
    columns = ["head", "relation", "tail", *(f"{side}_rank" for side in SIDES)]
    rows = zip(*graph.test.T.tolist(), *test_ranks.tolist(), strict=True)
    _write_csv(folder / "ranks.csv", columns, rows)


def _write_csv(file: Path, columns: Iterable[str], rows: Iterable[Iterable[Any]]) -> None:
    with file.open("w", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows(rows)


@dataclass
class StoredRun:
    """A run folder's record, graph and embedding model."""

    folder: Path
    record: Record
    graph: Graph
    model: Model

    @property
    def device(self) -> torch.device:
        return self.model.entities.device

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the graph and the weights."""
        with (self.folder / "weights.safetensors").open("rb") as weights:
            start = hashlib.sha256(self.graph.fingerprint.encode())
            return hashlib.file_digest(weights, lambda: start).hexdigest()


def read_run(folder: Path, device: torch.device, code: Sequence[Path] = ()) -> StoredRun:
    """Open a run folder. `code` names the file of a model that is not built in."""
    record = read_record(folder)
    graph = _read_graph(folder, record)
    with torch.random.fork_rng([]):
        model = build_model(graph, with_trusted_code(record.settings, code))
    read_weights(folder / "weights.safetensors", model)
    return StoredRun(folder, record, graph, model.to(device).requires_grad_(False))


def read_weights(file: Path, module: nn.Module) -> None:
    try:
        module.load_state_dict(read_tensors(file))
    except RuntimeError as error:
        raise KgcrError(f"{file} does not fit {type(module).__name__}: {error}") from None


def read_tensors(file: Path) -> dict[str, Tensor]:
    if not file.is_file():
        raise KgcrError(
            f"{file} is missing. A study keeps only the records of most runs, unless "
            "its keep_weights is set"
        )
    try:
        return load_file(file)
    except SafetensorError as error:
        raise KgcrError(f"{file} is damaged: {error}") from None


def _read_graph(folder: Path, record: Record) -> Graph:
    splits = {
        name: t.long().numpy() for name, t in read_tensors(folder / "graph.safetensors").items()
    }
    try:
        labels = json.loads((folder / "labels.json").read_bytes())
        graph = Graph(record.graph.name, **(labels | splits), leaked=record.graph.leaked)
    except (ValueError, TypeError) as error:
        raise KgcrError(f"{folder}: the labels or the graph are damaged: {error}") from None
    if graph.fingerprint != record.graph.fingerprint:
        raise KgcrError(f"{folder}: the labels or the graph are not those it was trained on")
    limits = [len(graph.entities), len(graph.relations), len(graph.entities)]
    if any(((triples < 0) | (triples >= limits)).any() for triples in splits.values()):
        # Compiled loops do not check their bounds.
        raise KgcrError(f"{folder}: a triple has a number that no label has")
    return graph
