"""The random parts of a step: candidates and dropout. Both draw from torch's generator."""

import torch
from torch import Tensor

from kgcr.data.graph import Graph
from kgcr.settings.schema import Negatives


class CandidateSampler:
    """Draws the candidates that a batch shares.

    Their weights make a weighted sum over them an unbiased estimate of the sum over all
    entities. Drawing some by degree lowers its variance, because frequent entities are the
    likeliest wrong answers.
    """

    def __init__(
        self, graph: Graph, negatives: Negatives, by_degree: float, device: torch.device
    ) -> None:
        entities = len(graph.entities)
        self.count = entities if negatives == "all" else min(negatives, entities)
        self.exact = self.count == entities
        degrees = torch.from_numpy(graph.degrees).to(device, torch.float64)
        chances = by_degree * degrees / degrees.sum() + (1 - by_degree) / entities
        self._boundaries = chances.cumsum(0)[:-1]
        self._weights = (1 / (self.count * chances)).float()
        self._strata = torch.arange(self.count, device=device)

    def draw(self) -> tuple[Tensor, Tensor]:
        """Sorted entity ids, and their weights."""
        if self.exact:
            return self._strata, torch.ones_like(self._weights)
        # One draw from each equal slice of probability: evenly spread, and sorted for free.
        within = torch.rand_like(self._strata, dtype=torch.float64)
        candidates = torch.searchsorted(self._boundaries, (self._strata + within) / self.count)
        return candidates, self._weights[candidates]


class Dropout:
    """Zeroes coordinates of a matrix, with masks picked from a pool.

    On a CPU, a random number for every coordinate would cost as much as a matrix product.
    """

    _POOL = 1024

    def __init__(self, share: float, device: torch.device) -> None:
        self._kept, self._device = 1 - share, device
        self._pools: dict[int, Tensor] = {}

    def __call__(self, rows: Tensor) -> Tensor:
        if self._kept == 1:
            return rows
        picks = torch.randint(self._POOL, rows.shape[:1], device=self._device)
        return rows * self._pool(rows.shape[1]).index_select(0, picks)

    def _pool(self, width: int) -> Tensor:
        if width not in self._pools:
            # A generator of its own, so that a resumed run finds the same pool.
            noise = torch.rand(self._POOL, width, generator=torch.Generator().manual_seed(width))
            self._pools[width] = ((noise < self._kept) / self._kept).to(self._device)
        return self._pools[width]
