"""Knowledge graph completion with the CRR loss and re-ranking.

run = kgcr.train("umls", "runs/umls", model="complex", loss="crr")
run = kgcr.load("runs/umls")
run.predict(head="virus", relation="causes")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kgcr.errors import KgcrError

if TYPE_CHECKING:
    from kgcr import losses, models
    from kgcr.api import load, train, train_reranker

__all__ = ["KgcrError", "load", "losses", "models", "train", "train_reranker"]


def __getattr__(name: str) -> Any:
    """Import torch only on demand: the workflow, the reports and `--help` never need it."""
    if name in ("losses", "models"):
        return import_module(f"kgcr.{name}")
    if name in __all__:
        return getattr(import_module("kgcr.api"), name)
    raise AttributeError(f"module 'kgcr' has no attribute {name!r}")
