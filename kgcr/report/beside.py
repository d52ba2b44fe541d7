"""The published figures beside the measured ones."""

from collections.abc import Iterator

from kgcr.records import SIDES
from kgcr.report import published
from kgcr.report.outputs import PAPER_TABLES, needs
from kgcr.report.pivot import METRIC_TITLES, Entry, measured, over_seeds, pivot, place_of
from kgcr.report.results import BENCHMARK_TITLES, Group, Label, Results, caveats
from kgcr.report.table import Cell, DataRow, Row, Table
from kgcr.report.tables import LAYOUTS, ORIGINAL, RERANKED, heads_label
from kgcr.settings.components import component

_PUBLISHED, _MEASURED = Label("published", "Published"), Label("measured", "Measured")
_SHOWN_BY_SIDE = ("pairre", "compounde")
_IMPOSSIBLE = (
    "† No set of ranks gives this MRR together with the Hits printed beside it, so one of those "
    "figures is wrong."
)
_TABLE_NOTES = {
    "table1": "The paper's Table I and Table IV disagree on DistMult: 0.94 and 0.910 on WN18, "
    "0.57 and 0.831 on FB15k.",
    "table2": "The published FB15k-237 rows of PairRE and CompoundE are far above those of the "
    "models' own papers, as tail queries alone would be, so these two are also shown by side.",
}


def beside_published(results: Results, name: str) -> Table:
    """Every figure that the paper's table prints, each above its measured counterpart."""
    layout, groups = LAYOUTS[name], results.group(needs(results.plan, name))
    printed = list(_printed(name))
    paper = published.CRR_PAPER if name in ("table2", "table3") else published.RERANK_PAPER
    notes = [
        f"Published figures: {paper}.",
        *([_IMPOSSIBLE] if any(entry.data["impossible"] for entry in printed) else []),
        *([_TABLE_NOTES[name]] if name in _TABLE_NOTES else []),
        *caveats(groups),
    ]
    return pivot(
        f"{layout.title}, published and measured",
        f"Published rows are copied as printed. Measured rows are from the study "
        f"{results.plan.name}, where it has runs. {over_seeds(groups)}",
        [*printed, *(entry for group in groups for entry in _measured(name, group))],
        rows=(*layout.rows, "source"),
        columns=layout.columns,
        notes=notes,
    )


def impossible_results() -> Table:
    """Each published result whose MRR lies outside the bounds that its own Hits set."""
    rows: list[Row] = []
    data: list[DataRow] = []
    for table in PAPER_TABLES:
        for key, result in published.results(table).items():
            if published.is_impossible(result):
                least, most = published.mrr_bounds(result)
                figures = {"mrr": result["mrr"], "least": least, "most": most}
                labels = _labels(*key)
                titles = (f"Table {table[-1]}", *(label.title for label in labels.values()))
                rows.append(Row(titles, [Cell(f"{value:.3f}") for value in figures.values()]))
                data.append({"table": table, **{k: v.name for k, v in labels.items()}, **figures})
    return Table(
        "Published results that cannot be right",
        f"Hits@k set a least and a most possible MRR. These {len(rows)} results lie outside their "
        "bounds by more than rounding allows; the misprint may be in a Hits figure.",
        ("Table", "Dataset", "Model", "Variant"),
        [("", "Printed MRR"), ("", "Least possible"), ("", "Most possible")],
        rows,
        data=data,
    )


def _printed(table: str) -> Iterator[Entry]:
    for key, result in published.results(table).items():
        impossible = published.is_impossible(result)
        for metric in LAYOUTS[table].metrics:
            digits = 0 if metric == "mr" else 2 if table == "table1" else 3
            mark = "†" if impossible and metric == "mrr" else ""
            yield Entry(
                _labels(*key)
                | {"metric": Label(metric, METRIC_TITLES[metric]), "source": _PUBLISHED},
                Cell(f"{result[metric]:.{digits}f}{mark}"),
                {"mean": result[metric], "sd": None, "seeds": None, "impossible": int(impossible)},
            )


def _measured(table: str, group: Group) -> Iterator[Entry]:
    layout = LAYOUTS[table]
    by_side = table == "table2" and group.model.name in _SHOWN_BY_SIDE
    for side in (None, *SIDES) if by_side else (None,):
        source = Label(f"measured {side}", f"Measured, {side}") if side else _MEASURED
        for metric in layout.metrics:
            place = place_of(group, layout.variant(group), metric, source=source)
            yield measured(group, place, group.values(metric, side=side))


def _labels(dataset: str, model: str, variant: str) -> dict[str, Label]:
    if variant.startswith("heads-"):
        label = heads_label(int(variant.removeprefix("heads-")))
    else:
        stages = {stage.name: stage for stage in (ORIGINAL, RERANKED)}
        label = stages.get(variant) or Label.of(component("loss", variant))
    return {
        "dataset": Label(dataset, BENCHMARK_TITLES[dataset]),
        "model": Label.of(component("model", model)),
        "variant": label,
    }
