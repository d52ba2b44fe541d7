"""Build the model and the loss that settings name."""

import runpy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kgcr import losses, models
from kgcr.data.graph import Graph
from kgcr.errors import KgcrError
from kgcr.settings.components import Component, component
from kgcr.settings.recipes import hyperparameters
from kgcr.settings.schema import TrainSettings


def build_model(graph: Graph, settings: TrainSettings) -> models.Model:
    """A model with fresh weights, on the CPU. This runs the file of a user's own model."""
    part = component("model", settings.model)
    return _class_of(part, models, models.Model)(
        len(graph.entities),
        len(graph.relations),
        settings.dim,
        reciprocal=settings.reciprocal,
        init_scale=settings.init_scale,
        **_own_hyperparameters(part, settings),
    )


def build_loss(settings: TrainSettings) -> losses.Loss:
    part = component("loss", settings.loss)
    return _class_of(part, losses, losses.Loss)(**_own_hyperparameters(part, settings))


def with_trusted_code(settings: TrainSettings, code: Sequence[Path]) -> TrainSettings:
    """Point a stored model reference at a file that the caller named.

    A run folder may come from anyone, so the path that it records is never run.
    """
    stored = component("model", settings.model)
    if stored.built_in:
        return settings
    named = [file for file in code if len(code) == 1 or file.name == stored.file.name]
    if not named:
        raise KgcrError(
            f"this run's model, {stored.title}, was defined in a file named {stored.file.name}. "
            "A run folder never runs code: name that file with --code, or code= in Python"
        )
    return settings.model_copy(update={"model": f"{named[0]}:{stored.class_name}"})


def _own_hyperparameters(part: Component, settings: TrainSettings) -> dict[str, Any]:
    return {k: v for k, v in hyperparameters(settings).items() if k in part.hyperparameters}


def _class_of(part: Component, built_in: Any, base: type) -> Any:
    if part.built_in:
        return getattr(built_in, part.class_name)
    part.definitions  # noqa: B018 - names a missing file or class before anything runs
    found = runpy.run_path(str(part.file))[part.class_name]
    if not issubclass(found, base):
        raise KgcrError(
            f"{part.file}: {part.title} must subclass {built_in.__name__}.{base.__name__}"
        )
    return found
