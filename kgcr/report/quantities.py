"""The quantities by which the papers' claims are judged."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from kgcr.records import Record, Side
from kgcr.report.figures import validation_curve
from kgcr.report.intervals import Values
from kgcr.report.results import Group
from kgcr.report.trials import Quantity, Sample, Variants

NEARLY_CONVERGED = 0.9
STEADINESS_METRICS = ("hits@1", "mrr", "mr", "hits@3", "hits@10")


def mean_lead(means: Values) -> float:
    """Of the first figure over the second."""
    return float(np.mean(means[:, 0] - means[:, 1]))


def mean_gain(means: Values) -> float:
    """Of the first figure, relative to each of the others."""
    return float(np.mean(means[:, :1] / means[:, 1:]) - 1)


def _ahead(means: Values, cells: list[Variants]) -> str:
    ahead = int(np.sum(means[:, 0] > means[:, 1]))
    return f"ahead on {ahead} of {len(means)} models" if len(means) > 1 else ""


def _figures(cell: Variants, figures: Sequence[tuple[str, str]]) -> Sample | None:
    if all(variant in cell for variant, _ in figures):
        return [cell[variant].values(metric) for variant, metric in figures]
    return None


def _runs_of(*variants: str) -> str:
    return f"finished runs of {' and '.join(variants)}"


def lead(first: str, second: str, metric: str = "mrr") -> Quantity:
    figures = [(first, metric), (second, metric)]
    return Quantity(lambda c: _figures(c, figures), mean_lead, _runs_of(first, second), _ahead)


def gain(*variants: str) -> Quantity:
    figures = [(variant, "mrr") for variant in variants]
    return Quantity(lambda cell: _figures(cell, figures), mean_gain, _runs_of(*variants))


def best_point(
    points: Sequence[str], against: str, name: str, side: Side | None = None
) -> Quantity:
    """Test MRR of the point that is best on validation, less that of the point `against`."""

    def chosen(cell: Variants) -> str:
        return max(points, key=lambda point: fmean(cell[point].values("mrr", "valid", side)))

    def pick(cell: Variants) -> Sample | None:
        if not points or against not in cell or any(point not in cell for point in points):
            return None
        return [cell[point].values("mrr", side=side) for point in (chosen(cell), against)]

    def describe(means: Values, cells: list[Variants]) -> str:
        best = (f"{chosen(cell)} for {cell[chosen(cell)].model.title}" for cell in cells)
        return f"best {name}: {', '.join(best)}"

    return Quantity(pick, mean_lead, f"a finished sweep of {name} with enough points", describe)


def epochs_saved(first: str, second: str) -> Quantity:
    """How many epochs sooner `first` nears the validation MRR that both variants reach."""

    def pick(cell: Variants) -> Sample | None:
        if first not in cell or second not in cell:
            return None
        pairs = list(zip(cell[second].records, cell[first].records, strict=True))
        goals = [min(max(validation_curve(r).values()) for r in pair) for pair in pairs]
        epochs = [
            [epochs_to_reach(record, NEARLY_CONVERGED * goal) for record in pair]
            for pair, goal in zip(pairs, goals, strict=True)
        ]
        first_validations = [[min(validation_curve(record)) for record in pair] for pair in pairs]
        return None if epochs == first_validations else np.transpose(epochs).tolist()

    def describe(means: Values, cells: list[Variants]) -> str:
        slower, faster = means.mean(0)
        return f"{faster:.1f} epochs against {slower:.1f}"

    absent = f"{_runs_of(first, second)} with a validation before both get there"
    return Quantity(pick, mean_lead, absent, describe)


def epochs_to_reach(record: Record, goal: float) -> float:
    """Between validations the MRR is taken to move in a straight line.

    Before the first it climbs too unevenly for that, so no goal counts as reached sooner.
    """
    curve = validation_curve(record)
    epochs, mrrs = list(curve), list(curve.values())
    at = next(index for index, mrr in enumerate(mrrs) if mrr >= goal)
    around = slice(max(at - 1, 0), at + 1)
    return float(np.interp(goal, mrrs[around], epochs[around]))


def improved(before: Values, after: Values) -> Values:
    """1 where re-ranking helps; the second axis runs over STEADINESS_METRICS."""
    helped = after > before
    mr = STEADINESS_METRICS.index("mr")
    helped[:, mr] = after[:, mr] < before[:, mr]
    return helped.astype(np.float64)


def extra_steadiness(shares: Values) -> float:
    return float(shares[:, 0].mean() - shares[:, 1:].mean())


def steadiness() -> Quantity:
    """How much more often re-ranking improves Hits@1 than the other four metrics."""

    def figures(group: Group) -> Values:
        return np.array([[group.values(metric) for metric in STEADINESS_METRICS]])

    def pick(cell: Variants) -> Sample | None:
        if "original" not in cell or "reranked" not in cell:
            return None
        return improved(figures(cell["original"]), figures(cell["reranked"]))[0].tolist()

    def describe(shares: Values, cells: list[Variants]) -> str:
        return (
            f"Hits@1 improves in {shares[:, 0].mean():.0%}, the rest in {shares[:, 1:].mean():.0%}"
        )

    return Quantity(pick, extra_steadiness, _runs_of("original", "reranked"), describe)
