"""Graphs: the benchmarks, the demo, and a user's own files or DataFrames."""

from kgcr.data.graph import SPLITS, Graph, Size, Triples
from kgcr.data.patterns import relation_categories
from kgcr.data.queries import Query, read_queries
from kgcr.data.sources import BENCHMARKS, Source, describe, identify, load_graph, size

__all__ = [
    "BENCHMARKS",
    "SPLITS",
    "Graph",
    "Query",
    "Size",
    "Source",
    "Triples",
    "describe",
    "identify",
    "load_graph",
    "read_queries",
    "relation_categories",
    "size",
]
