"""Delimited files of labels. A row is always one line, so a stray quote cannot swallow others."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from pathlib import Path

from kgcr.data import limits
from kgcr.data.text import read_lines
from kgcr.errors import KgcrError

ROLES = ("head", "relation", "tail")
Columns = dict[str, int]  # role → position in a row

_NAMES = {
    "head": "head h subject subj s source src from entity1 e1",
    "relation": "relation r rel predicate pred p property relationship edge type",
    "tail": "tail t object obj o target dst to entity2 e2",
}
_ROLE_OF = {name: role for role, names in _NAMES.items() for name in names.split()}
_NAME = re.compile(r"[#\s]*(.*?)(?:[ _-]?(?:id|label|name|entity|type))?", re.DOTALL)
_SAMPLE_LINES = 30


def named_columns(names: Iterable[object]) -> Columns:
    """The roles that a header names. Of several names for one role, the plainest wins."""
    found = []
    for position, name in enumerate(str(name).strip().casefold() for name in names):
        stem = match[1] if (match := _NAME.fullmatch(name)) else ""
        if role := _ROLE_OF.get(name) or _ROLE_OF.get(stem):
            preference = _NAMES[role].split().index(stem or name), name != stem
            found.append((preference, position, role))
    return {role: position for _, position, role in sorted(found, reverse=True)}


def split_line(line: str, delimiter: str) -> list[str]:
    """The cells of a line, unquoted where the quotes are well formed, and trimmed."""
    if delimiter == " ":
        line = line.strip()
    if '"' not in line:
        cells = line.split(None if delimiter == " " else delimiter)
    elif delimiter == "\t":
        # No label holds a tab, so quotes in different cells never pair up.
        cells = [_unquote(cell, delimiter)[0] for cell in line.split(delimiter)]
    else:
        cells = _unquote(line, delimiter)
    return [cell.strip() for cell in cells]


def _unquote(text: str, delimiter: str) -> list[str]:
    rows = csv.reader([text.strip()], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(rows) or [""]
    except csv.Error:
        return text.split(delimiter)


@dataclass(frozen=True)
class Layout:
    """Where a file keeps its labels."""

    delimiter: str
    columns: Columns
    width: int
    header: str | None = None
    header_line: int = 0

    def labels(self, line: str, where: str) -> list[str]:
        """The labels in a line, in the order of ROLES; none in a blank row or a header."""
        cells = split_line(line, self.delimiter)
        if line == self.header or not any(cells):
            return []
        if len(cells) <= max(self.columns.values()) or any(cells[self.width :]):
            expected = "as in the header" if self.header else f"({', '.join(self.columns)})"
            raise KgcrError(
                f"{where}: expected {self.width} columns {expected}, "
                f"found {len(cells)}: {line[:80]!r}"
            )
        labels = {role: cells[self.columns[role]] for role in ROLES if role in self.columns}
        for role, label in labels.items():
            check_label(label, f"{where}: the {role}")
        return list(labels.values())

    def plain_labels(self, lines: list[str]) -> list[str] | None:
        """The same for many lines at once, several times faster; None if one needs a look."""
        text = self.delimiter.join(lines)
        if '"' in text or self.header in lines or list(self.columns.values()) != [0, 1, 2]:
            return None
        if set(map(str.count, lines, repeat(self.delimiter))) != {2}:
            return None
        labels = list(map(str.strip, text.split(self.delimiter)))
        fit = max(map(len, lines)) <= limits.LABEL_CHARACTERS
        return labels if fit and all(labels) else None


def check_label(label: str, what: str) -> None:
    if not label:
        raise KgcrError(f"{what} is empty")
    limits.check(what, len(label), limits.LABEL_CHARACTERS, "characters in a label")


def read_triples(path: Path) -> Iterator[list[str]]:
    """Yield a file's labels in blocks: head, relation, tail, head, relation, tail, …"""
    layout, blocks = open_table(path, headers=[set(ROLES)])
    for first, lines in blocks:
        yield layout.plain_labels(lines) or [
            label
            for number, line in enumerate(lines, first)
            if line
            for label in layout.labels(line, f"{path}, line {number}")
        ]


def open_table(
    path: Path, headers: Sequence[set[str]]
) -> tuple[Layout, Iterator[tuple[int, list[str]]]]:
    """Find a file's layout, and give its lines below the header, if it has one.

    A header names one of the sets of roles in `headers`.
    """
    blocks = read_lines(path)
    for first, lines in blocks:
        filled = ((number, line) for number, line in enumerate(lines, first) if line.strip())
        if any(map(str.strip, lines)):
            layout = _find_layout(path, dict(islice(filled, _SAMPLE_LINES)), headers)
            skipped = max(0, layout.header_line - first + 1)
            return layout, chain([(first + skipped, lines[skipped:])], blocks)
    raise KgcrError(f"{path} is empty")


def _find_layout(path: Path, sample: dict[int, str], headers: Sequence[set[str]]) -> Layout:
    delimiter = _find_delimiter(list(sample.values()))
    first_row = None
    for number, line in sample.items():
        cells = split_line(line, delimiter)
        columns = named_columns(cells)
        # Short names such as `s` and `to` are labels too, once a row of data has gone by.
        if set(columns) in headers and (first_row is None or "relation" in line.casefold()):
            if first_row is not None:
                raise KgcrError(
                    f"{path}, line {number} is a header, but line {first_row} above it could be "
                    "data; delete one of them"
                )
            by_role = {role: columns[role] for role in ROLES if role in columns}
            return Layout(delimiter, by_role, len(cells), line, number)
        if first_row is None and sum(map(bool, cells)) == len(ROLES):
            first_row = number
    return Layout(delimiter, {role: position for position, role in enumerate(ROLES)}, len(ROLES))


def _find_delimiter(lines: list[str]) -> str:
    """Tabs if half the lines have one, else the mark that best gives three columns, else spaces."""
    common = [mark for mark in "\t,;|" if 2 * sum(mark in line for line in lines) >= len(lines)]
    if "\t" in common:
        return "\t"

    def fit(mark: str) -> tuple[int, int]:
        rows = [split_line(line, mark) for line in lines]
        named = max(len(named_columns(row)) for row in rows)
        return named if named > 1 else 0, sum(len(row) == len(ROLES) for row in rows)

    return max(common, key=fit, default=" ")
