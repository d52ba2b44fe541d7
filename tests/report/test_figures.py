import math
from statistics import correlation

import pytest

from kgcr import curves
from kgcr.report.chart import Chart, Line, Panel
from kgcr.report.drawing import draw
from kgcr.report.figures import charts

STUDY = {"seeds": 3, "datasets": ["wn18rr"]}
COMPETITORS = [-2 + 4 * index / 19 for index in range(20)]


def test_figure_4s_correlation_follows_from_the_formulas():
    def smooth_rank(score, rho, tau):
        return 1 + sum(0.5 + math.tanh((c - score - rho) / tau / 2) / 2 for c in COMPETITORS)

    scores = [step / 50 for step in range(-150, 151)]
    rr = [1 - 1 / smooth_rank(score, 0, 1e-6) for score in scores]
    losses = [
        [math.log(smooth_rank(score, 0.3, 0.1)) for score in scores],
        [sum(max(0, 4 + c - score) for c in COMPETITORS) for score in scores],
        [math.log1p(math.exp(-score)) for score in scores],  # the competitors add a constant
    ]

    [panels] = curves.charts()["crr-fig4"].grid

    found = [panel.lines[0].facts["pearson"] for panel in panels]
    assert found == pytest.approx([correlation(loss, rr) for loss in losses])


def test_figure_2_has_both_losses_at_whole_ranks():
    rank, rr = curves.charts()["crr-fig2"].grid[0][0].lines

    assert rank.y == pytest.approx([place - 1 for place in range(1, 22)])
    assert rr.y == pytest.approx([1 - 1 / place for place in range(1, 22)])


def test_the_rho_sweep_is_sorted_and_leaves_out_a_point_that_lacks_a_seed(finish):
    def outcome(run):
        return None if (run.rho, run.seed) == (15, 0) else 0.2 + run.rho / 100 + run.seed / 50

    study = STUDY | {"rho": {"models": ["transe"], "values": [20, 10, 15]}}
    chart = charts(finish(study, outcome))["crr-fig5"]

    [[panel]] = chart.grid
    assert panel.lines[0].x == [10, 20]
    assert panel.lines[0].y == pytest.approx([0.32, 0.42])
    assert panel.lines[0].sd == pytest.approx([0.02, 0.02])
    assert "rho15/: seed0" in chart.caption


def test_a_learning_curve_ends_where_its_first_seed_stopped(finish):
    study = STUDY | {"models": ["transe"]}
    results = finish(study, lambda run: {"mrr": 0.4, "curve": (0.5, 1, 1, 1)[: 2 + run.seed]})

    [panels] = charts(results)["crr-fig6"].grid

    assert [panel.lines[0].y for panel in panels] == [[8, 4], [1, 0.5], pytest.approx([0.2, 0.4])]


def test_the_figure_of_n_shows_tail_queries(finish):
    top = {"models": ["transd"], "values": [1, 5]}
    study = STUDY | {"reranking": {"bases": {"transd": "margin"}, "top": top}}
    results = finish(study, lambda run: 0.2 + (run.rerank.top / 100 if run.rerank else 0))

    reranked, base = charts(results)["rerank-fig2"].grid[0][0].lines

    assert (reranked.x, reranked.y) == ([1, 5], pytest.approx([0.31, 0.35]))
    assert base.y == pytest.approx([0.3, 0.3])


def test_names_are_not_read_as_formulas_and_drawing_repeats_exactly():
    not_a_formula = r"$\frac$"  # matplotlib raises if it tries to typeset this
    lines = [Line(not_a_formula, [1, 2], [3, 4], sd=[1, 1]), Line("_b", [1, 2], [4, 3], look=1)]
    chart = Chart("", "", [[Panel(not_a_formula, "x", "y", lines)]])

    files = draw(chart)

    assert files["png"].startswith(b"\x89PNG") and files["pdf"].startswith(b"%PDF")
    assert draw(chart) == files
