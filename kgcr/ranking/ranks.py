"""The one ranking function behind validation, test and re-ranking."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from kgcr.data.graph import Triples
from kgcr.errors import NonFiniteError
from kgcr.kernels.masks import count_ahead
from kgcr.kernels.top import top_of_rows
from kgcr.models import Scorer
from kgcr.ranking.known import KnownAnswers, Queries
from kgcr.records import SIDES, Side

Ranks = NDArray[np.float64]  # (2, triples): a row for each of SIDES


def filtered_ranks(
    scorer: Scorer,
    triples: Triples,
    known: KnownAnswers,
    sides: Sequence[Side] = SIDES,
    chunk: int | None = None,
) -> Ranks:
    """Rank each triple's tail and head among all entities, leaving other known answers out.

    Tied candidates share their mean rank. `chunk` is the number of queries scored at once.
    """
    on_device = torch.from_numpy(triples).to(known.device)
    ranks = torch.empty(len(sides), len(triples), dtype=torch.float64, device=known.device)
    for side, side_ranks in zip(sides, ranks, strict=True):
        anchors, relations, answers = Queries.of(on_device, side)
        # A query with many answers is scored once.
        keys, order = known.keys(side, anchors, relations).sort()
        distinct, row_of = keys.unique_consecutive(return_inverse=True)
        for start, scores in score_in_chunks(scorer, side, distinct, known, chunk):
            first, last = torch.searchsorted(
                row_of, row_of.new_tensor([start, start + len(scores)])
            )
            rows, which = row_of[first:last] - start, order[first:last]
            # Read from the row itself: a score computed apart would round differently.
            true_scores = scores[rows, answers[which]]
            known.hide(scores, distinct[start : start + len(scores)])
            scores[rows, answers[which]] = -torch.inf
            side_ranks[which] = 1 + count_ahead(scores, rows, true_scores)
    return ranks.cpu().numpy()


def score_in_chunks(
    scorer: Scorer, side: Side, keys: Tensor, known: KnownAnswers, chunk: int | None = None
) -> Iterator[tuple[int, Tensor]]:
    """Yield (index of the first query, finite scores over all entities), in bounded memory."""
    chunk = chunk or queries_per_chunk(known)
    for start in range(0, len(keys), chunk):
        yield start, require_finite(scorer(side, *known.split_keys(keys[start : start + chunk])))


def most_scores(device: torch.device) -> int:
    """How many scores to hold at once.

    On a CPU they stay under the 32 MB above which glibc maps fresh pages for every allocation.
    """
    return 7 << 20 if device.type == "cpu" else 1 << 27


def queries_per_chunk(known: KnownAnswers) -> int:
    """Under 32 the product would wait on memory, and nothing is gained past 2,048."""
    return min(max(most_scores(known.device) // known.entities, 32), 2048)


def require_finite(scores: Tensor) -> Tensor:
    # One pass finds any NaN or infinity; only a sum that overflows needs the second.
    if not scores.sum().isfinite() and not scores.isfinite().all():
        raise NonFiniteError("some scores are NaN or infinite, so they cannot be ranked")
    return scores


def best_candidates(
    scorer: Scorer, side: Side, keys: Tensor, hidden: KnownAnswers, count: int
) -> tuple[Tensor, Tensor]:
    """The scores and ids of each query's `count` best entities, best first.

    `hidden` answers come last, scored −∞.
    """
    count = min(count, hidden.entities)
    values = torch.empty(len(keys), count, device=keys.device)
    entities = keys.new_empty(len(keys), count)
    for start, scores in score_in_chunks(scorer, side, keys, hidden):
        part = slice(start, start + len(scores))
        hidden.hide(scores, keys[part])
        values[part], entities[part] = top_of_rows(scores, count)
    return values, entities
