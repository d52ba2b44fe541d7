"""The self-adversarial loss (Sun et al., 2019): a negative weighs as much as it is believed."""

from torch.nn.functional import softplus

from kgcr.losses import Loss


class SelfAdversarial(Loss):
    alpha: float = 1.0
    shift: float = 0.0  # the paper's γ, for distance models

    def each(self, positive, negatives, weights):
        # A softmax over the candidates is not a sum of terms, so this defines `each`.
        belief = (self.alpha * negatives.detach() + weights.log()).softmax(1).nan_to_num()
        return softplus(-positive - self.shift) + (belief * softplus(negatives + self.shift)).sum(1)
