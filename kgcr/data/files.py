"""A graph on disk: a folder of three splits, an OpenKE folder, or one file to split."""

import re
from pathlib import Path

from kgcr.data.build import graph_from_splits, graph_from_triples
from kgcr.data.graph import Graph
from kgcr.data.openke import read_openke
from kgcr.data.rows import read_triples
from kgcr.errors import KgcrError

_STEMS = {"train": "train|training", "valid": "valid|validation|val|dev", "test": "test|testing"}
_SUFFIX = r"(\.(txt|tsv|csv))?(\.gz)?"


def read_file(path: Path) -> Graph:
    name = re.sub(f"{_SUFFIX}$", "", path.name, flags=re.IGNORECASE)
    return graph_from_triples(name, str(path), read_triples(path))


def read_folder(folder: Path, name: str) -> Graph:
    if (folder / "train2id.txt").exists() and not _files_of(folder, "train"):
        return read_openke(folder, name)
    files = {split: _only_file(folder, split) for split in _STEMS}
    return graph_from_splits(
        name, {split: (str(file), read_triples(file)) for split, file in files.items()}
    )


def _files_of(folder: Path, split: str) -> list[Path]:
    pattern = re.compile(f"({_STEMS[split]}){_SUFFIX}", re.IGNORECASE)
    return sorted(file for file in folder.iterdir() if pattern.fullmatch(file.name))


def _only_file(folder: Path, split: str) -> Path:
    files = _files_of(folder, split)
    if not files:
        raise KgcrError(
            f"{folder} has no {split}.txt, {split}.tsv or {split}.csv. A folder needs train, valid "
            "and test files; to have one file split, name that file"
        )
    if len(files) > 1:
        names = " and ".join(file.name for file in files)
        raise KgcrError(f"{folder} has more than one {split} file, {names}; keep one")
    return files[0]
