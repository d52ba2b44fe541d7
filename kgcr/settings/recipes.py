"""Choose the settings for a dataset, a model and a loss from layers of rules."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import field_validator

from kgcr.errors import KgcrError, unknown
from kgcr.settings.components import component
from kgcr.settings.schema import Settings, TrainSettings

LOSS_FIELDS = ("rho", "tau", "gamma", "offset")
Density = Literal["dense", "sparse"]
_LAYERS = ("defaults", "tuned", "searched")
_RECIPES = ("tuned", "best")


class Rule(Settings):
    """Settings for the runs that match every selector given; an absent one matches all."""

    datasets: list[str] | None = None
    density: Density | None = None
    models: list[str] | None = None
    losses: list[str] | None = None
    settings: dict[str, Any]

    @field_validator("settings")
    @classmethod
    def _typed(cls, values: dict[str, Any]) -> dict[str, Any]:
        return TrainSettings.model_validate(values).model_dump(exclude_unset=True)

    def matches(self, dataset: str | None, density: Density | None, model: str, loss: str) -> bool:
        wanted = ((dataset, self.datasets), (model, self.models), (loss, self.losses))
        named = all(names is None or name in names for name, names in wanted)
        return named and self.density in (None, density)


def read_rules(file: Path) -> list[Rule]:
    """Read a hyperparameter file: a YAML list of rules."""
    try:
        entries = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return [Rule.checked(entry) for entry in entries or ()]
    except (OSError, yaml.YAMLError, KgcrError) as error:
        raise KgcrError(f"{file}: {error}") from None


@cache
def _built_in(name: str) -> list[Rule]:
    return read_rules(Path(__file__).with_name(f"{name}.yaml"))


def recipe_rules(recipe: str, benchmark: str | None, settings: TrainSettings) -> list[Rule]:
    """What a named recipe lays over the tuned settings of this benchmark, model and loss."""
    if recipe not in _RECIPES:
        raise KgcrError(unknown("recipe", recipe, _RECIPES))
    if recipe == "tuned":
        return []
    rules = _built_in(recipe)
    if not any(rule.matches(benchmark, None, settings.model, settings.loss) for rule in rules):
        cells = (product(r.datasets or (), r.models or (), r.losses or ()) for r in rules)
        covered = "; ".join(", ".join(cell) for cell in chain(*cells))
        raise KgcrError(f"the recipe {recipe} has settings only for: {covered}")
    return rules


def resolve(
    benchmark: str | None,
    chosen: Mapping[str, Any],
    rules: Iterable[Rule] = (),
    density: Density | None = None,
) -> TrainSettings:
    """Layer the built-in rules, then `rules`, then what the user has `chosen`; the last wins.

    A rule's hyperparameter is skipped where neither the model nor the loss has it, so one rule
    can serve many losses. A chosen one is refused instead.
    """
    asked = TrainSettings.checked(dict(chosen))
    model, loss = component("model", asked.model), component("loss", asked.loss)
    accepted = model.hyperparameters | loss.hyperparameters
    for name in hyperparameters(asked).keys() - accepted:
        problem = unknown("hyperparameter", name, sorted(accepted))
        raise KgcrError(f"{model.title} with {loss.title}: {problem}")

    values: dict[str, Any] = {}
    options: dict[str, Any] = {}
    matching = (
        rule.settings
        for rule in chain(*map(_built_in, _LAYERS), rules)
        if rule.matches(benchmark, density, model.name, loss.name)
    )
    for layer in (*matching, asked.model_dump(exclude_unset=True)):
        values |= {k: v for k, v in layer.items() if k not in LOSS_FIELDS or k in accepted}
        options |= {k: v for k, v in layer.get("options", {}).items() if k in accepted}
    names = {part.kind: part.name for part in (model, loss) if part.built_in}
    return TrainSettings.checked(values | names | {"options": options})


def hyperparameters(settings: TrainSettings) -> dict[str, Any]:
    """The settings that are handed to the model's or the loss's own attributes."""
    return settings.model_dump(include=set(LOSS_FIELDS), exclude_none=True) | settings.options
