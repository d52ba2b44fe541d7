"""The graphs of a study, identified without being parsed."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from kgcr.data import BENCHMARKS
from kgcr.errors import KgcrError, unknown
from kgcr.study.keys import digest, package_code


@dataclass(frozen=True)
class Dataset:
    """A benchmark, or a user's own folder or file."""

    source: str  # as the config gives it
    name: str  # in paths, selectors and CSV: safe in any of them
    title: str  # a benchmark's name, or the folder's or file's own
    identity: str  # changes when the data does

    @property
    def benchmark(self) -> str | None:
        return self.source if self.source in BENCHMARKS else None


def find_dataset(source: str) -> Dataset:
    if source in BENCHMARKS:
        # A benchmark is checked against its fingerprint on loading, so its name identifies it.
        identity = package_code("data/demo.py") if source == "demo" else source
        return Dataset(source, source, source, identity)
    path = Path(source)
    if not path.exists():
        raise KgcrError(f"{unknown('dataset', source, BENCHMARKS)} (nor is it a file or folder)")
    title = path.resolve().name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem
    content = digest([_hash(file) for file in source_files(path)])
    name = re.sub(r"[^a-z0-9_]+", "-", title.lower()).strip("-")
    return Dataset(source, name or f"graph-{digest(title)[:6]}", title, content)


def source_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    return sorted(file for file in path.glob("[!.]*") if file.is_file())


def _hash(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
