"""A loss's sum over candidates: by a kernel on a CPU, and as it is written elsewhere."""

from torch import Tensor

from kgcr.kernels.curves import curve_sums
from kgcr.losses import Curve, CurveLoss, Loss


def weighted_sums(curve: Curve, scores: Tensor, weights: Tensor) -> Tensor:
    if scores.is_cpu:
        return curve_sums(curve.shape, scores, curve.origin.squeeze(1), curve.width, weights)
    return curve.at(scores) @ weights


def each_loss(loss: Loss, positive: Tensor, negatives: Tensor, weights: Tensor) -> Tensor:
    """`loss.each`, for float32 or bfloat16 negatives."""
    # A user's subclass of a built-in loss may have replaced the formula that the curve stands for.
    as_built = all(method.__module__ == Loss.__module__ for method in (loss.each, loss.term))
    if isinstance(loss, CurveLoss) and as_built:
        return loss.each_by(lambda c: weighted_sums(c, negatives, weights), positive, negatives)
    return loss.each(positive, negatives.float(), weights)
