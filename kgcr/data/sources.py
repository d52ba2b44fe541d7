"""One way in for every kind of source."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

lazy import pandas as pd

from kgcr.data.benchmarks import load_benchmark
from kgcr.data.catalogue import CATALOGUE
from kgcr.data.demo import demo_graph
from kgcr.data.doubts import doubts
from kgcr.data.files import read_file, read_folder
from kgcr.data.graph import Graph, Size
from kgcr.errors import KgcrError, unknown
lazy from kgcr.data.frames import read_frames

type Source = str | Path | pd.DataFrame | Mapping[str, pd.DataFrame]
BENCHMARKS = (*CATALOGUE, "demo")

log = logging.getLogger(__name__)


def load_graph(source: Source) -> Graph:
    """Load a benchmark by name, a folder of splits, a file to split, or DataFrames.

    A `str` in BENCHMARKS is always that benchmark; a `Path` is always a path.
    """
    if isinstance(source, str) and source in BENCHMARKS:
        return demo_graph() if source == "demo" else load_benchmark(source)
    try:
        graph = _read_own_graph(source)
        for doubt in doubts(graph):
            log.warning("warning: %s: %s", graph.name, doubt)
    except MemoryError:
        raise KgcrError("there is not enough memory to load the graph") from None
    return graph


def _read_own_graph(source: Source) -> Graph:
    if not isinstance(source, str | os.PathLike):
        return read_frames(source)
    path = Path(source).expanduser()
    if source and path.exists():
        return read_folder(path, path.resolve().name) if path.is_dir() else read_file(path)
    if isinstance(source, str) and source == path.stem:
        raise KgcrError(f"no such file or folder, and {unknown('benchmark', source, BENCHMARKS)}")
    raise KgcrError(f"no such file or folder: {path}")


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
