"""A table of plain text, which each format escapes and lays out in its own way."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

DataRow = Mapping[str, str | float | None]


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""  # set smaller where the format can: a deviation, an interval
    bold: bool = False


@dataclass(frozen=True)
class Row:
    labels: tuple[str, ...]
    cells: list[Cell]


@dataclass(frozen=True)
class Table:
    """Rows come in blocks that share their first label, and columns in groups."""

    title: str
    caption: str
    stubs: tuple[str, ...]  # the headings of the rows' labels
    columns: list[tuple[str, str]]  # (group, heading); the group may be ""
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    data: list[DataRow] = field(default_factory=list)  # the same figures as numbers, for the CSV

    def groups(self) -> list[tuple[str, int]]:
        """Each run of columns under one group, with its width; nothing if no column has one."""
        names = [group for group, _ in self.columns]
        return [(name, len(list(run))) for name, run in groupby(names)] if any(names) else []

    def blocks(self) -> list[list[Row]]:
        """The rows by first label, each label printed only where it or one before it changes."""
        if len(self.stubs) == 1:
            return [self.rows]
        return [_thinned(rows) for _, rows in groupby(self.rows, lambda row: row.labels[0])]


def _thinned(rows: Iterable[Row]) -> list[Row]:
    thinned: list[Row] = []
    above: tuple[str, ...] = ()
    for row in rows:
        labels = tuple(
            "" if row.labels[: depth + 1] == above[: depth + 1] else label
            for depth, label in enumerate(row.labels)
        )
        thinned.append(Row(labels, row.cells))
        above = row.labels
    return thinned
