"""All that a job needs to know, as it travels from a rule to `kgcr job`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from kgcr.settings.schema import RerankSettings, TrainSettings
from kgcr.study.space import MethodName, Space


class SearchSpec(BaseModel):
    job: Literal["search"] = "search"
    out: Path  # the rules file
    trials_file: Path
    data: str
    dataset_name: str
    settings: TrainSettings
    space: Space
    method: MethodName
    trials: int
    seed: int


class RunSpec(BaseModel):
    out: Path  # the run folder
    key: str
    keep_weights: bool


class TrainSpec(RunSpec):
    job: Literal["train"] = "train"
    data: str
    settings: TrainSettings
    winner: Path | None = None  # a search's rules file, laid over `settings`
    rho: float | None = None  # the sweep's point, laid over both
    per_tau: bool = False


class Base(BaseModel):
    """The run that a job reads."""

    folder: Path
    code: list[Path]  # the file of a user's own model
    readers: dict[Path, str]  # the folder and the key of each run that is made from it
    keeps_weights: bool  # after the last of those


class TopListsSpec(BaseModel):
    job: Literal["top_lists"] = "top_lists"
    out: Path
    base: Base
    top: int
    hide_known: bool


class RerankSpec(RunSpec):
    job: Literal["rerank"] = "rerank"
    base: Base
    settings: RerankSettings
    top_lists: Path | None = None


Spec = SearchSpec | TrainSpec | TopListsSpec | RerankSpec
SPEC: TypeAdapter[Spec] = TypeAdapter(Annotated[Spec, Field(discriminator="job")])
