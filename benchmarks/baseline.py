"""The yardsticks: KGCR's recipe in plain PyTorch, and on PyKEEN's models, each written well.

Both score a batch against shared, uniform candidates, with reciprocal relations, CRR and the
regulariser, and use a stock optimiser in its fastest form. Neither masks known answers, so they
do less work.
"""

from abc import ABC, abstractmethod

import torch
from timing import Work
from torch import Tensor, nn
from torch.nn.functional import normalize

from kgcr.data import Graph
from kgcr.records import Side
from kgcr.settings.schema import TrainSettings

MODELS = ("complex", "transe")
_OPTIMIZERS = {"adagrad": torch.optim.Adagrad, "adam": torch.optim.Adam}
torch.sparse.check_sparse_tensor_invariants.disable()


class Rival(nn.Module, ABC):
    """A relation's inverse is numbered on from the last relation."""

    optimizer: torch.optim.Optimizer

    def __init__(self, graph: Graph, settings: TrainSettings, device: torch.device) -> None:
        super().__init__()
        self.settings, self.size = settings, graph.size
        self.triples = torch.from_numpy(graph.train).to(device)

    @abstractmethod
    def forward(
        self, anchors: Tensor, relations: Tensor, candidates: Tensor | None
    ) -> tuple[Tensor, Tensor, list[Tensor]]:
        """The scores of the answers, which are the anchors half a batch on, and of the candidates
        or all entities; and the anchors' and relations' vectors, for the regulariser."""

    def _optimize(self, fused: bool) -> None:
        kind = _OPTIMIZERS[self.settings.optimizer]
        self.optimizer = kind(self.parameters(), self.settings.lr, fused=fused)

    def step(self, examples: Tensor) -> None:
        settings, count = self.settings, self.size.entities
        heads, relations, tails = self.triples[examples].T
        candidates = None
        if settings.negatives != "all" and settings.negatives < count:
            candidates = torch.randint(count, [settings.negatives], device=examples.device)
        directed = torch.cat([relations, relations + self.size.relations])
        positive, negatives, rows = self(torch.cat([heads, tails]), directed, candidates)
        origin = (positive[:, None] + settings.rho) / settings.tau
        behind = torch.add(-origin, negatives, alpha=1 / settings.tau).sigmoid_()
        loss = (behind.sum(1) * (count / behind.shape[1])).log1p().mean()
        if settings.reg_weight:
            of_anchors, of_relations = (_penalty(part, settings) for part in rows)
            loss = loss + settings.reg_weight * (2 * of_anchors + of_relations) / len(directed)
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()

    @torch.no_grad()
    def scores(self, side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
        return self(anchors, relations + (side == "head") * self.size.relations, None)[1]


def _penalty(rows: Tensor, settings: TrainSettings) -> Tensor:
    squares = rows.real.square() + rows.imag.square() if rows.is_complex() else rows.square()
    return (squares.pow(1.5) if settings.regularizer == "n3" else squares).sum()


class Plain(Rival):
    """One matrix product or `cdist`, and autograd."""

    def __init__(self, graph: Graph, settings: TrainSettings, device: torch.device) -> None:
        super().__init__(graph, settings, device)
        # Sparse gradients win on a CPU wherever a step leaves most entities alone.
        few = settings.negatives != "all" and 4 * settings.negatives < len(graph.entities)
        sparse = few and device.type == "cpu" and settings.optimizer == "adagrad"
        self.entities = nn.Embedding(len(graph.entities), settings.dim, sparse=sparse)
        self.relations = nn.Embedding(2 * len(graph.relations), settings.dim)
        for table in self.parameters():
            nn.init.normal_(table, std=settings.init_scale)
        self.to(device)
        self._optimize(fused=device.type == "cpu" and not sparse)

    def forward(
        self, anchors: Tensor, relations: Tensor, candidates: Tensor | None
    ) -> tuple[Tensor, Tensor, list[Tensor]]:
        anchor, relation = self.entities(anchors), self.relations(relations)
        others = self.entities.weight if candidates is None else self.entities(candidates)
        if self.settings.model == "transe":
            anchor = normalize(anchor)
            query, answer = anchor + relation, anchor.roll(len(anchor) // 2, dims=0)
            negatives = -torch.cdist(query, normalize(others), p=1)
            return -(query - answer).abs().sum(1), negatives, [anchor, relation]
        rows = [torch.view_as_complex(part.unflatten(1, (-1, 2))) for part in (anchor, relation)]
        query = torch.view_as_real(rows[0] * rows[1]).flatten(1)
        return (query * anchor.roll(len(anchor) // 2, dims=0)).sum(1), query @ others.T, rows


class Pykeen(Rival):
    """PyKEEN's own loops give each triple its own negatives, or score all entities. Driving its
    models with shared candidates, as here, is faster than either."""

    def __init__(self, graph: Graph, settings: TrainSettings, device: torch.device) -> None:
        from pykeen.models import ComplEx, TransE
        from pykeen.triples import KGInfo

        super().__init__(graph, settings, device)
        normal = {"std": settings.init_scale}
        common = {
            "triples_factory": KGInfo(len(graph.entities), 2 * len(graph.relations), False),
            "entity_initializer": lambda table: nn.init.normal_(table, **normal),
            "relation_initializer": lambda table: nn.init.normal_(table, **normal),
            "random_seed": 0,
        }
        if settings.model == "transe":
            self.model = TransE(embedding_dim=settings.dim, scoring_fct_norm=1, **common)
        else:
            self.model = ComplEx(embedding_dim=settings.dim // 2, regularizer=None, **common)
        self._optimize(fused=True)

    def forward(
        self, anchors: Tensor, relations: Tensor, candidates: Tensor | None
    ) -> tuple[Tensor, Tensor, list[Tensor]]:
        triples = torch.column_stack([anchors, relations, anchors.roll(len(anchors) // 2)])
        tables = self.model.entity_representations[0], self.model.relation_representations[0]
        rows = [table(ids) for table, ids in zip(tables, (anchors, relations), strict=True)]
        negatives = self.model.score_t(triples[:, :2], tails=candidates)
        return self.model.score_hrt(triples)[:, 0], negatives, rows

    def step(self, examples: Tensor) -> None:
        super().step(examples)
        self.model.post_parameter_update()


RIVALS: dict[str, type[Rival]] = {"plain PyTorch": Plain, "PyKEEN": Pykeen}


def floor(queries: int, candidates: int, dim: int, device: torch.device) -> Work:
    """The three float32 products of a step, by `torch.mm`, into arrays that exist."""
    shapes = (queries, dim), (candidates, dim), (queries, candidates)
    left, right, grad = (torch.randn(shape, device=device) for shape in shapes)
    operands = [(left, right.T), (grad, right), (grad.T, left)]
    outs = [a @ b for a, b in operands]
    return lambda: [torch.mm(*pair, out=out) for pair, out in zip(operands, outs, strict=True)]
