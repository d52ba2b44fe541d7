"""The figures that the two papers print, kept as printed, and a check of their arithmetic."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

CRR_PAPER = (
    "K. Xu, K. Yang, J. Liu, X. Lu, J. Wu and X. Zhou, KGCR: An Effective Metric-Driven Knowledge "
    "Graph Completion Framework by Designing a Novel Upper Bound Function with Adaptive "
    "Approximation to Reciprocal Rank"
)
RERANK_PAPER = (
    "Z. Wang, L. Li and D. D. Zeng, A Re-Ranking Framework for Knowledge Graph Completion"
)
_ROUNDING = 0.0005  # the papers print three decimals

Result = dict[str, float]  # metric → value


@cache
def results(table: str) -> dict[tuple[str, str, str], Result]:
    """(dataset, model, variant) → what `table`, such as "table2", prints for it."""
    found: dict[tuple[str, str, str], Result] = {}
    text = Path(__file__).with_name("published.csv").read_text(encoding="utf-8")
    for row in csv.DictReader(text.splitlines()):
        if f"table{row['table']}" == table:
            cell = row["dataset"], row["model"], row["variant"]
            found.setdefault(cell, {})[row["metric"]] = float(row["value"])
    return found


def mrr_bounds(result: Mapping[str, float], shift: float = 0.0) -> tuple[float, float]:
    """The least and the most MRR of whole ranks with these Hits@k, each moved by `shift`.

    The queries between two cut-offs rank at worst at the later one, and at best just after the
    earlier one. Both bounds are linear, so they hold for a mean over runs too.
    """
    least = most = share = 0.0
    earlier = 0
    for k in (k for k in (1, 3, 10) if f"hits@{k}" in result):
        between = result[f"hits@{k}"] + shift - share
        least += between / k
        most += between / (earlier + 1)
        earlier, share = k, share + between
    return least, most + (1 - share) / (earlier + 1)


def is_impossible(result: Mapping[str, float]) -> bool:
    """Whether no set of ranks gives this MRR with these Hits@k, however they were rounded."""
    least, most = mrr_bounds(result, -_ROUNDING)[0], mrr_bounds(result, _ROUNDING)[1]
    return "mrr" in result and not least - _ROUNDING <= result["mrr"] <= most + _ROUNDING
