"""Search one cell's hyperparameters, on validation alone."""

from kgcr.search.job import search

__all__ = ["search"]
