"""Say in labels which paths and facts speak for a candidate."""

from torch import Tensor

from kgcr.ranking import KnownAnswers
from kgcr.records import Side
from kgcr.rerank.evidence import neighbours, paths
from kgcr.rerank.evidence.reranker import EvidenceReranker

_LEAST_CONFIDENCE = 0.01


def explain(
    reranker: EvidenceReranker, side: Side, key: Tensor, candidates: list[int], hidden: KnownAnswers
) -> list[tuple[int, list[str]]]:
    """For each candidate of one query: its rank by the base model among all but `hidden` answers,
    and its best path of each length and best facts, strongest first.
    """
    graph, edges = reranker.base.graph, reranker.evidence.edges
    query = hidden.split_keys(key)
    base_scores = reranker.unknown_scores(side, *query)
    hidden.hide(base_scores, key)
    base_ranks = 1 + (base_scores > base_scores[0, candidates, None]).sum(1)
    lists, found = reranker.shortlist(side, *query)
    slots = {entity: slot for slot, entity in enumerate(lists.entities[0].tolist())}

    def spelt(path: list[int]) -> str:
        text = graph.entities[edges.source[path[0]]]
        for edge in path:
            backwards, name = divmod(edges.relation[edge], edges.relations)
            arrow = "←[{}]─" if backwards else "─[{}]→"
            text += f" {arrow.format(graph.relations[name])} {graph.entities[edges.target[edge]]}"
        return text

    def reasons(slot: int) -> list[str]:
        by_length = zip(found.path_features[0, slot], found.path_edges[0, slot], strict=True)
        by_end = zip(found.fact_features[0, :, slot], found.fact_edges[0, :, slot], strict=True)
        weighed = [
            (float(features[paths.BEST]), "path", path[:length].tolist())
            for length, (features, path) in enumerate(by_length, start=1)
        ] + [(float(features[neighbours.BEST]), "fact", fact.tolist()) for features, fact in by_end]
        return [
            f"{kind} ({confidence:.0%}): {spelt(path)}"
            for confidence, kind, path in sorted(weighed, reverse=True)
            if confidence >= _LEAST_CONFIDENCE
        ]

    return [
        (rank, reasons(slots[entity]) if entity in slots and reranker.active else [])
        for entity, rank in zip(candidates, base_ranks.tolist(), strict=True)
    ]
