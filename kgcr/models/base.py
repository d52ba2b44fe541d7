"""What every model shares: two tables of vectors, and the way from ids to scores."""

from collections.abc import Callable
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from kgcr.errors import KgcrError
from kgcr.models.comparators import Candidates, Comparator
from kgcr.records import Side

# (side asked for, the given entities, relations) → (queries, entities) scores
Scorer = Callable[[Side, Tensor, Tensor], Tensor]


class Model(nn.Module):
    """Subclass this and define `tail_query`. Annotated class attributes are hyperparameters.

    The methods see (batch, width) rows of the tables, never ids, which is how training can
    update only the rows in use. Any further parameters are trained too.
    """

    dim_multiple: ClassVar[int] = 1  # `dim` must divide by this
    relation_size: ClassVar[float] = 1  # a relation's reals, as a multiple of `dim`
    complex_share: ClassVar[float] = 0  # how much of a row, from its start, is complex numbers

    def __init__(
        self,
        entities: int,
        relations: int,
        dim: int,
        *,
        reciprocal: bool = False,
        init_scale: float = 1e-3,
        **hyperparameters: Any,
    ) -> None:
        super().__init__()
        if dim % self.dim_multiple:
            name = type(self).__name__
            raise KgcrError(f"{name} needs a dim that divides by {self.dim_multiple}, not {dim}")
        for name, value in hyperparameters.items():
            setattr(self, name, value)
        self.dim = dim
        self.reciprocal = reciprocal or type(self).head_query is Model.head_query
        self.inverse_offset = relations if self.reciprocal else 0
        shape = (relations + self.inverse_offset, int(self.relation_size * dim))
        self.entities = nn.Parameter(torch.randn(entities, dim).mul_(init_scale))
        self.relations = nn.Parameter(torch.randn(shape).mul_(init_scale))
        with torch.no_grad():
            self.setup()

    def setup(self) -> None:
        """Adjust the initial tables, which are normal around zero, or add layers."""

    def embed(self, entities: Tensor) -> Tensor:
        """Turn stored rows into the vectors that queries and comparators see."""
        return entities

    def tail_query(self, head: Tensor, relation: Tensor) -> Comparator:
        """(head, relation, ?)"""
        raise NotImplementedError(f"{type(self).__name__} must define tail_query")

    def head_query(self, tail: Tensor, relation: Tensor) -> Comparator:
        """(?, relation, tail). A model without one gets reciprocal relations."""
        raise NotImplementedError

    def entity_vectors(self) -> Tensor:
        """The vectors that stand for the entities in a re-ranker."""
        return self.embed(self.entities)

    def relation_vectors(self) -> Tensor:
        """The same for the relations, reciprocal ones included."""
        return self.relations

    def relation_rows(self, side: Side, relations: Tensor) -> Tensor:
        """The rows of the relation table that answer queries for `side`."""
        return relations + self.inverse_offset if side == "head" else relations

    def query(self, side: Side, anchor: Tensor, relation: Tensor) -> Comparator:
        """Ask for `side`, given the vectors of the triple's other entity: the anchor."""
        if side == "head" and not self.reciprocal:
            return self.head_query(anchor, relation)
        return self.tail_query(anchor, relation)

    @torch.no_grad()
    def scorer(self) -> Scorer:
        """Score queries against all entities, with the weights as they are now."""
        self.eval()
        candidates = Candidates(self.embed(self.entities.detach()))

        @torch.no_grad()
        def scores(side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
            relation = self.relations[self.relation_rows(side, relations)]
            return candidates.scored_by(self.query(side, candidates.vectors[anchors], relation))

        return scores
