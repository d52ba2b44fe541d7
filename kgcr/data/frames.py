"""A graph from pandas: one DataFrame to split, or one for each split."""

from collections.abc import Mapping

import pandas as pd

from kgcr.data import limits
from kgcr.data.build import Labels, graph_from_splits, graph_from_triples
from kgcr.data.graph import SPLITS, Graph
from kgcr.data.header import IN_ORDER, ROLES, named_columns
from kgcr.errors import KgcrError

_NAME = "dataframe"
_BLOCK_ROWS = 100_000


def read_frames(source: pd.DataFrame | Mapping[str, pd.DataFrame]) -> Graph:
    if not isinstance(source, Mapping):
        return graph_from_triples(_NAME, "the graph", _labels(source, "the graph"))
    if set(source) != set(SPLITS):
        raise KgcrError(f"expected DataFrames under train, valid and test, found {list(source)}")
    origins = {split: f"the {split} split" for split in SPLITS}
    splits = {split: (origin, _labels(source[split], origin)) for split, origin in origins.items()}
    return graph_from_splits(_NAME, splits)


def _labels(frame: pd.DataFrame, origin: str) -> Labels:
    if not isinstance(frame, pd.DataFrame):
        raise KgcrError(f"{origin} must be a DataFrame, not {type(frame).__name__}")
    columns = named_columns(frame.columns)
    if len(columns) < len(ROLES):
        if len(frame.columns) != len(ROLES) or not columns.items() <= IN_ORDER.items():
            raise KgcrError(
                f"{origin} needs the columns head, relation and tail, found {list(frame.columns)}"
            )
        columns = IN_ORDER
    for start in range(0, len(frame), _BLOCK_ROWS):
        rows = frame.iloc[start : start + _BLOCK_ROWS]
        yield [_column(rows.iloc[:, at], role, origin) for role, at in columns.items()]


def _column(column: pd.Series[str], role: str, origin: str) -> list[str]:
    if column.hasnans:
        raise KgcrError(
            f"{origin}, row {column.isna().idxmax()}: the {role} is missing. To keep labels such "
            "as NA, read the file with dtype=str and keep_default_na=False"
        )
    if column.dtype.kind == "f":
        # As text, the head 7 and the tail 7.0 would silently be two entities.
        raise KgcrError(f"{origin}: the {role} column holds floats; make them integers or text")
    labels = [str(value).strip() for value in column.tolist()]
    for label in (min(labels, key=len), max(labels, key=len)):
        limits.check_label(label, f"{origin}, row {column.index[labels.index(label)]}: the {role}")
    return labels
