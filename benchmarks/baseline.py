"""The yardstick: the same step in plain PyTorch, written well.

One matrix product or `cdist` over shared candidates, autograd, and stock Adagrad. It borrows
KGCR's formulas for the queries, and skips KGCR's masking, so it does slightly less work.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import embedding

from kgcr.kernels.l1 import l1_formula
from kgcr.models import L1, Comparator, Dot, Model
from kgcr.settings.schema import TrainSettings


def _scores(queries: Comparator, candidates: Tensor) -> Tensor:
    if isinstance(queries, Dot):
        return queries.query @ candidates.T
    assert isinstance(queries, L1)
    if queries.scale is None:
        return -torch.cdist(queries.query, candidates, p=1)
    cross = None if queries.cross is None else queries.cross[:, None]
    return l1_formula(queries.query[:, None], queries.scale[:, None], cross, candidates)


def plain_step(model: Model, triples: Tensor, settings: TrainSettings) -> Callable[[Tensor], None]:
    """A step of CRR with N3, for a dot or L1 model with reciprocal relations."""
    optimizer, count = torch.optim.Adagrad(model.parameters(), settings.lr), len(model.entities)
    assert settings.rho is not None and settings.tau is not None
    rho, tau = settings.rho, settings.tau

    def step(examples: Tensor) -> None:
        heads, relations, tails = triples[examples].T
        anchors = embedding(torch.cat([heads, tails]), model.entities)
        relation = embedding(
            torch.cat([relations, relations + model.inverse_offset]), model.relations
        )
        candidates: Tensor = model.entities
        if settings.negatives != "all":
            drawn = torch.randint(count, [settings.negatives], device=triples.device)
            candidates = embedding(drawn, candidates)
        vectors = model.embed(anchors)
        queries = model.tail_query(vectors, relation)
        positive = queries.paired(vectors.roll(len(heads), dims=0))
        gaps = _scores(queries, model.embed(candidates)) - positive[:, None]
        loss = (((gaps - rho) / tau).sigmoid().mean(1) * count).log1p().mean()
        if settings.reg_weight:
            cubes = 2 * anchors.abs().pow(3).sum() + relation.abs().pow(3).sum()
            loss = loss + settings.reg_weight * cubes / len(anchors)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    return step
