"""What a plan is made of: runs, and the searches that some of them wait for."""

import ast
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kgcr.records import RECORD_FILE
from kgcr.settings.components import Component, component
from kgcr.settings.schema import AttentionSettings, RerankSettings, TrainSettings
from kgcr.study.datasets import Dataset
from kgcr.study.keys import TRAINING_CODE, component_code, make_key, package_code
from kgcr.study.space import MethodName, Space


@dataclass(frozen=True, eq=False)
class Cell:
    """A dataset, a model and a loss, with the settings that the rules give them."""

    root: Path  # the study's folder
    dataset: Dataset
    settings: TrainSettings

    @property
    def model(self) -> Component:
        return component("model", self.settings.model)

    @property
    def loss(self) -> Component:
        return component("loss", self.settings.loss)

    def _folder(self, stage: str) -> Path:
        return self.root.joinpath(stage, self.dataset.name, self.model.name, self.loss.name)

    def _key(self, *more: Any) -> str:
        # Classes count by name and code, not by where their files lie.
        values = self.settings.model_dump(exclude={"model", "loss"}, exclude_none=True)
        asked = [self.dataset.fingerprint, self.model.name, self.loss.name, values, *more]
        own = [component_code(self.model), component_code(self.loss)]
        return make_key(asked, [package_code(*TRAINING_CODE), *own])


@dataclass(frozen=True, eq=False)
class Search(Cell):
    """The search of one cell. `settings` are its first trial, and fill in what is not searched."""

    space: Space
    method: MethodName
    trials: int
    seed: int

    @cached_property
    def key(self) -> str:
        """Without the number of trials, so that a larger budget continues the same search."""
        axes = {k: v if isinstance(v, list) else v.model_dump() for k, v in self.space.items()}
        # A climb draws nothing, and takes the axes in their order.
        return self._key(axes, self.seed if self.method == "tpe" else list(axes))

    @cached_property
    def result(self) -> Path:
        """A rules file that holds the winner."""
        return self._folder("search") / f"{self.key}.best-of-{self.trials}.yaml"


@dataclass(frozen=True, eq=False)
class Run(Cell):
    """One run folder. A re-ranked run has its base's cell, recipe and seed."""

    recipe: str  # tuned, original, or a sweep's point
    search: Search | None = None  # whose winner replaces `settings`, but for the seed and ρ
    rho: float | None = None  # the point of the ρ sweep, as the config states it
    per_tau: bool = False  # whether `rho` is a multiple of τ
    rerank: RerankSettings | None = None
    base: Run | None = None

    @property
    def seed(self) -> int:
        return self.settings.seed

    @property
    def variant(self) -> str | None:
        """The re-ranker's name in paths."""
        if isinstance(self.rerank, AttentionSettings):
            return f"attention-top{self.rerank.top}-heads{self.rerank.heads}"
        return "-without-".join(["evidence", *self.rerank.without]) if self.rerank else None

    @cached_property
    def path(self) -> Path:
        if self.variant:
            return self._folder("reranks").joinpath(self.recipe, self.variant, f"seed{self.seed}")
        return self._folder("runs").joinpath(self.recipe, f"seed{self.seed}")

    @cached_property
    def record_file(self) -> Path:
        return self.path / RECORD_FILE

    @cached_property
    def key(self) -> str:
        if self.base and self.rerank:
            code = package_code(f"rerank/{self.rerank.method}/*.py")
            return make_key(self.rerank.model_dump(), code, self.base.key)
        if self.search:
            asked = [self.search.trials, self.seed, self.rho, self.per_tau]
            return make_key([*asked, *self._unlike_trials(self.search)], None, self.search.key)
        return self._key()

    def _unlike_trials(self, search: Search) -> list[tuple[str, Any]]:
        """The settings that the trials' own rules replace, and so the search's key lacks."""
        keyed = ("seed",) if self.rho is None else ("seed", "rho")
        of_trials = dict(search.settings)
        return [(k, v) for k, v in self.settings if v != of_trials[k] and k not in keyed]


def with_rho(settings: TrainSettings, rho: float, per_tau: bool) -> TrainSettings:
    if per_tau:
        # Rounded, so that 3 × 0.1 is the same job as a tuned 0.3.
        rho = float(f"{rho * (settings.tau or _default_tau()):.12g}")
    return settings.model_copy(update={"rho": rho})


def _default_tau() -> float:
    """The default in CRR's source, which is read rather than imported: that would load torch."""
    nodes = (node for part in component("loss", "crr").definitions for node in ast.walk(part))
    fields = {ast.unparse(n.target): n.value for n in nodes if isinstance(n, ast.AnnAssign)}
    return float(ast.literal_eval(fields["tau"] or ""))
