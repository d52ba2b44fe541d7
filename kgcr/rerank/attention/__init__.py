"""The attention re-ranker of Wang, Li and Zeng. `docs/reranking.md` lists our choices."""
