"""Re-rankers: a second model that reads the best answers of a first."""

from kgcr.rerank.jobs import read_reranker, rerank_run, write_top_lists

__all__ = ["read_reranker", "rerank_run", "write_top_lists"]
