import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgcr.report import published
from kgcr.report.beside import beside_published, impossible_results


def test_bounds_worked_by_hand():
    # Half the queries rank 1; a tenth rank 2 to 3, a fifth 4 to 10, and a fifth 11 or worse.
    bounds = published.mrr_bounds({"hits@1": 0.5, "hits@3": 0.6, "hits@10": 0.8})

    assert bounds == pytest.approx((0.5 + 0.1 / 3 + 0.2 / 10, 0.5 + 0.1 / 2 + 0.2 / 4 + 0.2 / 11))


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(1, 14), min_size=1), st.sets(st.sampled_from([1, 3, 10])))
def test_no_real_ranks_are_called_impossible(ranks, cutoffs):
    hits = {f"hits@{k}": round(np.mean(np.array(ranks) <= k), 3) for k in cutoffs}

    assert not published.is_impossible({"mrr": round(np.mean(1 / np.array(ranks)), 3), **hits})


def test_thirteen_published_results_are_impossible():
    found = {" ".join(row.labels) for row in impossible_results().rows}

    assert found == {
        "Table 2 WN18RR DistMult RR",
        "Table 2 WN18RR CompoundE RR",
        "Table 4 WN18 TransE Original",
        "Table 4 WN18 TransE Re-ranked",
        "Table 4 WN18 TransH Re-ranked",
        "Table 4 WN18 DistMult Re-ranked",
        "Table 4 WN18 ANALOGY Re-ranked",
        "Table 4 FB15k TransE Original",
        "Table 4 FB15k TransE Re-ranked",
        "Table 4 FB15k TransH Original",
        "Table 4 FB15k DistMult Re-ranked",
        "Table 4 FB15k ANALOGY Re-ranked",
        "Table 5 WN18RR ANALOGY Re-ranked",
    }


def test_measured_rows_follow_published_ones_and_pairre_is_shown_by_side(finish):
    study = {"seeds": 1, "datasets": ["wn18rr"], "models": ["distmult", "pairre"], "losses": ["rr"]}
    table = beside_published(finish(study, lambda run: 0.4), "table2")

    column = table.columns.index(("RR", "MRR"))
    assert [
        (*row.labels[1:], row.cells[column].text)
        for row in table.rows
        if row.labels[:2] in (("WN18RR", "DistMult"), ("WN18RR", "PairRE"))
    ] == [
        ("DistMult", "Published", "0.300†"),
        ("DistMult", "Measured", "0.400"),
        ("PairRE", "Published", "0.395"),
        ("PairRE", "Measured", "0.400"),
        ("PairRE", "Measured, tail", "0.500"),
        ("PairRE", "Measured, head", "0.300"),
    ]
    assert any(note.startswith("†") for note in table.notes)
