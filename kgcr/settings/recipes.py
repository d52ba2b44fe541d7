"""Choose the settings for a dataset, a model and a loss from layers of rules."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import field_validator

from kgcr.errors import KgcrError, unknown
from kgcr.settings.components import component
from kgcr.settings.schema import Settings, TrainSettings

LOSS_FIELDS = ("rho", "tau", "gamma", "offset")
_DENSE = 6  # training triples for each entity; WN18RR has 2, and CoDEx-S 16


class Rule(Settings):
    """Settings for the runs that match every list given; an absent list matches all."""

    datasets: list[str] | None = None
    models: list[str] | None = None
    losses: list[str] | None = None
    settings: dict[str, Any]

    @field_validator("settings")
    @classmethod
    def _typed(cls, values: dict[str, Any]) -> dict[str, Any]:
        return TrainSettings.model_validate(values).model_dump(exclude_unset=True)

    def matches(self, dataset: str | None, model: str, loss: str) -> bool:
        wanted = ((dataset, self.datasets), (model, self.models), (loss, self.losses))
        return all(names is None or name in names for name, names in wanted)


def read_rules(file: Path) -> list[Rule]:
    """Read a hyperparameter file: a YAML list of rules."""
    try:
        entries = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return [Rule.checked(entry) for entry in entries or ()]
    except (OSError, yaml.YAMLError, KgcrError) as error:
        raise KgcrError(f"{file}: {error}") from None


@cache
def built_in_rules() -> tuple[Rule, ...]:
    """Sound defaults for any graph, then the settings tuned for the benchmarks."""
    here = Path(__file__).parent
    return (*read_rules(here / "defaults.yaml"), *read_rules(here / "tuned.yaml"))


def resolve(
    benchmark: str | None,
    chosen: Mapping[str, Any],
    rules: Iterable[Rule] = (),
    triples_per_entity: float | None = None,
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

    graph_names = [benchmark]
    if triples_per_entity is not None:
        graph_names.append("(dense)" if triples_per_entity >= _DENSE else "(sparse)")
    values: dict[str, Any] = {}
    options: dict[str, Any] = {}
    matching = (
        rule.settings
        for rule in (*built_in_rules(), *rules)
        if any(rule.matches(name, model.name, loss.name) for name in graph_names)
    )
    for layer in (*matching, asked.model_dump(exclude_unset=True)):
        values |= {k: v for k, v in layer.items() if k not in LOSS_FIELDS or k in accepted}
        options |= {k: v for k, v in layer.get("options", {}).items() if k in accepted}
    names = {part.kind: part.name for part in (model, loss) if part.built_in}
    return TrainSettings.checked(values | names | {"options": options})


def hyperparameters(settings: TrainSettings) -> dict[str, Any]:
    """The settings that are handed to the model's or the loss's own attributes."""
    return settings.model_dump(include=set(LOSS_FIELDS), exclude_none=True) | settings.options
