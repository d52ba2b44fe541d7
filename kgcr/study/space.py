"""What a hyperparameter search varies."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from kgcr.settings.components import Component
from kgcr.settings.recipes import LOSS_FIELDS, Rule
from kgcr.settings.schema import Count, Option, Seed, Settings, TrainSettings
from kgcr.study.datasets import Dataset

_FIXED = {"model", "loss", "seed", "options"}
SEARCHABLE = frozenset(TrainSettings.model_fields.keys() - _FIXED)


class Range(Settings):
    """Real numbers from `low` to `high`."""

    low: float = Field(description="The least value.")
    high: float = Field(description="The greatest value.")
    log: bool = Field(False, description="Draw on a logarithmic scale.")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.low >= self.high or (self.log and self.low <= 0):
            raise ValueError("a range needs low < high, and 0 < low on a logarithmic scale")
        return self


Axis = Annotated[
    Annotated[Range, Tag("range")] | Annotated[list[Option], Field(min_length=1), Tag("choices")],
    Discriminator(lambda axis: "choices" if isinstance(axis, list) else "range"),
]
Space = dict[str, Axis]


class SpaceRule(Rule):
    """A rule that gives each setting a list of choices or a range instead of a value."""

    settings: Space

    @classmethod
    def _typed(cls, values: Space) -> Space:
        return values


class SearchSettings(Settings):
    """The search: the same for every cell of a study, so that every loss has the same budget."""

    before_training: bool = Field(
        False, description="Search as part of the study, and train each cell with its winner."
    )
    trials: Count = Field(12, description="Trials in each cell, pruned and failed ones included.")
    seed: Seed = Field(0, description="Fixes which settings are tried.")
    space: list[SpaceRule] = Field([], description="Rules whose settings are choices or ranges.")


def space_for(rules: Iterable[Rule], dataset: Dataset, model: Component, loss: Component) -> Space:
    """Layer the matching rules, leaving out what neither the model nor the loss has."""
    usable = (SEARCHABLE - set(LOSS_FIELDS)) | model.hyperparameters | loss.hyperparameters
    return {
        name: axis
        for rule in rules
        if rule.matches(dataset.name, dataset.size.density, model.name, loss.name)
        for name, axis in rule.settings.items()
        if name in usable
    }


def at_point(settings: TrainSettings, point: Mapping[str, Any]) -> TrainSettings:
    """`settings` with the values of a point in a space."""
    changes = as_settings(point)
    changes["options"] = settings.options | changes.get("options", {})
    return TrainSettings.checked(settings.model_dump() | changes)


def as_settings(point: Mapping[str, Any]) -> dict[str, Any]:
    """A point as a rule's settings, with a class's own hyperparameters under `options`."""
    fields = {name: value for name, value in point.items() if name in SEARCHABLE}
    options = {name: value for name, value in point.items() if name not in SEARCHABLE}
    return fields | {"options": options} if options else fields


def point_of(settings: TrainSettings, axes: Iterable[str]) -> dict[str, Any]:
    """Where `settings` lie on each axis, but for those left to a class's default."""
    values = settings.model_dump(exclude_none=True) | settings.options
    return {name: values[name] for name in axes if name in values}
