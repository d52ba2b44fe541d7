"""Markdown, LaTeX and CSV. Every piece of text is escaped here, so a name stays a name."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from kgcr.report.table import Cell, DataRow, Table
from kgcr.spreadsheet import inert

_MOST_UNSTACKED = 8  # in a wider LaTeX table, a deviation goes under its mean
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    # After a line break, LaTeX would read these as its arguments.
    | {character: f"{{{character}}}" for character in "[*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "`": r"\textasciigrave{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "±": r"$\pm$",
        "−": "$-$",
        "†": r"$^\dagger$",
        "ρ": r"$\rho$",
        "τ": r"$\tau$",
    }
)


def markdown_text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|$&~#]|:(?=//)", r"\\\g<0>", " ".join(text.split()))


def latex_text(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX).replace("--", "-{}-")


def to_markdown(table: Table, level: int = 1) -> str:
    """GitHub's Markdown. It has one header row, so a heading there repeats its group."""
    headers = [*table.stubs, *(f"{group} {heading}" for group, heading in table.columns)]
    rows = [
        [*map(markdown_text, row.labels), *map(_markdown_cell, row.cells)]
        for block in table.blocks()
        for row in block
    ]
    parts = [f"{'#' * level} {markdown_text(table.title)}", markdown_text(table.caption)]
    if rows:
        headers = [markdown_text(header) for header in headers]
        parts.append(tabulate(rows, headers, tablefmt="github", disable_numparse=True))
    parts.append("\n".join(f"- {markdown_text(note)}" for note in table.notes))
    return "\n\n".join(filter(None, parts)) + "\n"


def _markdown_cell(cell: Cell) -> str:
    text = markdown_text(cell.text)
    return f"{f'**{text}**' if cell.bold else text} {markdown_text(cell.detail)}".strip()


def to_latex(table: Table) -> str:
    """A float for `\\input`, shrunk to the text's width where it is wider."""
    title = re.sub(r"^Table \d+: ", "", table.title)  # LaTeX numbers it
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}.",
        r"\begin{table*}[tp]",
        r"\centering\small\setlength{\tabcolsep}{4pt}",
        rf"\caption{{{latex_text(title)}. {latex_text(table.caption)}}}\smallskip",
        *(_latex_tabular(table) if table.rows else ()),
        *(rf"\par\smallskip{{\footnotesize\raggedright {latex_text(n)}\par}}" for n in table.notes),
        r"\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def _latex_tabular(table: Table) -> list[str]:
    stubs = len(table.stubs)
    lines = [
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{'l' * stubs}{'c' * len(table.columns)}}}",
        r"\toprule",
    ]
    if groups := table.groups():
        spans = [rf"\multicolumn{{{width}}}{{c}}{{{latex_text(name)}}}" for name, width in groups]
        rules, last = "", stubs
        for name, width in groups:
            rules += rf"\cmidrule(lr){{{last + 1}-{last + width}}}" if name else ""
            last += width
        lines += [_latex_row([""] * stubs + spans), rules]
    lines.append(_latex_row(map(latex_text, [*table.stubs, *(h for _, h in table.columns)])))
    for block in table.blocks():
        lines.append(r"\midrule")
        for row in block:
            cells = (_latex_cell(cell, len(row.cells) > _MOST_UNSTACKED) for cell in row.cells)
            lines.append(_latex_row([*map(latex_text, row.labels), *cells]))
    return [*lines, r"\bottomrule", r"\end{tabular}}"]


def _latex_row(cells: Iterable[str]) -> str:
    return " & ".join(cells) + r" \\"


def _latex_cell(cell: Cell, stacked: bool) -> str:
    text = rf"\textbf{{{latex_text(cell.text)}}}" if cell.bold else latex_text(cell.text)
    if not cell.detail:
        return text
    detail = rf"{{\scriptsize {latex_text(cell.detail)}}}"
    if stacked:
        return rf"\begin{{tabular}}[t]{{@{{}}c@{{}}}}{text}\\[-3pt]{detail}\end{{tabular}}"
    return rf"{text}\,{detail}"


def to_csv(rows: Sequence[DataRow]) -> str:
    """Text is quoted, and gains a leading apostrophe where a spreadsheet would run it."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(map(_csv_value, columns))
    writer.writerows([_csv_value(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _csv_value(value: str | float | None) -> str | float | None:
    if isinstance(value, str):
        return inert(value)
    # Eight digits hide the last-bit differences between machines.
    return float(f"{value:.8g}") if isinstance(value, float) else value
