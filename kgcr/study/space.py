"""What a hyperparameter search varies."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from kgcr.errors import KgcrError
from kgcr.settings.components import component
from kgcr.settings.recipes import LOSS_FIELDS, Rule
from kgcr.settings.schema import Count, Option, Seed, Settings, TrainSettings
from kgcr.study.datasets import Dataset

MethodName = Literal["tpe", "climb"]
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

    def moved(self, value: float, steps: float) -> float:
        """`value` moved by steps of half this range's width."""
        if self.log:
            return float(value * (self.high / self.low) ** (steps / 2))
        return value + (self.high - self.low) * steps / 2


class Near(Settings):
    """A range around each cell's own value, where a few trials find more than in a wide one."""

    times: float | None = Field(None, gt=1, description="From value / times to value × times.")
    plus: float | None = Field(None, gt=0, description="From value − plus to value + plus.")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.times is None) == (self.plus is None):
            raise ValueError("give either times or plus")
        return self

    def around(self, value: float) -> Axis:
        if self.plus:
            return Range(low=value - self.plus, high=value + self.plus, log=False)
        assert self.times
        low, high = sorted([value / self.times, value * self.times])
        return Range(low=low, high=high, log=value > 0) if value else [value]


def _kind(axis: Any) -> str:
    if isinstance(axis, list):
        return "choices"
    relative = isinstance(axis, dict) and axis.keys() & Near.model_fields.keys()
    return "near" if relative or isinstance(axis, Near) else "range"


_Choices = Annotated[list[Option], Field(min_length=1), Tag("choices")]
_Range = Annotated[Range, Tag("range")]
Axis = Annotated[_Choices | _Range, Discriminator(_kind)]
Space = dict[str, Axis]
Point = dict[str, Any]
_Asked = Annotated[_Choices | _Range | Annotated[Near, Tag("near")], Discriminator(_kind)]


class SpaceRule(Rule):
    """A rule that gives each setting a list of choices or a range instead of a value."""

    settings: dict[str, _Asked]

    @classmethod
    def _typed(cls, values: dict[str, Any]) -> dict[str, Any]:
        return values


class SearchSettings(Settings):
    """The search: the same for every cell of a study, so that every loss has the same budget."""

    before_training: bool = Field(
        False, description="Search as part of the study, and train each cell with its winner."
    )
    method: MethodName = Field(
        "tpe", description="tpe draws from the space; climb steps from the best trial so far."
    )
    trials: Count = Field(12, description="Trials in each cell, pruned and failed ones included.")
    seed: Seed = Field(0, description="Fixes which settings are tried.")
    space: list[SpaceRule] = Field([], description="Rules whose settings are choices or ranges.")
    hyperparameters: list[Rule] = Field(
        [], description="Rules for the trials alone, such as fewer epochs."
    )

    @model_validator(mode="after")
    def _has_steps(self) -> Self:
        for name, axis in (item for rule in self.space for item in rule.settings.items()):
            if self.method == "climb" and not isinstance(axis, Near):
                raise ValueError(f"a climb needs a step for {name}: give it times or plus")
        return self


def space_for(rules: Iterable[SpaceRule], dataset: Dataset, settings: TrainSettings) -> Space:
    """Layer the matching rules, leaving out what neither the model nor the loss has."""
    model, loss = component("model", settings.model), component("loss", settings.loss)
    usable = (SEARCHABLE - set(LOSS_FIELDS)) | model.hyperparameters | loss.hyperparameters
    asked = {
        name: axis
        for rule in rules
        if rule.matches(dataset.name, dataset.size.density, model.name, loss.name)
        for name, axis in rule.settings.items()
        if name in usable
    }
    own = point_of(settings, asked)
    if own.get("sum_weight") == "entities":
        own["sum_weight"] = dataset.size.entities
    for name, axis in asked.items():
        if isinstance(axis, Near) and not isinstance(own.get(name), int | float):
            raise KgcrError(f"search.space: no rule gives {name} a number to search around")
    return {
        name: axis.around(own[name]) if isinstance(axis, Near) else axis
        for name, axis in asked.items()
    }


def rounded(value: float) -> float:
    """Three digits make a rules file readable, and it then holds exactly what was tried."""
    return float(f"{value:.3g}")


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


def point_of(settings: TrainSettings, axes: Iterable[str]) -> Point:
    """Where `settings` lie on each axis, but for those left to a class's default."""
    values = settings.model_dump(exclude_none=True) | settings.options
    return {name: values[name] for name in axes if name in values}
