"""Results on standard output: tables for a terminal, CSV or JSON for a program."""

import csv
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table
lazy from rich.text import Text

from kgcr.spreadsheet import inert
lazy from kgcr.records import METRICS, SIDES


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def print_metrics(metrics: Mapping[Any, Any], notes: Sequence[str]) -> None:
    if sys.stdout.isatty():
        rows = (
            [split, side, *(f"{figures[m]:.{1 if m == 'mr' else 4}f}" for m in METRICS)]
            for split, both in metrics.items()
            for side, figures in [("both", both), *((side, both[side]) for side in SIDES)]
        )
        _print_table(["split", "side", *METRICS], rows, numeric=METRICS)
    else:
        print(json.dumps(metrics, indent=2))
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def print_rows(
    columns: Sequence[str], rows: Sequence[Sequence[Any]], format: Format | None
) -> None:
    """A cell is text, a number, None, or a list of lines."""
    format = format or (Format.table if sys.stdout.isatty() else Format.csv)
    if format is Format.json:
        print(json.dumps([dict(zip(columns, row, strict=True)) for row in rows], indent=2))
    elif format is Format.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([_csv_cell(cell) for cell in row] for row in [columns, *rows])
    else:
        cells = ([_table_cell(cell) for cell in row] for row in rows)
        _print_table(columns, cells, numeric=("rank", "base_rank", "score"))


def _csv_cell(cell: Any) -> Any:
    cell = "\n".join(cell) if isinstance(cell, list) else cell
    return inert(cell) if isinstance(cell, str) else cell


def _table_cell(cell: Any) -> str:
    if isinstance(cell, list):
        return "\n".join(map(_table_cell, cell))
    if isinstance(cell, float):
        return f"{cell:.3f}"
    # A terminal would obey a label's control characters.
    return "".join(
        c if c.isprintable() else repr(c)[1:-1] for c in ("" if cell is None else str(cell))
    )


def _print_table(
    columns: Sequence[str], rows: Iterable[Sequence[str]], numeric: Sequence[str]
) -> None:
    table = Table(box=box.SIMPLE_HEAD)
    for name in columns:
        table.add_column(name, justify="right" if name in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)
