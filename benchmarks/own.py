"""ComplEx and CRR as a user would write them, to be timed beside the built-in ones."""

from torch import Tensor

from kgcr.losses import Loss
from kgcr.models import Comparator, Dot, Model, as_complex, as_real


class OwnComplEx(Model):
    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        return Dot(as_real(as_complex(head) * as_complex(relation)))


class OwnCRR(Loss):
    rho: float = 2.0
    tau: float = 1.0

    def term(self, negatives: Tensor, positive: Tensor) -> Tensor:
        return ((negatives - positive - self.rho) / self.tau).sigmoid()

    def outer(self, total: Tensor, positive: Tensor) -> Tensor:
        return total.log1p()
