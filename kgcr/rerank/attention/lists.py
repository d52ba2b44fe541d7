"""The base model's top N for every query of a graph, computed once."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from kgcr.errors import KgcrError
from kgcr.ranking import KnownAnswers, best_candidates
from kgcr.records import SIDES, Side
from kgcr.runs.files import write_tensors
from kgcr.runs.folder import StoredRun, read_tensors


class TopLists:
    """Asks the base model, unless the lists of the whole graph are already stored."""

    def __init__(self, base: StoredRun, top: int, hide_known: bool) -> None:
        self._base, self._hide_known = base, hide_known
        self._scorer = base.model.scorer()
        graph = base.graph
        self.top = min(top, len(graph.entities))
        self._hidden = KnownAnswers(graph, [graph.train] if hide_known else [], base.device)
        self._stored: _Stored | None = None

    def __call__(self, side: Side, anchors: Tensor, relations: Tensor) -> Tensor:
        """(queries, N) entity ids, best first."""
        keys = self._hidden.keys(side, anchors, relations)
        if self._stored:
            return self._stored.entities[torch.searchsorted(self._stored.keys, keys)].long()
        return best_candidates(self._scorer, side, keys, self._hidden, self.top)[1]

    def store(self) -> None:
        """Compute the lists of all the graph's queries; no other query may be asked afterwards."""
        graph = self._base.graph
        known = KnownAnswers.of_all_splits(graph, self._base.device)
        keys = [known.queries(side)[0] for side in SIDES]
        lists = [self(s, *known.split_keys(k)).int() for s, k in zip(SIDES, keys, strict=True)]
        self._stored = _Stored(torch.cat(keys), torch.cat(lists))

    def write(self, file: Path) -> None:
        self.store()
        write_tensors(file, vars(self._stored) | {"source": self._source()})

    def read(self, file: Path) -> None:
        """Take the lists from a file of the same base run; longer lists are cut."""
        tensors = read_tensors(file)
        if not torch.equal(tensors["source"], self._source()):
            raise KgcrError(f"{file} lists another run's answers, or differs in hide_known")
        if tensors["entities"].shape[1] < self.top:
            raise KgcrError(f"{file} lists fewer than {self.top} answers")
        device = self._base.device
        entities = tensors["entities"][:, : self.top]
        self._stored = _Stored(tensors["keys"].to(device), entities.to(device))

    def _source(self) -> Tensor:
        return torch.tensor([*bytes.fromhex(self._base.fingerprint), self._hide_known])


@dataclass
class _Stored:
    keys: Tensor  # sorted
    entities: Tensor
