"""Draw a chart, in the one style that all figures share."""

import io
import textwrap
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from kgcr.report.chart import Chart, Panel

_WIDTH = 7.0  # inches: the text of a two-column paper
_AXIS_WIDTH, _LETTERS_AN_INCH = 0.55, 15  # enough to know where a title must wrap
# Okabe and Ito's colour-blind-safe palette, then four of Paul Tol's. Dashes vary with the colour,
# so lines differ in greyscale too.
_COLOURS = (
    *("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9"),
    *("#332288", "#999933", "#882255", "#777777"),
)
_DASHES = ((), (5, 1.5), (5, 1.2, 1, 1.2), (1.2, 1), (3, 1), (3, 1, 1, 1, 1, 1))
_CORNERS: tuple[Any, Any] = ("outside upper left", "outside upper right")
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
    for row, panels in enumerate(chart.grid):
        for column, panel in enumerate(panels):
            axes = figure.add_subplot(cells[row, column])
            _draw_panel(axes, panel)
            # A title that a whole row shares, or a label that all rows do, is printed once.
            shared = all(other.title == panel.title for other in panels)
            if not (shared and column):
                inches = side * (columns if shared else 1) - _AXIS_WIDTH
                axes.set_title(textwrap.fill(panel.title, max(int(inches * _LETTERS_AN_INCH), 8)))
            if row < rows - 1 and len({p.x_label for ps in chart.grid for p in ps}) == 1:
                axes.set_xlabel("")
    _add_legends(figure)
    return figure


def _draw_panel(axes: Axes, panel: Panel) -> None:
    for line in panel.lines:
        style: dict[str, Any] = {"color": "black", "linewidth": 0.8, "zorder": 1.9}
        if line.look is not None:
            style = {
                "color": _COLOURS[line.look % len(_COLOURS)],
                "dashes": _DASHES[line.look % len(_DASHES)],
                "marker": "o" if panel.points or len(line.x) == 1 else "",
            }
        axes.plot(line.x, line.y, label=line.label, **style)
        if line.sd:
            band = np.subtract(line.y, line.sd), np.add(line.y, line.sd)
            axes.fill_between(line.x, *band, color=style["color"], alpha=0.16, linewidth=0)
    axes.set(xlabel=panel.x_label, ylabel=panel.y_label)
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


def _add_legends(figure: Figure) -> None:
    """Above the figure, clear of the data, where panels share their lines; else in each panel."""
    labels = {axes: tuple(str(line.get_label()) for line in axes.lines) for axes in figure.axes}
    keys = {names: list(axes.lines) for axes, names in labels.items()}
    if len(keys) == 1:
        [(names, lines)] = keys.items()
        if len(names) > 1:
            figure.legend(lines, names, loc="outside upper center", ncols=6)
    elif len(keys) == 2 < len(labels):
        for (names, lines), corner in zip(keys.items(), _CORNERS, strict=True):
            figure.legend(lines, names, loc=corner, ncols=6, columnspacing=1)
    else:
        for axes, names in labels.items():
            axes.legend(list(axes.lines), names)
