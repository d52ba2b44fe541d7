"""One way in for every kind of source."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from kgcr.data.benchmarks import load_benchmark
from kgcr.data.catalogue import CATALOGUE
from kgcr.data.demo import demo_graph
from kgcr.data.files import read_file, read_folder
from kgcr.data.graph import Graph, Size
from kgcr.errors import KgcrError, unknown

if TYPE_CHECKING:
    import pandas as pd

Source: TypeAlias = "str | Path | pd.DataFrame | Mapping[str, pd.DataFrame]"
BENCHMARKS = (*CATALOGUE, "demo")


def load_graph(source: Source) -> Graph:
    """Load a benchmark by name, a folder of splits, a file to split, or DataFrames.

    A `str` in BENCHMARKS is always that benchmark; a `Path` is always a path.
    """
    if not isinstance(source, str | os.PathLike):
        from kgcr.data.frames import read_frames

        return read_frames(source)
    if isinstance(source, str) and source in BENCHMARKS:
        return demo_graph() if source == "demo" else load_benchmark(source)
    path = Path(source).expanduser()
    if not (source and path.exists()):
        if isinstance(source, str) and source == path.stem:
            raise KgcrError(
                f"no such file or folder, and {unknown('benchmark', source, BENCHMARKS)}"
            )
        raise KgcrError(f"no such file or folder: {path}")
    try:
        return read_folder(path, path.resolve().name) if path.is_dir() else read_file(path)
    except MemoryError:
        raise KgcrError(f"there is not enough memory to load {path}") from None


def describe(source: Source) -> tuple[str, Size]:
    """A graph's fingerprint and size. Nothing is downloaded; a user's graph is read and checked."""
    if isinstance(source, str) and source in CATALOGUE:
        return CATALOGUE[source].fingerprint, CATALOGUE[source].size
    graph = load_graph(source)
    return graph.fingerprint, graph.size


def identify(source: Source) -> str:
    """The fingerprint that `load_graph(source)` has."""
    return describe(source)[0]


def size(source: Source) -> Size:
    """The size that `load_graph(source)` has."""
    return describe(source)[1]
