"""Measure a quantity on one of the papers' experiments, as far as a study has run it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kgcr.report import published
from kgcr.report.intervals import Values, estimate
from kgcr.report.results import BENCHMARK_TITLES, Group
from kgcr.report.verdicts import Check
from kgcr.settings.components import component

Variants = Mapping[str, Group]  # the groups of one dataset and model, by variant
Sample = Sequence[Sequence[float]]  # (figures, seeds)
Statistic = Callable[[Values], float]  # of the means, (cells, figures)


@dataclass(frozen=True)
class Quantity:
    """`pick` takes figures from each dataset and model, or None if a variant is absent."""

    pick: Callable[[Variants], Sample | None]
    statistic: Statistic
    absent: str  # what the study lacks when `pick` finds nothing
    describe: Callable[[Values, list[Variants]], str] = lambda means, cells: ""


@dataclass(frozen=True)
class Trial:
    """A study's groups for an experiment that a paper ran on `datasets` with `models`."""

    groups: Sequence[Group]
    variant: Callable[[Group], str]
    datasets: Sequence[str]
    models: Sequence[str]
    tables: Sequence[str] = ()  # where the paper prints it

    def on_each_dataset(
        self, quantity: Quantity, subject: str = "", printed: Callable[[str], float] | None = None
    ) -> list[Check]:
        """A check on each of the paper's datasets, then an uncounted one on each other."""
        checks = [
            self.pooled(
                quantity, [name], f"{BENCHMARK_TITLES[name]}{subject}", printed and printed(name)
            )
            for name in self.datasets
        ]
        others = (g for g in self.groups if g.run.dataset.benchmark not in self.datasets)
        for dataset in dict.fromkeys(group.dataset for group in others):
            cells = self._cells([group for group in self.groups if group.dataset == dataset])
            models = ", ".join(next(iter(cell.values())).model.title for cell in cells.values())
            check = Check(f"{dataset.title} ({models}){subject}", None, None, counted=False)
            checks.append(_measure(check, quantity, list(cells.values())))
        return [check for check in checks if check.counted or check.measured]

    def pooled(
        self, quantity: Quantity, datasets: Sequence[str], subject: str, printed: float | None
    ) -> Check:
        """One check over `datasets` together, on the paper's models alone."""
        cells, lacking = [], []
        for dataset in datasets:
            here = [g for g in self.groups if g.run.dataset.benchmark == dataset]
            found = self._cells([g for g in here if g.run.model.built_in and g.run.loss.built_in])
            cells += [found[model] for model in self.models if model in found]
            absent = [component("model", m).title for m in self.models if m not in found]
            lacking += absent if here else [f"these runs on {BENCHMARK_TITLES[dataset]}"]
        check = Check(subject, printed, None, lacking=", ".join(dict.fromkeys(lacking)))
        return _measure(check, quantity, cells) if cells else check

    def printed(self, datasets: Sequence[str], figures: Sequence[tuple[str, str]]) -> Values:
        """The paper's own (cells, figures), for figures named by variant and metric."""
        table = {k: v for name in self.tables for k, v in published.results(name).items()}
        cells = ((dataset, model) for dataset in datasets for model in self.models)
        return np.array([[table[d, m, v][metric] for v, metric in figures] for d, m in cells])

    def _cells(self, groups: Sequence[Group]) -> dict[str, dict[str, Group]]:
        cells: dict[str, dict[str, Group]] = {}
        for group in groups:
            cells.setdefault(group.model.name, {})[self.variant(group)] = group
        return cells


def _measure(check: Check, quantity: Quantity, cells: Sequence[Variants]) -> Check:
    finished = [{name: g for name, g in cell.items() if not g.missing} for cell in cells]
    samples = [quantity.pick(cell) for cell in finished]
    if None in samples:
        return replace(check, lacking=check.lacking or quantity.absent)
    values = np.array(samples)
    detail = quantity.describe(values.mean(-1), list(finished))
    return replace(check, measured=estimate(quantity.statistic, values), detail=detail)
