"""A file of queries to answer."""

from pathlib import Path

from kgcr.data.header import ROLES
from kgcr.data.rows import open_table
from kgcr.errors import KgcrError

Query = tuple[str | None, str, str | None]  # head, relation, tail; None is the end to predict


def read_queries(path: Path) -> list[Query]:
    """Read two columns under a header, or three with `?` for the missing end, in file order."""
    layout, blocks = open_table(path, headers=[ROLES, ("head", "relation"), ("relation", "tail")])
    queries = []
    for first, lines in blocks:
        for number, labels in layout.rows(first, lines):
            row = dict(zip(layout.columns, labels, strict=True))
            head, tail = (None if row.get(end) == "?" else row.get(end) for end in ("head", "tail"))
            if (head is None) == (tail is None):
                raise KgcrError(
                    f"{path}, line {number}: a query gives a head or a tail, with ? for the other"
                )
            queries.append((head, row["relation"], tail))
    if not queries:
        raise KgcrError(f"{path} has no queries")
    return queries
