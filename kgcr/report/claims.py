"""The papers' testable claims, each as checks on a study's results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kgcr.records import Side
from kgcr.report import quantities
from kgcr.report.figures import rho_of, top_of
from kgcr.report.pivot import percent
from kgcr.report.results import Group, Results
from kgcr.report.tables import LAYOUTS
from kgcr.report.trials import Trial
from kgcr.report.verdicts import Check, Claim
from kgcr.settings.components import component

SHARE_OF_SIZE = 0.8  # of a published gain, which a measured one must pass
LITTLE = 0.02  # MRR: the paper calls its own largest gain from heads, 0.016, little

_CRR, _RERANKING = "CRR", "Re-ranking"
_MAIN = ("fb15k-237", "wn18rr")
_CRR_MODELS = ("transe", "distmult", "complex", "analogy", "simple", "pairre", "compounde")
_BASES = ("transe", "transh", "transd", "distmult", "analogy")
_CLAIMED_GAINS = {
    "margin": {"fb15k-237": 0.2649, "wn18rr": 0.0751},
    "ll": {"fb15k-237": 0.3231, "wn18rr": 0.0993},
}
_CLAIMED_MEAN_GAIN = 0.1906


def claims(results: Results) -> list[Claim]:
    losses = _trial(results, ["table2"], _MAIN, _CRR_MODELS)
    against_ce = Claim(
        "Neither",
        "CRR's lead extends to cross-entropy, which the paper leaves out",
        "Test MRR with CRR less that with cross-entropy, averaged over the models.",
        _signed,
        losses.on_each_dataset(quantities.lead("crr", "ce")),
    )
    return [*_crr_claims(results, losses), *_reranking_claims(results), against_ce]


def _crr_claims(results: Results, losses: Trial) -> Iterator[Claim]:
    gains = [
        check
        for loss, claimed in _CLAIMED_GAINS.items()
        for check in losses.on_each_dataset(
            quantities.gain("crr", loss), _versus(loss), claimed.__getitem__
        )
    ]
    overall = quantities.gain("crr", *_CLAIMED_GAINS)
    gains.append(losses.pooled(overall, _MAIN, "Mean of the four", _CLAIMED_MEAN_GAIN))
    yield Claim(
        _CRR,
        "CRR's average gains are as large as published",
        "The relative gain in test MRR, averaged over the models. The bar is "
        f"{SHARE_OF_SIZE:.0%} of the published gain.",
        lambda gain: percent(gain, digits=2),
        [replace(check, bar=SHARE_OF_SIZE * (check.published or 0)) for check in gains],
    )
    for loss in ("margin", "ll", "rank", "rr"):
        yield Claim(
            _CRR,
            f"CRR beats the {component('loss', loss).title} loss",
            "Test MRR with CRR less that with this loss, averaged over the models.",
            _signed,
            _leads(losses, "crr", loss),
        )
    yield Claim(
        _CRR,
        "The logarithm helps",
        "Test MRR with CRR less that without its logarithm, averaged over the models.",
        _signed,
        _leads(_trial(results, ["table3"], _MAIN, _CRR_MODELS), "crr", "crr-no-transform"),
    )
    sweep = results.of("rho")
    trial = Trial(sweep, _rho, _MAIN, _CRR_MODELS[:3])
    name = "ρ/τ" if sweep and sweep[0].run.per_tau else "ρ"
    yield _rise_and_fall(_CRR, "MRR rises and then falls with ρ", trial, name)
    on_transe = replace(losses, models=["transe"])
    yield Claim(
        _CRR,
        "CRR converges faster",
        "How many epochs sooner CRR reaches "
        f"{quantities.NEARLY_CONVERGED:.0%} of the lower of the two losses' best validation MRR. "
        "The paper shows this for TransE.",
        lambda epochs: _signed(epochs, digits=1),
        [
            check
            for loss in ("margin", "ll", "rr")
            for check in on_transe.on_each_dataset(
                quantities.epochs_saved("crr", loss), _versus(loss)
            )
        ],
    )


def _reranking_claims(results: Results) -> Iterator[Claim]:
    datasets = ("wn18", "fb15k", "wn18rr", "fb15k-237")
    stages = _trial(results, ["table4", "table5"], datasets, _BASES)
    for metric, title in (("mrr", "MRR"), ("hits@1", "Hits@1")):
        yield Claim(
            _RERANKING,
            f"Re-ranking raises {title}",
            f"Test {title} after re-ranking less that before, averaged over the models.",
            _signed,
            _leads(stages, "reranked", "original", metric),
        )
    before, after = (
        stages.printed(datasets, [(stage, metric) for metric in quantities.STEADINESS_METRICS])
        for stage in ("original", "reranked")
    )
    printed = quantities.extra_steadiness(quantities.improved(before, after))
    yield Claim(
        _RERANKING,
        "Re-ranking helps Hits@1 most steadily",
        "The share of base runs whose Hits@1 improves, less the mean share for the other four "
        "metrics.",
        percent,
        [stages.pooled(quantities.steadiness(), datasets, "All four datasets", printed)],
    )
    yield _heads(_trial(results, ["table6"], _MAIN, ["transh"]))
    lengths = [group for group in results.of("top") if group.run.rerank]
    trial = Trial(lengths, lambda group: str(top_of(group)), ["fb15k-237"], _BASES[2:])
    claim = _rise_and_fall(_RERANKING, "MRR rises and then falls with N", trial, "N", "tail")
    best = " Tail queries only. The paper's best N is 10 for TransD and 15 for the other two."
    yield replace(claim, quantity=claim.quantity + best)


def _heads(trial: Trial) -> Claim:
    vanilla = "heads-0"
    counts = dict.fromkeys(trial.variant(group) for group in trial.groups if group.run.rerank)
    best = quantities.best_point(
        [count for count in counts if count != vanilla], vanilla, "variant"
    )

    def printed(dataset: str) -> float:
        [mrrs] = trial.printed([dataset], [(f"heads-{count}", "mrr") for count in range(0, 11, 2)])
        return float(mrrs[1:].max() - mrrs[0])

    return Claim(
        _RERANKING,
        "Attention heads add little",
        "Test MRR with the number of heads that is best on validation, less that with none. "
        "The published figure is TransH's, for the number that is best on test.",
        _signed,
        [replace(c, bar=LITTLE, below=True) for c in trial.on_each_dataset(best, printed=printed)],
    )


def _rise_and_fall(
    paper: str, statement: str, trial: Trial, name: str, side: Side | None = None
) -> Claim:
    points = sorted({trial.variant(group) for group in trial.groups}, key=float) or [""]
    return Claim(
        paper,
        statement,
        f"Test MRR at the inner {name} that is best on validation, less that at the least {name} "
        f"(rise) or the greatest (fall), averaged over the models.",
        _signed,
        [
            check
            for part, end in ((", rise", points[0]), (", fall", points[-1]))
            for check in trial.on_each_dataset(
                quantities.best_point(points[1:-1], end, name, side), part
            )
        ],
    )


def _leads(trial: Trial, first: str, second: str, metric: str = "mrr") -> list[Check]:
    def printed(dataset: str) -> float:
        return quantities.mean_lead(trial.printed([dataset], [(first, metric), (second, metric)]))

    return trial.on_each_dataset(quantities.lead(first, second, metric), printed=printed)


def _trial(
    results: Results, tables: Sequence[str], datasets: Sequence[str], models: Sequence[str]
) -> Trial:
    variant = LAYOUTS[tables[0]].variant
    return Trial(results.of(*tables), lambda group: variant(group).name, datasets, models, tables)


def _rho(group: Group) -> str:
    return f"{rho_of(group):g}"


def _versus(loss: str) -> str:
    return f", v. {component('loss', loss).title}"


def _signed(value: float, digits: int = 4) -> str:
    return f"{value:+z.{digits}f}".replace("-", "−")
