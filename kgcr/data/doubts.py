"""Signs that a user's graph is not what they meant. Only they can tell, so these are warnings."""

import unicodedata
from collections.abc import Iterator

import numpy as np

from kgcr.data.graph import Graph


def doubts(graph: Graph) -> Iterator[str]:
    for kind, labels in (("entities", graph.entities), ("relations", graph.relations)):
        if pairs := _look_alikes(labels):
            more = f" (so are {len(pairs) - 1:,} more pairs)" if pairs[1:] else ""
            yield f"{pairs[0][0]!a} and {pairs[0][1]!a} look alike, but are two {kind}{more}"
    if triple := _isolated_triple(graph):
        yield (
            f"{triple} shares no label with the rest of train; "
            "if it is a header, name the columns head, relation and tail"
        )


def _look_alikes(labels: list[str]) -> list[tuple[str, str]]:
    """Pairs that differ only in Unicode form, letter case, spacing or a final full stop."""
    first_spelt: dict[str, str] = {}
    pairs = []
    for label in labels:
        plain = " ".join(unicodedata.normalize("NFKC", label).casefold().removesuffix(".").split())
        if (first := first_spelt.setdefault(plain, label)) != label:
            pairs.append((first, label))
    return pairs


def _isolated_triple(graph: Graph) -> tuple[str, str, str] | None:
    heads, relations, tails = graph.train.T
    alone = (np.bincount(relations) == 1)[relations]
    alone &= (graph.degrees == 1)[heads] & (graph.degrees == 1)[tails]
    if not alone.any():
        return None
    head, relation, tail = graph.train[alone.argmax()]
    return graph.entities[head], graph.relations[relation], graph.entities[tail]
