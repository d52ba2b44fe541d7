"""From figures with their coordinates to a table, whichever way it is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kgcr.report.results import Group, Label, caveats, mean_and_sd
from kgcr.report.table import Cell, DataRow, Row, Table

METRIC_TITLES = {"mrr": "MRR", "mr": "MR", "hits@1": "H@1", "hits@3": "H@3", "hits@10": "H@10"}

Place = Mapping[str, Label]  # axis → position on it


@dataclass(frozen=True)
class Entry:
    place: Place
    cell: Cell
    data: DataRow


def place_of(group: Group, variant: Label, metric: str, **more: Label) -> Place:
    at = Label(metric, METRIC_TITLES[metric])
    return {
        "dataset": group.dataset,
        "model": group.model,
        "variant": variant,
        "metric": at,
        **more,
    }


def shown(metric: str, value: float, like: float | None = None) -> str:
    """`value` at the precision of its metric; a deviation is shown `like` its mean."""
    digits = 3 if metric != "mr" else 1 if (value if like is None else like) < 100 else 0
    return f"{value:.{digits}f}"


def percent(share: float, digits: int = 1) -> str:
    return f"{share:+z.{digits}%}".replace("-", "−")


def measured(
    group: Group, place: Place, values: Sequence[float], best: bool | None = None
) -> Entry:
    """The mean and deviation of one value for each of the group's records."""
    if not values:
        return Entry(place, Cell("missing"), {"mean": None, "sd": None, "seeds": 0})
    metric, (mean, sd) = place["metric"].name, mean_and_sd(values)
    detail = "" if sd is None else f"± {shown(metric, sd, like=mean)}"
    if group.missing:
        detail = f"{detail} ({len(values)} of {group.seeds} seeds)".strip()
    data: DataRow = {"mean": mean, "sd": sd, "seeds": len(values)}
    if best is not None:
        data = {**data, "best": int(best), "notes": " ".join(caveats([group]))}
    return Entry(place, Cell(shown(metric, mean), detail, bool(best)), data)


def over_seeds(groups: Sequence[Group]) -> str:
    if not groups:
        return ""
    if (seeds := groups[0].seeds) == 1:
        return "Filtered ranks on test, from 1 seed, so with no deviation."
    return f"Filtered ranks on test: mean ± standard deviation over {seeds} seeds."


def pivot(
    title: str,
    caption: str,
    entries: Sequence[Entry],
    *,
    rows: Sequence[str],
    columns: Sequence[str],
    notes: Sequence[str] = (),
) -> Table:
    """Put the axes `rows` down the side and one or two `columns` along the top.

    Positions on an axis keep the order in which they first appear.
    """
    if not entries:
        return Table(title, "This study has no runs for this table.", tuple(rows), [], [])
    order = {
        axis: {label: n for n, label in enumerate(dict.fromkeys(e.place[axis] for e in entries))}
        for axis in (*rows, *columns)
    }

    def along(axes: Sequence[str]) -> list[tuple[Label, ...]]:
        keys = {tuple(entry.place[axis] for axis in axes) for entry in entries}
        return sorted(keys, key=lambda key: [order[a][k] for a, k in zip(axes, key, strict=True)])

    cells = {tuple(entry.place[axis] for axis in order): entry.cell for entry in entries}
    across = along(columns)
    return Table(
        title,
        caption,
        stubs=tuple(axis.capitalize() for axis in rows),
        columns=[(key[0].title if len(key) > 1 else "", key[-1].title) for key in across],
        rows=[
            Row(tuple(at.title for at in row), [cells.get((*row, *c), Cell("")) for c in across])
            for row in along(rows)
        ],
        notes=list(notes),
        data=[{axis: at.name for axis, at in e.place.items()} | dict(e.data) for e in entries],
    )
