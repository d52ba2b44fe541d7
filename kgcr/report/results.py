"""A study's records, in groups that differ only in their seed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from kgcr.errors import KgcrError
from kgcr.records import Record, Side
from kgcr.settings.components import Component
from kgcr.study import Plan, Run, Store

BENCHMARK_TITLES = {
    "fb15k-237": "FB15k-237",
    "wn18rr": "WN18RR",
    "fb15k": "FB15k",
    "wn18": "WN18",
    "umls": "UMLS",
    "kinships": "Kinships",
    "codex-s": "CoDEx-S",
}


class Label(NamedTuple):
    name: str  # in CSV
    title: str  # for people

    @classmethod
    def of(cls, part: Component) -> Label:
        return cls(part.name, part.title)


@dataclass(frozen=True, eq=False)
class Group:
    """One cell of a table: a run for each seed."""

    run: Run  # the first, which stands for all
    records: list[Record]
    missing: list[Path]  # empty unless the results are partial

    @property
    def seeds(self) -> int:
        """How many the study plans."""
        return len(self.records) + len(self.missing)

    @property
    def dataset(self) -> Label:
        dataset = self.run.dataset
        return Label(dataset.name, BENCHMARK_TITLES.get(dataset.benchmark or "", dataset.title))

    @property
    def model(self) -> Label:
        return Label.of(self.run.model)

    @property
    def loss(self) -> Label:
        return Label.of(self.run.loss)

    @property
    def method(self) -> Label:
        """All that tells this group from the others of its dataset and model."""
        run = self.run
        name = "/".join(filter(None, [run.loss.name, run.recipe, run.variant]))
        recipe = "" if run.recipe == "tuned" else f" ({run.recipe})"
        return Label(name, f"{run.loss.title}{recipe}{f' + {run.variant}' if run.variant else ''}")

    @property
    def title(self) -> str:
        return f"{self.dataset.title}, {self.model.title}, {self.method.title}"

    def values(
        self, metric: str, split: Literal["valid", "test"] = "test", side: Side | None = None
    ) -> list[float]:
        return [record.metric(metric, split, side) for record in self.records]


class Results:
    """The records of `runs`. One that is missing or stale is an error, unless `partial`."""

    def __init__(self, plan: Plan, runs: Iterable[Run], *, partial: bool = False) -> None:
        self.plan = plan
        store = Store(plan)
        distinct = {run.path: run for run in runs}.values()
        self.records: dict[Path, Record] = {}
        if not partial:
            self.records = {run.path: record for run, record in store.records(distinct).items()}
        for run in distinct if partial else ():
            try:
                self.records[run.path] = store.record(run)
            except KgcrError:
                continue  # its group lists it as missing

    def of(self, *experiments: str) -> list[Group]:
        return self.group(self.plan.runs(*experiments))

    def group(self, runs: Iterable[Run]) -> list[Group]:
        groups: dict[Path, Group] = {}
        for run in runs:
            group = groups.setdefault(run.path.parent, Group(run, [], []))
            if run.path in self.records:
                group.records.append(self.records[run.path])
            else:
                group.missing.append(run.path)
        return list(groups.values())


def mean_and_sd(values: Sequence[float]) -> tuple[float, float | None]:
    """The sample standard deviation needs two values."""
    return fmean(values), stdev(values) if len(values) > 1 else None


def caveats(groups: Sequence[Group]) -> list[str]:
    """What a reader of these groups' figures must know: the runs' notes, and missing runs."""
    noted: dict[str, Counter[Group]] = {}
    for group in groups:
        for note in (note for record in group.records for note in record.notes):
            noted.setdefault(note, Counter())[group] += 1
    notes = [f"{_whose(counts, groups)}: {note}" for note, counts in noted.items()]
    missing = [
        f"Missing or stale: {group.missing[0].parent}/: {', '.join(p.name for p in group.missing)}"
        for group in groups
        if group.missing
    ]
    return notes + missing


def _whose(counts: Counter[Group], groups: Sequence[Group]) -> str:
    """The shortest way to say which runs carry a note."""
    for lead, part in (
        ("Every run on", attrgetter("dataset")),
        ("Every run of", attrgetter("method")),
    ):
        parts = dict.fromkeys(map(part, counts))
        if all(counts[group] == len(group.records) for group in groups if part(group) in parts):
            return f"{lead} {' and '.join(label.title for label in parts)}"
    return "; ".join(
        f"{g.title} ({count} of {len(g.records)} seeds)" for g, count in counts.items()
    )
