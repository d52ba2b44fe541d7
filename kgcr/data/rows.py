"""Delimited files of labels. A row is always one line, so a stray quote cannot swallow others."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from pathlib import Path

from kgcr.data import limits
from kgcr.data.build import Block, Labels
from kgcr.data.header import IN_ORDER, ROLES, Columns, named_columns
from kgcr.data.text import read_lines
from kgcr.errors import KgcrError

_SAMPLE_LINES = 30


@dataclass(frozen=True)
class Layout:
    """Where a file keeps its labels."""

    path: Path
    delimiter: str
    columns: Columns
    width: int = len(ROLES)
    header: str | None = None
    header_line: int = 0

    def rows(self, first: int, lines: list[str]) -> Iterator[tuple[int, list[str]]]:
        """Each line's number and labels, without blank rows and repeats of the header."""
        for number, line in enumerate(lines, first):
            if line and line != self.header and any(cells := _split(line, self.delimiter)):
                if len(cells) < self.width or any(cells[self.width :]):
                    raise KgcrError(f"{self.path}, line {number}: {self._misfit(line, cells)}")
                labels = [cells[position] for position in self.columns.values()]
                if not all(labels) or len(line) > limits.LABEL_CHARACTERS:
                    for role, label in zip(self.columns, labels, strict=True):
                        limits.check_label(label, f"{self.path}, line {number}: the {role}")
                yield number, labels

    def plain_block(self, lines: list[str]) -> Block | None:
        """The same labels as columns, several times faster; None if a line needs a closer look."""
        text = self.delimiter.join(lines)
        if (
            '"' in text
            or self.header in lines
            or set(map(str.count, lines, repeat(self.delimiter))) != {self.width - 1}
            or max(map(len, lines)) > limits.LABEL_CHARACTERS
        ):
            return None
        cells = text.split(self.delimiter)
        block = [list(map(str.strip, cells[at :: self.width])) for at in self.columns.values()]
        return block if all(map(all, block)) else None

    def _misfit(self, line: str, cells: list[str]) -> str:
        expected = "as in the header" if self.header else f"({', '.join(ROLES)})"
        message = f"expected {self.width} columns {expected}, found {len(cells)}: {line[:80]!r}"
        if line.count('"') % 2:
            return f"{message}. A label cannot span lines"
        if not self.header and len(cells) != 2:
            return f"{message}. A title or further columns need a header that names these three"
        return message


def read_triples(path: Path) -> Labels:
    layout, blocks = open_table(path, headers=[ROLES])
    for first, lines in blocks:
        rows = (labels for _, labels in layout.rows(first, lines))
        yield layout.plain_block(lines) or list(zip(*rows, strict=True))


def open_table(
    path: Path, headers: Sequence[tuple[str, ...]]
) -> tuple[Layout, Iterator[tuple[int, list[str]]]]:
    """Find a file's layout, and give the blocks of lines below its header, if it has one.

    `headers` lists the combinations of roles that a header may name.
    """
    blocks = read_lines(path)
    for first, lines in blocks:
        filled = ((number, line) for number, line in enumerate(lines, first) if line.strip())
        if sample := dict(islice(filled, _SAMPLE_LINES)):
            layout = _find_layout(path, sample, headers)
            skipped = max(0, layout.header_line - first + 1)
            return layout, chain([(first + skipped, lines[skipped:])], blocks)
    raise KgcrError(f"{path} is empty")


def _find_layout(path: Path, sample: dict[int, str], headers: Sequence[tuple[str, ...]]) -> Layout:
    delimiter = _find_delimiter(list(sample.values()))
    data_line = None
    for number, line in sample.items():
        cells = _split(line, delimiter)
        columns = named_columns(cells)
        # Single letters are common labels too, so they are names only as the first full row.
        words = [role for role, position in columns.items() if len(cells[position]) > 1]
        if tuple(columns) in headers and (len(words) > 1 or (len(columns) > 2 and not data_line)):
            if data_line:
                raise KgcrError(
                    f"{path}, line {number} is a header, but line {data_line} above it could be "
                    "data; delete one of them"
                )
            width = max(position for position, cell in enumerate(cells, 1) if cell)
            return Layout(path, delimiter, columns, width, line, number)
        if len(words) > 1 and not data_line:
            missing = next(role for role in ROLES if role not in columns)
            raise KgcrError(
                f"{path}, line {number} looks like a header, but names no {missing} column: "
                f"{line[:80]!r}. Name the columns head, relation and tail"
            )
        if not data_line and sum(map(bool, cells)) >= len(ROLES):
            data_line = number
    return Layout(path, delimiter, IN_ORDER)


def _find_delimiter(lines: list[str]) -> str:
    """Tabs if half the lines have one, else the mark that best gives three columns, else spaces."""

    def names(mark: str) -> int:
        most = max(len(named_columns(_split(line, mark))) for line in lines)
        return most if most > 1 else 0

    def triples(mark: str) -> int:
        return sum(len(_split(line, mark)) == len(ROLES) for line in lines)

    marks = [m for m in "\t,;|" if names(m) or 2 * sum(m in line for line in lines) >= len(lines)]
    if "\t" in marks:
        return "\t"
    return max(marks, key=lambda mark: (names(mark), triples(mark)), default=" ")


def _split(line: str, delimiter: str) -> list[str]:
    """The cells of a line, trimmed, and unquoted where the quotes are well formed."""
    if '"' not in line:
        cells = line.split(delimiter)
    elif delimiter == "\t":
        # Here no label holds a tab, so quotes in different cells never pair up.
        cells = [_unquote(cell, delimiter)[0] for cell in line.split(delimiter)]
    else:
        cells = _unquote(line, delimiter)
    cells = list(map(str.strip, cells))
    return list(filter(None, cells)) if delimiter == " " else cells


def _unquote(text: str, delimiter: str) -> list[str]:
    rows = csv.reader([text.strip()], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(rows) or [""]
    except csv.Error:
        return text.split(delimiter)
