"""Knowledge graph completion with the CRR loss and re-ranking."""
