"""The papers' tables, laid out as they print them, and those of the evidence re-ranker."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from kgcr.report.outputs import needs
from kgcr.report.pivot import Entry, measured, over_seeds, percent, pivot, place_of, shown
from kgcr.report.results import Group, Label, Results, caveats
from kgcr.report.table import Cell, Table
from kgcr.settings.schema import AttentionSettings, EvidenceSettings

ORIGINAL, RERANKED = Label("original", "Original"), Label("reranked", "Re-ranked")
_OF_CRRS_FAMILY = ("crr", "crr-no-transform", "rank", "rr")  # the paper states no gain over these
_FIVE_METRICS = ("mrr", "mr", "hits@10", "hits@3", "hits@1")


@dataclass(frozen=True)
class Layout:
    """A table compares variants, such as losses, on each dataset and model."""

    title: str
    caption: str
    variant: Callable[[Group], Label]
    metrics: tuple[str, ...]
    rows: tuple[str, ...] = ("dataset", "model")
    columns: tuple[str, ...] = ("metric", "variant")


def heads_label(heads: int) -> Label:
    return Label(f"heads-{heads}", "1 head" if heads == 1 else f"{heads} heads")


def _loss(group: Group) -> Label:
    return group.loss


def _stage(group: Group) -> Label:
    return RERANKED if group.run.rerank else ORIGINAL


def _heads(group: Group) -> Label:
    rerank = group.run.rerank
    return heads_label(rerank.heads) if isinstance(rerank, AttentionSettings) else ORIGINAL


def _reranker(group: Group) -> Label:
    name = group.run.rerank.method if group.run.rerank else "base"
    return Label(name, name.capitalize())


def _left_out(group: Group) -> Label:
    rerank = group.run.rerank
    if isinstance(rerank, EvidenceSettings) and rerank.without:
        families = " and ".join(rerank.without)
        return Label(f"without {families}", f"Evidence without {families}")
    return _reranker(group)


_RERANKING = "Each base model before and after the attention re-ranker."
LAYOUTS = {
    "table1": Layout(
        "Table 1: Hits@10 of the base models",
        "The re-ranking paper's Table I, from the base models of Tables 4 and 5.",
        _stage,
        ("hits@10",),
        columns=("metric",),
    ),
    "table2": Layout(
        "Table 2: Each model with each loss",
        "A gain is the ratio of CRR's mean MRR to the other loss's, less one.",
        _loss,
        ("mrr", "hits@10", "hits@1"),
        columns=("variant", "metric"),
    ),
    "table3": Layout(
        "Table 3: CRR with and without its logarithm",
        "CRR w/o T leaves the transformation out.",
        _loss,
        ("mrr", "hits@1"),
        rows=("dataset", "variant"),
        columns=("model", "metric"),
    ),
    "table4": Layout("Table 4: Re-ranking on further datasets", _RERANKING, _stage, _FIVE_METRICS),
    "table5": Layout("Table 5: Re-ranking on the main datasets", _RERANKING, _stage, _FIVE_METRICS),
    "table6": Layout(
        "Table 6: Re-ranking with multi-head attention",
        "With 0 heads the re-ranker uses vanilla attention alone.",
        _heads,
        _FIVE_METRICS,
        rows=("dataset", "model", "metric"),
        columns=("variant",),
    ),
    "evidence": Layout(
        "Beyond the papers: The evidence re-ranker",
        "Neither paper has this experiment: models trained with CRR, alone and under each "
        "re-ranker.",
        _reranker,
        ("mrr", "hits@10", "hits@1"),
    ),
    "ablation": Layout(
        "Beyond the papers: The evidence re-ranker without each family of features",
        "Neither paper has this experiment. The re-ranker is fitted afresh for each row.",
        _left_out,
        ("mrr", "hits@10", "hits@1"),
        rows=("dataset", "model", "variant"),
        columns=("metric",),
    ),
}


def measured_table(results: Results, name: str) -> Table:
    layout, groups = LAYOUTS[name], results.group(needs(results.plan, name))
    entries = list(_entries(layout, groups))
    bold = " The best is in bold." if any(entry.cell.bold for entry in entries) else ""
    if name == "table2":
        entries += _gains(groups)
    caption = f"{layout.caption} {over_seeds(groups)}{bold}"
    return pivot(
        layout.title,
        caption,
        entries,
        rows=layout.rows,
        columns=layout.columns,
        notes=caveats(groups),
    )


def _entries(layout: Layout, groups: list[Group]) -> Iterator[Entry]:
    rivals: dict[tuple[Label, Label], list[Group]] = {}
    for group in groups:
        rivals.setdefault((group.dataset, group.model), []).append(group)
    for group in groups:
        for metric in layout.metrics:
            place = place_of(group, layout.variant(group), metric)
            best = _is_best(group, rivals[group.dataset, group.model], metric)
            yield measured(group, place, group.values(metric), best)


def _is_best(group: Group, rivals: list[Group], metric: str) -> bool:
    """Means that print alike share the bold; where a rival is unfinished, none has it."""
    if len(rivals) == 1 or any(rival.missing for rival in rivals):
        return False
    best = (min if metric == "mr" else max)(fmean(rival.values(metric)) for rival in rivals)
    return shown(metric, fmean(group.values(metric))) == shown(metric, best)


def _gains(groups: list[Group]) -> Iterator[Entry]:
    """CRR's relative gain over each baseline, for each model and averaged over the models."""
    mrr = {(g.dataset, g.model, g.loss): fmean(g.values("mrr")) for g in groups if not g.missing}
    crr = next((group.loss for group in groups if group.loss.name == "crr"), None)
    models = list(dict.fromkeys(group.model for group in groups))
    baselines = (group for group in groups if group.loss.name not in _OF_CRRS_FAMILY)
    for dataset, loss in dict.fromkeys((group.dataset, group.loss) for group in baselines):
        gains = {
            model: mrr[dataset, model, crr] / mrr[dataset, model, loss] - 1
            for model in models
            if crr and (dataset, model, crr) in mrr and (dataset, model, loss) in mrr
        }
        if len(gains) == len(models) > 1:
            gains[Label("(mean)", "Mean")] = fmean(gains.values())
        for model, gain in gains.items():
            place = {
                "dataset": dataset,
                "model": model,
                "variant": Label("crr gain", "CRR's gain"),
                "metric": Label(f"mrr % over {loss.name}", f"v. {loss.title}"),
            }
            yield Entry(place, Cell(percent(gain)), {"mean": 100 * gain})
