"""Training: the loop, the step, the optimisers and checkpoints."""

from kgcr.training.embedding import fit_model, train_run
from kgcr.training.loop import Fit

__all__ = ["Fit", "fit_model", "train_run"]
