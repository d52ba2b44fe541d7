"""A finished run, asked questions in labels."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import torch
from torch import Tensor
lazy import pandas as pd

from kgcr.data import SPLITS, Query
from kgcr.errors import KgcrError, naming, unknown
from kgcr.models import Scorer
from kgcr.ranking import KnownAnswers, best_candidates, score_in_chunks
from kgcr.records import SIDES, Metrics, Side
from kgcr.rerank import read_reranker
from kgcr.rerank.evidence.explain import explain
from kgcr.rerank.evidence.reranker import EvidenceReranker
from kgcr.runs.export import export_embeddings
from kgcr.runs.folder import read_run
from kgcr.runs.machine import find_device, using
from kgcr.runs.results import Results
from kgcr.settings.schema import Machine


class Prediction(NamedTuple):
    """A scored triple. `known` names the split that holds it, if one does."""

    head: str
    relation: str
    tail: str
    rank: int
    score: float
    known: str | None


class Explanation(NamedTuple):
    """A prediction, where the base model ranked it, and the evidence for it, strongest first."""

    prediction: Prediction
    base_rank: int
    evidence: list[str]


class Run:
    """A run folder, opened by `kgcr.load`. A re-ranked run answers with its re-ranker."""

    def __init__(self, folder: Path, machine: Machine, code: Sequence[Path] = ()) -> None:
        self._machine, self._device = machine, find_device(machine.device)
        self._folder = folder
        stored = read_run(folder, self._device, code)
        self.record, self.graph, self.model = stored.record, stored.graph, stored.model
        rerank = self.record.rerank
        self._reranker = read_reranker(stored, rerank) if rerank else None
        self._scorer = (self._reranker or self.model).scorer()
        self._nothing = KnownAnswers(self.graph, [], self._device)

    def __repr__(self) -> str:
        settings, mrr = self.record.settings, self.record.metric("mrr")
        return f"<Run: {settings.model}, {settings.loss}, {self.graph.name}, test MRR {mrr:.3f}>"

    def evaluate(self) -> dict[Literal["valid", "test"], Metrics]:
        """Rank valid and test again, from the stored weights."""
        with self._working():
            if self._reranker:
                return self._reranker.results().metrics()
            return Results.of(self._scorer, self.graph, self._device).metrics()

    def scores(
        self, *, head: str | None = None, relation: str, tail: str | None = None
    ) -> "pd.Series[float]":  # noqa: UP037 (only its stubs are generic; `help` would fail)
        """Every entity's score as the missing head or tail. Higher is more plausible."""
        side, key = self._parse((head, relation, tail))
        keys = torch.tensor([key], device=self._device)
        with self._working():
            [(_, scores)] = score_in_chunks(self._scorer, side, keys, self._nothing)
        labels = pd.Index(self.graph.entities, name=side)
        return pd.Series(scores[0].cpu().numpy(), labels, name="score")

    def predict(
        self,
        *,
        head: str | None = None,
        relation: str,
        tail: str | None = None,
        top: int = 10,
        include_known: bool = False,
    ) -> list[Prediction]:
        """The best answers to one query. Triples of any split are left out, unless included."""
        return self.predict_many([(head, relation, tail)], top=top, include_known=include_known)[0]

    def predict_many(
        self, queries: Sequence[Query], *, top: int = 10, include_known: bool = False
    ) -> list[list[Prediction]]:
        """`predict` for each (head, relation, tail), where None marks the missing end."""
        asked = [self._parse(query) for query in queries]
        answers: dict[int, list[Prediction]] = {}
        for side in {side for side, _ in asked}:
            distinct = sorted({key for its_side, key in asked if its_side == side})
            keys = torch.tensor(distinct, device=self._device)
            scores, entities = self._best(self._scorer, side, keys, top, include_known)
            answers.update(zip(distinct, self._labelled(side, keys, entities, scores), strict=True))
        return [answers[key] for _, key in asked]

    def explain(
        self, *, head: str | None = None, relation: str, tail: str | None = None, top: int = 10
    ) -> list[Explanation]:
        """`predict`, with the paths and facts behind each answer. For evidence re-ranked runs."""
        if not isinstance(self._reranker, EvidenceReranker):
            raise KgcrError("only a run made by `kgcr rerank --method evidence` can explain")
        side, key = self._parse((head, relation, tail))
        predictions = self.predict(head=head, relation=relation, tail=tail, top=top)
        candidates = [self._id("entity", getattr(prediction, side)) for prediction in predictions]
        with self._working():
            key_alone = torch.tensor([key], device=self._device)
            found = explain(self._reranker, side, key_alone, candidates, self._everything)
        return [Explanation(p, *reasons) for p, reasons in zip(predictions, found, strict=True)]

    def missing(self, relation: str, *, top: int = 10) -> list[Prediction]:
        """A relation's best triples that no split holds, and that join two different entities.

        One end of each has the relation in train. They are scored by the embedding model even
        in a re-ranked run, because a re-ranker's scores compare only within a query.
        """
        number, known, found = self._id("relation", relation), self._splits["train"], []
        for side in SIDES:
            keys = known.queries(side)[0]
            keys = keys[known.split_keys(keys)[1] == number]
            scores, entities = self._best(self.model.scorer(), side, keys, top + 1, False)
            scores[entities == known.split_keys(keys)[0][:, None]] = -torch.inf
            scores, best = scores.flatten().topk(min(top, scores.numel()))
            keys, entities = keys[best // entities.shape[1]], entities.flatten()[best]
            rows = self._labelled(side, keys, entities[:, None], scores[:, None])
            found += [prediction for row in rows for prediction in row]
        distinct = {p[:3]: p for p in sorted(found, key=lambda p: p.score)}
        ordered = sorted(distinct.values(), key=lambda p: -p.score)[:top]
        return [p._replace(rank=rank) for rank, p in enumerate(ordered, start=1)]

    def export(self, folder: str | Path, *, overwrite: bool = False) -> list[Path]:
        """Write the embedding model's tables with their labels, and return the files."""
        return export_embeddings(self.model, self.graph, Path(folder), overwrite)

    @contextmanager
    def _working(self) -> Iterator[None]:
        with using(self._machine), naming(self._folder):
            yield

    def _parse(self, query: Query) -> tuple[Side, int]:
        head, relation, tail = query
        anchor = head if tail is None else tail
        if anchor is None or (head is not None and tail is not None):
            raise KgcrError("give a head or a tail: the other is what is predicted")
        side: Side = "tail" if tail is None else "head"
        ids = torch.tensor([self._id("entity", anchor), self._id("relation", relation)])
        return side, int(self._nothing.keys(side, *ids))

    def _id(self, kind: Literal["entity", "relation"], label: str) -> int:
        labels = self.graph.entities if kind == "entity" else self.graph.relations
        number = bisect_left(labels, str(label))
        if labels[number : number + 1] != [str(label)]:
            raise KgcrError(unknown(kind, str(label), labels))
        return number

    def _best(
        self, scorer: Scorer, side: Side, keys: Tensor, top: int, include_known: bool
    ) -> tuple[Tensor, Tensor]:
        if top < 1:
            raise KgcrError(f"top must be at least 1, not {top}")
        with self._working():
            hidden = self._nothing if include_known else self._everything
            return best_candidates(scorer, side, keys, hidden, top)

    def _labelled(
        self, side: Side, keys: Tensor, entities: Tensor, scores: Tensor
    ) -> list[list[Prediction]]:
        """A list for each row of (queries, top) entities, without the hidden ones."""
        names, splits = self.graph.entities, (None, *SPLITS)
        split_of = torch.zeros_like(entities)
        for number, known in enumerate(self._splits.values(), start=1):
            split_of[known.contains(keys[:, None], entities)] = number
        columns = (*self._nothing.split_keys(keys), entities, scores, split_of)
        lists: list[list[Prediction]] = []
        for anchor, relation, *row in zip(*(column.tolist() for column in columns), strict=True):
            lists.append(found := [])
            for rank, (entity, score, split) in enumerate(zip(*row, strict=True), start=1):
                head, tail = (anchor, entity) if side == "tail" else (entity, anchor)
                if score > -torch.inf:
                    triple = names[head], self.graph.relations[relation], names[tail]
                    found.append(Prediction(*triple, rank, score, splits[split]))
        return lists

    @cached_property
    def _splits(self) -> dict[str, KnownAnswers]:
        return {s: KnownAnswers(self.graph, [getattr(self.graph, s)], self._device) for s in SPLITS}

    @cached_property
    def _everything(self) -> KnownAnswers:
        return KnownAnswers.of_all_splits(self.graph, self._device)
