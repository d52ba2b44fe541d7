"""Draw a chart, in the one style that all figures share."""

import io
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from kgcr.report.chart import Chart, Panel

_WIDTH = 7.0  # inches: the text of a two-column paper
# Okabe and Ito's palette. Each colour has its own dashes, so lines differ in greyscale too.
_LOOKS = (
    ("#0072B2", "-"),
    ("#E69F00", (0, (5, 1.5))),
    ("#009E73", (0, (5, 1.2, 1, 1.2))),
    ("#CC79A7", (0, (1.2, 1))),
    ("#D55E00", (0, (3, 1))),
    ("#56B4E9", (0, (3, 1, 1, 1, 1, 1))),
)
_STYLE: dict[Any, Any] = {
    "axes.edgecolor": "#444444",
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.labelsize": 8,
    "axes.linewidth": 0.6,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 8,
    "font.size": 7,
    "grid.color": "#E8E8E8",
    "grid.linewidth": 0.5,
    "legend.frameon": False,
    "legend.handlelength": 2.6,
    "lines.linewidth": 1.4,
    "lines.markersize": 3,
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    "savefig.dpi": 200,
    "text.parse_math": False,  # a name such as $x$ is not a formula
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
}


def draw(chart: Chart) -> dict[str, bytes]:
    """The chart's PNG and PDF, by suffix. The same chart gives the same bytes."""
    with matplotlib.rc_context({**matplotlib.rcParamsDefault, **_STYLE}):
        figure = compose(chart)
        png, pdf = io.BytesIO(), io.BytesIO()
        figure.savefig(png, format="png")
        figure.set_layout_engine("none")  # the layout is solved, and is most of the cost
        figure.savefig(pdf, format="pdf", metadata={"Title": chart.title, "CreationDate": None})
    return {"png": png.getvalue(), "pdf": pdf.getvalue()}


def compose(chart: Chart) -> Figure:
    if not chart.grid:
        figure = Figure(figsize=(_WIDTH, 0.6))
        figure.text(0.5, 0.5, chart.caption, ha="center", va="center", wrap=True)
        return figure
    rows, columns = len(chart.grid), max(map(len, chart.grid))
    side = min(_WIDTH / columns, 3.4)
    height = rows * min(max(0.8 * side, 1.45), 2.3) + 0.2
    figure = Figure(figsize=(side * columns, height), layout="constrained")
    cells = figure.add_gridspec(rows, columns)
    drawn = [
        _draw_panel(figure.add_subplot(cells[row, column]), panel)
        for row, panels in enumerate(chart.grid)
        for column, panel in enumerate(panels)
    ]
    for axes in drawn:
        # A row of many narrow panels with one title prints it once, across the row.
        place = axes.get_subplotspec()
        if place and len({panel.title for panel in chart.grid[place.rowspan.start]}) == 1:
            axes.set_title(axes.get_title("left") if place.is_first_col() else "")
    _add_legends(figure, drawn)
    return figure


def _draw_panel(axes: Axes, panel: Panel) -> Axes:
    for line in panel.lines:
        if line.look is None:
            axes.plot(line.x, line.y, label=line.label, color="black", linewidth=0.8, zorder=1.9)
            continue
        colour, dashes = _LOOKS[line.look % len(_LOOKS)]
        marker = "o" if panel.points or len(line.x) == 1 else ""
        axes.plot(line.x, line.y, label=line.label, color=colour, linestyle=dashes, marker=marker)
        if line.sd:
            band = np.subtract(line.y, line.sd), np.add(line.y, line.sd)
            axes.fill_between(line.x, *band, color=colour, alpha=0.18, linewidth=0)
    axes.set(title=panel.title, xlabel=panel.x_label, ylabel=panel.y_label)
    xs = sorted({x for line in panel.lines for x in line.x})
    if panel.points:
        axes.set_xticks(xs, [f"{x:g}" for x in xs])
    else:
        whole = all(isinstance(x, int) for x in xs)
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=whole))
    if panel.log_y:
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter("{x:g}")  # the default writes formulas
        axes.minorticks_off()
    else:
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    return axes


def _add_legends(figure: Figure, drawn: list[Axes]) -> None:
    """One legend above the figure where every panel has the same lines; else one in each."""
    labels = [[str(line.get_label()) for line in axes.lines] for axes in drawn]
    if any(own != labels[0] for own in labels):
        for axes, own in zip(drawn, labels, strict=True):
            axes.legend(list(axes.lines), own)
    elif len(labels[0]) > 1:
        figure.legend(list(drawn[0].lines), labels[0], loc="outside upper center", ncols=6)
