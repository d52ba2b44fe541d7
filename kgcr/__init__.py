"""Knowledge graph completion with the CRR loss and re-ranking.

run = kgcr.train("umls", "runs/umls", model="complex", loss="crr")
run = kgcr.load("runs/umls")
run.predict(head="virus", relation="causes")
"""

# Torch is imported on demand: the workflow, the reports and `--help` never need it.
from kgcr.errors import KgcrError
lazy from kgcr import losses, models
lazy from kgcr.api import load, train, train_reranker

__all__ = ["KgcrError", "load", "losses", "models", "train", "train_reranker"]
