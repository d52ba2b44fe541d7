import numpy as np
import pytest
from scipy import stats

from kgcr.report import published
from kgcr.report.claims import claims
from kgcr.report.intervals import Estimate, estimate
from kgcr.report.verdicts import Check, Claim

MODELS = ["transe", "distmult", "complex", "analogy", "simple", "pairre", "compounde"]
BASES = dict.fromkeys(["transe", "transh", "transd", "distmult", "analogy"], "margin")
MAIN = {"seeds": 2, "datasets": ["fb15k-237", "wn18rr"]}
BASELINES = MAIN | {"models": MODELS, "losses": ["margin", "ll", "crr"]}


def judged(results, words: str) -> Claim:
    [claim] = [claim for claim in claims(results) if words in claim.statement]
    return claim


def measured(claim: Claim) -> list[float]:
    return [check.measured.value for check in claim.checks]


def as_published(run) -> float:
    return published.results("table2")[run.dataset.name, run.model.name, run.loss.name]["mrr"]


def test_the_interval_of_a_difference_is_the_paired_t_interval():
    first, second = np.random.default_rng(0).normal(size=(2, 5))

    found = estimate(lambda means: means[0] - means[1], [first, second])

    assert found.interval == pytest.approx(stats.ttest_rel(first, second).confidence_interval())


def test_the_interval_of_a_ratio_worked_by_hand():
    # Leaving out each seed gives 3/2 and 2/1, so the error is 0.25; t is 12.706 at one degree.
    found = estimate(lambda means: means[0] / means[1], [[2, 3], [1, 2]])

    assert found.value == pytest.approx(5 / 3)
    assert found.interval == pytest.approx((5 / 3 - 3.1766, 5 / 3 + 3.1766), abs=1e-4)


def check(interval, **fields) -> Check:
    return Check("", None, Estimate(0.0, interval), **fields)


@pytest.mark.parametrize(
    ("checks", "verdict"),
    [
        ([check((0.1, 0.2)), check((0.3, 0.4))], "reproduced"),
        ([check((0.1, 0.2)), check((-0.1, 0.2))], "inconclusive"),
        ([check(None)], "inconclusive"),
        ([check((-0.1, 0.2)), check((-0.2, -0.1))], "not reproduced"),
        ([check((0.0, 0.0))], "not reproduced"),
        ([check((0.1, 0.2), bar=0.3)], "not reproduced"),
        ([check((0.1, 0.2), bar=0.3, below=True)], "reproduced"),
        ([check((0.1, 0.2)), check((0.1, 0.2), lacking="PairRE")], "not tested"),
        ([check((-0.2, -0.1)), check(None, lacking="PairRE")], "not reproduced"),
        ([check((0.1, 0.2)), check((-0.2, -0.1), counted=False)], "reproduced"),
    ],
)
def test_the_verdict_rule(checks, verdict):
    assert Claim("", "", "", str, checks).verdict == verdict


def test_the_papers_own_table_reproduces_its_average_gains(finish):
    claim = judged(finish(BASELINES, as_published), "average gains")

    assert measured(claim) == pytest.approx([0.2649, 0.0751, 0.3231, 0.0997, 0.1907], abs=5e-5)
    assert claim.verdict == "reproduced"


def test_a_small_lead_reproduces_the_direction_but_not_the_size(finish):
    results = finish(BASELINES, lambda run: 0.303 if run.loss.name == "crr" else 0.3)

    assert judged(results, "average gains").verdict == "not reproduced"
    lead = judged(results, "beats the Margin")
    assert lead.verdict == "reproduced"
    assert measured(lead) == pytest.approx([0.003, 0.003])
    assert lead.checks[0].published == pytest.approx((2.466 - 1.988) / 7)
    assert judged(results, "cross-entropy").verdict == "not tested"


def test_a_missing_run_leaves_its_check_untested(finish):
    def outcome(run):
        lost = (run.dataset.name, run.model.name, run.seed) == ("wn18rr", "simple", 1)
        return None if lost and run.loss.name == "ll" else as_published(run)

    claim = judged(finish(BASELINES, outcome), "beats the LL")

    assert [check.outcome for check in claim.checks] == ["holds", "not tested"]


def test_other_datasets_and_too_few_models_test_nothing(finish):
    study = {
        "seeds": 2,
        "datasets": ["demo", "wn18rr"],
        "models": MODELS[:6],
        "losses": ["ll", "crr"],
    }
    results = finish(study, lambda run: 0.4 if run.loss.name == "crr" else 0.3)

    assert {claim.verdict for claim in claims(results)} == {"not tested"}
    absent, short, demo = judged(results, "beats the LL").checks
    assert (absent.lacking, short.lacking) == ("these runs on FB15k-237", "CompoundE")
    assert (demo.outcome, demo.measured.value) == ("not counted", pytest.approx(0.1))


