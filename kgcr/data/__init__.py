"""Graphs."""

import os
from pathlib import Path

from kgcr.data.demo import demo_graph
from kgcr.data.files import read_file, read_folder
from kgcr.data.graph import SPLITS, Graph, Triples

__all__ = ["BENCHMARKS", "SPLITS", "Graph", "Triples", "load_graph"]
BENCHMARKS = ("fb15k-237", "wn18rr", "fb15k", "wn18", "umls", "kinships", "codex-s", "demo")


def load_graph(source: str | Path) -> Graph:
    if source == "demo":
        return demo_graph()
    path = Path(os.environ["KGCR_DATA"], source) if source in BENCHMARKS else Path(source)
    return read_folder(path, path.name) if path.is_dir() else read_file(path)
