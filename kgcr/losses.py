"""Losses of a true answer's score s₊ and the other candidates' scores sₖ, for any torch model.

Most are an outer function of a sum over candidates, T(Σₖ wₖ φ(sₖ, s₊), s₊). The weights make a
sum over a sample estimate the sum over all entities. A score of −∞ removes a candidate.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, dataclass_transform

import torch
from torch import Tensor
from torch.nn.functional import softplus


@dataclass_transform(kw_only_default=True)
@dataclass(kw_only=True)
class Loss:
    """Define `term`, and `outer` if the sum is transformed; or `each`, for any other form.

    Annotated class attributes are hyperparameters, and arguments of the constructor.
    """

    num_entities: int | None = None

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True)

    def __call__(
        self, positive: Tensor, negatives: Tensor, num_entities: int | None = None
    ) -> Tensor:
        """The mean loss of (batch,) and (batch, K) scores.

        If the K candidates were sampled uniformly, `num_entities` scales their sum to all.
        """
        if negatives.ndim != 2 or positive.shape != negatives.shape[:1]:
            shapes = f"{tuple(positive.shape)} and {tuple(negatives.shape)}"
            raise ValueError(f"expected scores of shapes (batch,) and (batch, K), got {shapes}")
        # A scaled sum overflows half precision.
        precision = torch.promote_types(negatives.dtype, torch.float32)
        positive, negatives = positive.to(precision), negatives.to(precision)
        count = negatives.shape[1]
        total = num_entities or self.num_entities or count
        with torch.autocast(negatives.device.type, enabled=False):
            return self.each(positive, negatives, negatives.new_full([count], total / count)).mean()

    def each(self, positive: Tensor, negatives: Tensor, weights: Tensor | None = None) -> Tensor:
        """The (batch,) losses, given the (K,) weights of the candidates."""
        return self.outer(_summed(self.term(negatives, positive[:, None]), weights), positive)

    def term(self, negatives: Tensor, positive: Tensor) -> Tensor:
        """φ of (batch, K) and (batch, 1) scores. It must vanish at −∞."""
        raise NotImplementedError(f"{type(self).__name__} must define term or each")

    def outer(self, total: Tensor, positive: Tensor) -> Tensor:
        """T of the (batch,) sums."""
        return total


def _summed(terms: Tensor, weights: Tensor | None) -> Tensor:
    return terms.sum(1) if weights is None else terms @ weights


_SHAPES: dict[str, Callable[[Tensor], Tensor]] = {
    "hinge": torch.relu_,
    "sigmoid": torch.sigmoid_,
    "softplus": softplus,
    "exp": torch.exp_,
}


class Curve(NamedTuple):
    """φ = f((sₖ − origin) / width), where `shape` names f."""

    shape: Literal["hinge", "sigmoid", "softplus", "exp"]
    origin: Tensor  # (batch, 1)
    width: float = 1.0

    def at(self, scores: Tensor) -> Tensor:
        scaled = torch.add(-self.origin / self.width, scores, alpha=1 / self.width)
        return _SHAPES[self.shape](scaled)


CurveSum = Callable[[Curve], Tensor]  # the (batch,) weighted sums of a curve over the negatives


class CurveLoss(Loss):
    """A loss whose φ is a `Curve`. Training sums one with a kernel, and so never stores φ."""

    def curve(self, positive: Tensor) -> Curve:
        raise NotImplementedError

    def term(self, negatives: Tensor, positive: Tensor) -> Tensor:
        return self.curve(positive).at(negatives)

    def each_by(self, summed: CurveSum, positive: Tensor, negatives: Tensor) -> Tensor:
        """`each`, with the sum left to the caller."""
        return self.outer(summed(self.curve(positive[:, None])), positive)


class Margin(CurveLoss):
    """Σₖ max(0, γ + sₖ − s₊)"""

    gamma: float = 4.0

    def curve(self, positive: Tensor) -> Curve:
        return Curve("hinge", positive - self.gamma)


class LogLikelihood(CurveLoss):
    """softplus(−s₊) + Σₖ softplus(sₖ). Minus a distance is never positive, so it needs `offset`."""

    offset: float = 0.0

    def curve(self, positive: Tensor) -> Curve:
        return Curve("softplus", torch.full_like(positive, -self.offset))

    def outer(self, total: Tensor, positive: Tensor) -> Tensor:
        return total + softplus(-positive - self.offset)


class Rank(CurveLoss):
    """Σₖ σ((sₖ − s₊) / τ): the rank less one, smoothed by the temperature τ."""

    tau: float = 0.1

    def __post_init__(self) -> None:
        if not self.tau > 0:
            raise ValueError(f"tau must be positive, got {self.tau}")

    def curve(self, positive: Tensor) -> Curve:
        return Curve("sigmoid", positive, self.tau)


class RR(Rank):
    """1 − 1 / (1 + Σₖ σ((sₖ − s₊) / τ)): one less the smoothed reciprocal rank."""

    def outer(self, total: Tensor, positive: Tensor) -> Tensor:
        return total / (1 + total)


class CRRNoTransform(Rank):
    """Σₖ σ((sₖ − s₊ − ρ) / τ). The pressure ρ discounts candidates that are barely behind."""

    rho: float = 0.3

    def curve(self, positive: Tensor) -> Curve:
        return super().curve(positive + self.rho)


class CRR(CRRNoTransform):
    """ln(1 + Σₖ σ((sₖ − s₊ − ρ) / τ)), which bounds `RR` from above at ρ = 0 (Xu et al.)."""

    def outer(self, total: Tensor, positive: Tensor) -> Tensor:
        return total.log1p()


class CrossEntropy(CurveLoss):
    """ln(1 + Σₖ exp(sₖ − s₊)): softmax cross-entropy."""

    def each(self, positive: Tensor, negatives: Tensor, weights: Tensor | None = None) -> Tensor:
        return self.each_by(lambda c: _summed(c.at(negatives), weights), positive, negatives)

    def each_by(self, summed: CurveSum, positive: Tensor, negatives: Tensor) -> Tensor:
        # Measured from the highest score, no exponential overflows.
        highest = torch.maximum(positive.detach(), negatives.detach().amax(1))
        total = summed(Curve("exp", highest[:, None]))
        return (total + (positive - highest).exp()).log() + highest - positive
