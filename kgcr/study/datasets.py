"""The graphs of a study, and the names that they go by."""

import re
from dataclasses import dataclass
from pathlib import Path

from kgcr.data import BENCHMARKS, Size, describe
from kgcr.study.keys import digest


@dataclass(frozen=True)
class Dataset:
    """A benchmark, or a user's own folder or file."""

    source: str  # as the config gives it
    name: str  # in paths, selectors and CSV: safe in any of them
    title: str  # a benchmark's name, or the folder's or file's own
    fingerprint: str
    size: Size

    @property
    def benchmark(self) -> str | None:
        return self.source if self.source in BENCHMARKS else None


def find_dataset(source: str) -> Dataset:
    """Nothing is downloaded. A user's graph is read, so a bad row stops the study at once."""
    fingerprint, size = describe(source)
    path = Path(source).expanduser()
    if source in BENCHMARKS:
        title = source
    elif path.is_dir():
        title = path.resolve().name
    else:
        title = Path(path.name.removesuffix(".gz")).stem
    name = re.sub(r"[^a-z0-9_]+", "-", title.lower()).strip("-") or f"graph-{digest(title)[:6]}"
    return Dataset(source, name, title, fingerprint, size)