def test_the_best_rho_is_chosen_on_validation(finish):
    study = MAIN | {"rho": {"models": MODELS[:3], "values": [0, 11, 12, 13]}}
    test = {0: 0.30, 11: 0.32, 12: 0.40, 13: 0.35}
    results = finish(
        study, lambda run: {"mrr": test[run.rho], "valid": 0.3 + 0.1 * (run.rho == 11)}
    )

    claim = judged(results, "with ρ")

    assert measured(claim) == pytest.approx([0.02, 0.02, -0.03, -0.03])
    assert claim.verdict == "not reproduced"


def test_convergence_is_timed_to_a_goal_that_both_losses_reach(finish):
    # The goal is 90% of 0.2. CRR gains 0.2 in its first epoch; the others 0.05 in each of four.
    def outcome(run):
        fast = run.loss.name == "crr"
        return (
            {"mrr": 0.4, "curve": (0.5, 1)} if fast else {"mrr": 0.2, "curve": (0.25, 0.5, 0.75, 1)}
        )

    study = MAIN | {"models": ["transe"], "losses": ["margin", "ll", "rr", "crr"]}
    claim = judged(finish(study, outcome), "converges")

    assert measured(claim) == pytest.approx([3.6 - 1] * 6)
    assert claim.verdict == "reproduced"


def test_convergence_before_the_first_validation_is_not_judged(finish):
    def outcome(run):
        return {"mrr": 0.3, "curve": (0.99 if run.loss.name == "crr" else 0.92, 1)}

    study = MAIN | {"models": ["transe"], "losses": ["margin", "ll", "rr", "crr"]}
    claim = judged(finish(study, outcome), "converges")

    assert claim.tally == "not tested: 6"
    assert "a validation before both get there" in claim.checks[0].lacking


def test_reranking_that_trades_other_metrics_for_hits_at_1(finish):
    def outcome(run):
        figures = {"mrr": 0.3, "mr": 100, "hits@1": 0.2, "hits@3": 0.4, "hits@10": 0.5}
        if run.rerank:  # of the other four metrics, only the mean rank improves
            figures |= {"mrr": 0.29, "mr": 90, "hits@1": 0.22}
        return {"mrr": 0.3, "metrics": {"valid": figures, "test": figures}}

    results = finish(MAIN | {"reranking": {"bases": BASES, "table4": ["wn18", "fb15k"]}}, outcome)

    assert judged(results, "raises MRR").verdict == "not reproduced"
    assert judged(results, "raises Hits@1").verdict == "reproduced"
    [steadiness] = judged(results, "most steadily").checks
    assert steadiness.measured.value == pytest.approx(1 - 1 / 4)
    # The paper's 20 rows: Hits@1 improves in all, and the other four metrics in 69 of 80.
    assert steadiness.published == pytest.approx(1 - 69 / 80)


@pytest.mark.parametrize(("step", "verdict"), [(0.001, "reproduced"), (0.01, "not reproduced")])
def test_heads_add_little(finish, step, verdict):
    sweep = {"bases": {"transh": "margin"}, "heads": {"models": ["transh"], "values": [0, 2, 4]}}
    results = finish(
        MAIN | {"reranking": sweep}, lambda r: 0.3 + step * (r.rerank.heads if r.rerank else 9)
    )

    claim = judged(results, "heads")

    assert measured(claim) == pytest.approx([4 * step] * 2)
    assert [check.published for check in claim.checks] == pytest.approx([0.016, 0.004])
    assert claim.verdict == verdict


def test_the_rise_and_fall_with_n_is_judged_on_tail_queries(finish):
    def outcome(run):
        tail = {"mrr": {1: 0.3, 10: 0.35, 20: 0.34}[run.rerank.top] if run.rerank else 0.9}
        figures = dict.fromkeys(["mrr", "mr", "hits@1", "hits@3", "hits@10"], 0.2) | {"tail": tail}
        return {"mrr": 0.2, "metrics": {"valid": figures, "test": figures}}

    top = {"models": list(BASES)[2:], "values": [1, 10, 20]}
    study = {"seeds": 2, "datasets": ["fb15k-237"], "reranking": {"bases": BASES, "top": top}}
    claim = judged(finish(study, outcome), "with N")

    assert measured(claim) == pytest.approx([0.05, 0.01])
    assert claim.verdict == "reproduced"
