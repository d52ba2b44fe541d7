"""Behind the averages: test results by side, by relation category and by relation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from kgcr.records import METRICS, SIDES, Category, Side
from kgcr.report.pivot import Entry, measured, over_seeds, pivot, place_of
from kgcr.report.results import Group, Label, Results, caveats
from kgcr.report.table import DataRow, Table

_LISTED_RELATIONS = 12
_ROWS = ("dataset", "model", "variant")


def _groups(results: Results) -> list[Group]:
    """Every cell of the tables; the sweeps' other points are left to `runs.csv`."""
    return results.of("table2", "table3", "table4", "table5", "evidence")


def _sums(group: Group, side: Side, metric: str) -> NDArray[np.float64]:
    """(seeds, relations)"""
    return np.array([record.by_relation.sums[side][metric] for record in group.records])


def _side(side: Side | None) -> Label:
    return Label(side, f"{side.capitalize()} queries") if side else Label("both", "Both")


def by_side(results: Results) -> Table:
    groups = _groups(results)
    entries = [
        measured(g, place_of(g, g.method, metric, side=_side(side)), g.values(metric, side=side))
        for g in groups
        for side in (*SIDES, None)
        for metric in ("mrr", "hits@10", "hits@1")
    ]
    return pivot(
        "By side",
        f"Tail queries ask (h, r, ?) and head queries (?, r, t). {over_seeds(groups)}",
        entries,
        rows=_ROWS,
        columns=("side", "metric"),
        notes=caveats(groups),
    )


def by_category(results: Results) -> Table:
    groups = _groups(results)
    entries = [entry for group in groups if group.records for entry in _categories(group)]
    sizes: dict[str, dict[str, str]] = {}
    for entry in entries:
        category = entry.place["category"].title
        of_dataset = sizes.setdefault(entry.place["dataset"].title, {})
        of_dataset[category] = f"{entry.data['triples']:,} in {category}"
    counts = [f"Test triples of {title}: {', '.join(n.values())}." for title, n in sizes.items()]
    return pivot(
        "MRR by relation category",
        "In a 1-N relation a head has many tails, and in an N-1 relation a tail has many heads. "
        + over_seeds(groups),
        entries,
        rows=_ROWS,
        columns=("side", "category"),
        notes=[*counts, *caveats(groups)],
    )


def _categories(group: Group) -> Iterator[Entry]:
    relations = group.records[0].by_relation
    for side in SIDES:
        sums = _sums(group, side, "mrr")
        for category in get_args(Category):
            members = np.array(relations.categories) == category
            if triples := int(np.array(relations.triples)[members].sum()):
                at = Label(category, category)
                place = place_of(group, group.method, "mrr", side=_side(side), category=at)
                entry = measured(group, place, (sums[:, members].sum(1) / triples).tolist())
                yield replace(entry, data={**entry.data, "triples": triples})


def by_relation(results: Results) -> Table:
    """A readable excerpt, with every relation of every cell as its data."""
    groups = [group for group in _groups(results) if group.records]
    methods = [group.method for group in groups]
    chosen = next((m for m in methods if m.name == "crr/tuned"), methods[0] if methods else None)
    listed = [group for group in groups if group.method == chosen]
    table = pivot(
        "MRR by relation",
        f"Each dataset's most tested relations, up to {_LISTED_RELATIONS}, under "
        f"{chosen.title if chosen else ''}, over both sides. The CSV has every relation, "
        f"variant and metric. {over_seeds(groups)}",
        [entry for group in listed for entry in _most_tested(group)],
        rows=("dataset", "relation"),
        columns=("model",),
        notes=caveats(_groups(results)),
    )
    return replace(table, data=[row for group in groups for row in _relation_rows(group)])


def _means(group: Group, metric: str, sides: tuple[Side, ...] = SIDES) -> NDArray[np.float64]:
    """(seeds, relations)"""
    sums = np.mean([_sums(group, side, metric) for side in sides], axis=0)
    return sums / group.records[0].by_relation.triples


def _most_tested(group: Group) -> Iterator[Entry]:
    relations, mrr = group.records[0].by_relation, _means(group, "mrr")
    for index in np.argsort(np.negative(relations.triples), kind="stable")[:_LISTED_RELATIONS]:
        name = relations.relations[index]
        title = f"{name} ({relations.categories[index]}, {relations.triples[index]:,} tested)"
        place = place_of(group, group.method, "mrr", relation=Label(name, title))
        yield measured(group, place, mrr[:, index].tolist())


def _relation_rows(group: Group) -> Iterator[DataRow]:
    relations, seeds = group.records[0].by_relation, len(group.records)
    columns = {metric: _means(group, metric).mean(0) for metric in METRICS}
    columns |= {f"{side}_mrr": _means(group, "mrr", (side,)).mean(0) for side in SIDES}
    if seeds > 1:
        columns["mrr_sd"] = _means(group, "mrr").std(0, ddof=1)
    figures = np.column_stack(list(columns.values())).round(4).tolist()
    cell = {"dataset": group.dataset.name, "model": group.model.name, "variant": group.method.name}
    for index, name in enumerate(relations.relations):
        yield {
            **cell,
            "relation": name,
            "category": relations.categories[index],
            "triples": relations.triples[index],
            "seeds": seeds,
            **dict(zip(columns, figures[index], strict=True)),
        }
