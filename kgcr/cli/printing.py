"""Results on standard output: tables for a terminal, CSV or JSON for a program."""

import csv
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from kgcr.spreadsheet import inert

if TYPE_CHECKING:
    from kgcr.run import Prediction


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def print_metrics(metrics: Mapping[Any, Any], notes: Sequence[str]) -> None:
    from kgcr.records import METRICS, SIDES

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


def print_predictions(predictions: Sequence["Prediction"], format: Format | None) -> None:
    from kgcr.run import Prediction

    format = format or (Format.table if sys.stdout.isatty() else Format.csv)
    if format is Format.json:
        print(json.dumps([prediction._asdict() for prediction in predictions], indent=2))
    elif format is Format.csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(Prediction._fields)
        writer.writerows([inert(v) if isinstance(v, str) else v for v in p] for p in predictions)
    else:
        rows = ([*p[:3], str(p.rank), f"{p.score:.3f}", p.known or ""] for p in predictions)
        _print_table(Prediction._fields, rows, numeric=("rank", "score"))


def _print_table(
    columns: Sequence[str], rows: Iterable[Sequence[str]], numeric: Sequence[str]
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD)
    for name in columns:
        table.add_column(name, justify="right" if name in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
