"""A figure as data: a grid of panels of lines. `drawing` turns it into PDF and PNG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kgcr.report.table import DataRow

# A loss keeps its look in every figure.
LOSS_LOOKS = {"crr": 0, "margin": 1, "ll": 2, "rr": 3, "rank": 4, "ce": 5}


@dataclass(frozen=True)
class Line:
    label: str
    x: Sequence[float]
    y: Sequence[float]
    look: int | None = 0  # a colour with its dashes; None is the black line of a reference
    sd: Sequence[float] | None = None  # over seeds, drawn as a band
    facts: Mapping[str, float] = field(default_factory=dict)  # further columns of the CSV


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    y_label: str
    lines: list[Line]
    points: bool = False  # mark each point and put the ticks there, as for a sweep
    log_y: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    grid: list[list[Panel]]

    def data(self) -> list[DataRow]:
        """One row for each plotted point."""
        return [
            {
                "panel": panel.title,
                "line": line.label,
                "x_label": panel.x_label,
                "x": x,
                "y_label": panel.y_label,
                "y": line.y[index],
                "sd": line.sd[index] if line.sd else None,
                **line.facts,
            }
            for row in self.grid
            for panel in row
            for line in panel.lines
            for index, x in enumerate(line.x)
        ]
