"""Mistakes that the schema alone cannot see, caught before any job starts."""

from collections.abc import Collection, Iterable

from kgcr.data import BENCHMARKS
from kgcr.errors import KgcrError, unknown
from kgcr.settings.components import BUILT_IN, Component
from kgcr.settings.recipes import Rule
from kgcr.study.config import Study
from kgcr.study.runs import Run, Search
from kgcr.study.space import SEARCHABLE, Range, at_point, point_of


def check_study(study: Study, runs: Collection[Run], searches: Iterable[Search]) -> None:
    parts = {part for run in runs for part in (run.model, run.loss)}
    names = {
        "dataset": _distinct("dataset", {(run.dataset.name, run.dataset.source) for run in runs}),
        "model": _distinct("model", {_named(part) for part in parts if part.kind == "model"}),
        "loss": _distinct("loss", {_named(part) for part in parts if part.kind == "loss"}),
    }
    own = frozenset[str]().union(*(part.hyperparameters for part in parts))
    entries = [
        *study.hyperparameters,
        *study.search.hyperparameters,
        *(study.reranking.hyperparameters if study.reranking else ()),
    ]
    # A file of rules may serve other studies too, so only the study's own rules are held to it.
    rules = [entry for entry in entries if isinstance(entry, Rule)]
    for rule in [*rules, *study.search.space]:
        _require("dataset", rule.datasets, [*names["dataset"], *BENCHMARKS])
        _require("model", rule.models, [*names["model"], *BUILT_IN["model"]])
        _require("loss", rule.losses, [*names["loss"], *BUILT_IN["loss"]])
    for rule in rules:
        _require("option", rule.settings.get("options"), own)
    for rule in study.search.space:
        _require("setting to search", rule.settings, SEARCHABLE | own)
    if study.reranking:
        _require("dataset", study.reranking.attention_on, [*names["dataset"], *BENCHMARKS])
    _check_axes(searches)


def _named(part: Component) -> tuple[str, str]:
    return part.name, f"{part.file}:{part.class_name}"


def _distinct(kind: str, named: Iterable[tuple[str, str]]) -> list[str]:
    """The names, unless two sources share one and so would share their run folders."""
    sources: dict[str, str] = {}
    for name, source in sorted(named):
        if (first := sources.setdefault(name, source)) != source:
            raise KgcrError(f"{first} and {source} are both the {kind} {name!r}: rename one")
    return list(sources)


def _require(kind: str, names: Iterable[str] | None, known: Collection[str]) -> None:
    for name in names or ():
        if name not in known:
            raise KgcrError(unknown(kind, name, sorted(known)))


def _check_axes(searches: Iterable[Search]) -> None:
    """Refuse a choice or a bound that its setting cannot take, before any trial meets it."""
    points = {
        (name, value, isinstance(axis, Range)): search.settings
        for search in searches
        for name, axis in search.space.items()
        for value in ((axis.low, axis.high) if isinstance(axis, Range) else axis)
    }
    for (name, value, in_range), settings in points.items():
        taken = point_of(at_point(settings, {name: value}), [name])[name]
        if in_range and not isinstance(taken, float):
            raise KgcrError(f"search.space: {name} needs a list of choices, not a range")
