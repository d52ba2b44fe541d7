"""The schema of `config.yaml`."""

from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import Discriminator, Field, Tag, model_validator

from kgcr.errors import KgcrError, unknown
from kgcr.settings.recipes import Rule
from kgcr.settings.schema import AttentionSettings, Count, EvidenceSettings, Settings
from kgcr.study.space import SearchSettings

# A study is a target and a folder, so it cannot share a rule's name or results/recorded/.
_TAKEN_NAMES = {"all", "fetch", "recorded", "rerank", "search", "top_lists", "train", "tune"}

StudyName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]*$")]
Device = Annotated[str, Field(pattern=r"^(auto|cpu|cuda(:\d+)?)$")]
RuleOrFile = Annotated[
    Annotated[Rule, Tag("rule")] | Annotated[str, Tag("file")],
    Discriminator(lambda entry: "file" if isinstance(entry, str) else "rule"),
]


class Experiment(Settings):
    """An experiment on some of the models."""

    datasets: list[str] | None = Field(None, description="By default the study's.")
    models: list[str] = Field(description="The models, as in the study's `models`.")


class RhoSweep(Experiment):
    values: list[float] = Field(description="The values of ρ.")
    per_tau: bool = Field(False, description="Read the values as multiples of each cell's τ.")


class HeadSweep(Experiment):
    values: list[Annotated[int, Field(ge=0)]] = Field(description="The numbers of heads.")


class TopSweep(Experiment):
    values: list[Count] = Field(description="The values of N.")


class Reranking(Settings):
    """The re-ranking paper's experiments."""

    bases: dict[str, str] = Field(description="Each base model, with the loss that trains it.")
    hyperparameters: list[RuleOrFile] = Field([], description="Rules for the bases.")
    attention: AttentionSettings = Field(
        AttentionSettings.checked({}), description="The attention re-ranker's settings."
    )
    attention_on: dict[str, AttentionSettings] = Field(
        {}, description="By dataset: what differs there from `attention`."
    )
    table4: list[str] = Field([], description="Table 4's datasets; Table 5 has the study's.")
    heads: HeadSweep | None = Field(None, description="Table 6.")
    top: TopSweep | None = Field(None, description="The figure of N.")


class Evidence(Experiment):
    """Base, attention and evidence side by side, on models trained with CRR."""

    settings: EvidenceSettings = Field(
        EvidenceSettings.checked({}), description="The evidence re-ranker's settings."
    )
    ablation: list[str] = Field([], description="Datasets on which each family is left out.")
    ablation_seeds: Count | None = Field(None, description="The most seeds of the ablation.")


class Study(Settings):
    """A set of experiments. Its results go to `results/<name>/`."""

    datasets: list[str] = Field(min_length=1, description="Benchmarks, folders or files.")
    models: list[str] = Field([], description="Table 2's rows: names or FILE.py:Class.")
    losses: list[str] = Field(["crr"], description="Table 2's columns: names or FILE.py:Class.")
    seeds: Count = Field(5, description="Runs in each cell, with seeds 0, 1, ...")
    device: Device = Field("auto", description="For the jobs that were not granted a GPU.")
    hyperparameters: list[RuleOrFile] = Field(
        [], description="Rules, and files of rules, laid over the built-in ones; the last wins."
    )
    search: SearchSettings = Field(
        SearchSettings.checked({}), description="The hyperparameter search."
    )
    table3: list[str] = Field([], description="Table 3's models: CRR with and without its log.")
    rho: RhoSweep | None = Field(None, description="The figure of ρ.")
    reranking: Reranking | None = Field(None, description="Tables 4 to 6 and the figure of N.")
    evidence: Evidence | None = Field(None, description="The evidence table and its ablation.")


class Config(Settings):
    """The whole of `config.yaml`. Top-level keys suit `snakemake --config KEY=VALUE`."""

    studies: dict[StudyName, Study] = Field(min_length=1, description="The studies, by name.")
    study: str | None = Field(None, description="The default target and `tune`'s; else the first.")
    seeds: Count | None = Field(None, description="Replaces every study's `seeds`.")
    device: Device | None = Field(None, description="Replaces every job's device.")
    keep_weights: bool = Field(False, description="Keep every run's weights and ranks.")
    checkpoint_every: float = Field(30.0, ge=0, description="Least seconds between checkpoints.")
    bfloat16: bool = Field(True, description="Train in bfloat16 on a CPU that is built for it.")
    cuda_graph: bool = Field(True, description="Replay each step on a GPU as a CUDA graph.")
    max_minutes: Count = Field(1440, description="The longest time limit that a job asks for.")
    merge: str | None = Field(None, description="A folder of packed records to count as finished.")
    ignore_code: bool = Field(False, description="Accept runs made by another version of the code.")

    @model_validator(mode="after")
    def _check_study_names(self) -> Self:
        for name in self.studies.keys() & _TAKEN_NAMES:
            raise ValueError(f"studies: the workflow uses the name {name!r} itself; choose another")
        if self.study is not None and self.study not in self.studies:
            raise ValueError(unknown("study", self.study, self.studies))
        return self


def read_config(file: Path, **overrides: Any) -> Config:
    """Read and check a config file; `overrides` replace its top-level keys."""
    try:
        return Config.checked({**yaml.safe_load(file.read_bytes()), **overrides})
    except (yaml.YAMLError, TypeError, KgcrError) as error:
        raise KgcrError(f"{file}: {error}") from None
