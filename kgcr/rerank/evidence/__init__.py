"""The evidence re-ranker: the base score, corrected by what the training graph shows."""
