"""Every setting, with its type, its range and its meaning."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from kgcr.errors import KgcrError, unknown

Count = Annotated[int, Field(ge=1)]
Negatives = Count | Literal["all"]
# YAML 1.1 reads 1e-3 as text, so text that spells a number is that number.
Option = bool | int | float | Annotated[float | str, Field(union_mode="left_to_right")]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
OptimizerName = Annotated[Literal["adagrad", "adam"], Field(description="adagrad or adam.")]
Rate = Annotated[float, Field(gt=0, description="Learning rate.")]
Decay = Annotated[
    float,
    Field(ge=0, le=1, description="Share of the rate that is shed, linearly, over the epochs."),
]
ValidEvery = Annotated[int, Field(ge=1, description="Epochs between validations.")]


class Settings(BaseModel):
    """Immutable and strict: a misspelt key is refused, with the nearest right one."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(unknown("key", str(key), cls.model_fields))
        return values

    @classmethod
    def checked(cls, values: Any) -> Self:
        """Validate `values`, with one line of explanation for each mistake."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise KgcrError("\n".join(_explain(problem) for problem in error.errors())) from None


def _explain(problem: Any) -> str:
    where = ".".join(str(part) for part in problem["loc"])
    what = problem["msg"].removeprefix("Value error, ")
    if not isinstance(problem["input"], dict | list):
        what += f" (got {problem['input']!r})"
    return f"{where}: {what}" if where else what


class LoopSettings(Settings):
    """What the training loop needs, whatever it trains."""

    seed: Seed = Field(0, description="Fixes the initial weights, the order and the sampling.")
    epochs: Count = Field(100, description="The most passes over the training split.")
    batch_size: Count = Field(1024, description="Queries in a step; a triple makes two.")
    optimizer: OptimizerName = "adagrad"
    lr: Rate = 0.1
    lr_decay: Decay = 0.0
    valid_every: ValidEvery = 1
    valid_triples: Count = Field(
        5000, description="The most validation triples ranked while training: a fixed sample."
    )
    patience: Count = Field(5, description="Stop after this many validations without a new best.")


class TrainSettings(LoopSettings):
    """Everything that decides a model's weights. `recipes.resolve` fills in good values."""

    model: str = Field("complex", description="A built-in model, or FILE.py:Class.")
    loss: str = Field("crr", description="A built-in loss, or FILE.py:Class.")
    dim: Count = Field(200, description="Real numbers stored for each entity.")
    reciprocal: bool = Field(True, description="Answer head queries by learnt inverse relations.")
    init_scale: float = Field(1e-3, gt=0, description="Standard deviation of the initial weights.")
    negatives: Negatives = Field(512, description="Candidates shared by a batch, or 'all'.")
    by_degree: float = Field(
        0.5, ge=0, lt=1, description="Share of candidates drawn by degree rather than uniformly."
    )
    mask_known: bool = Field(
        True, description="Leave a query's other training answers out of the loss."
    )
    sum_weight: Annotated[float, Field(gt=0)] | Literal["entities"] = Field(
        "entities",
        description="Total weight of the sum over candidates: 1 makes it a mean, "
        "'entities' the papers' plain sum.",
    )
    regularizer: Literal["n3", "l2"] = Field("n3", description="n3 or l2, on a triple's vectors.")
    reg_weight: float = Field(0.0, ge=0, description="Weight of the regulariser.")
    dropout: float = Field(0.0, ge=0, lt=1, description="Share of coordinates zeroed in training.")
    rho: float | None = Field(None, description="Pressure of crr and crr-no-transform.")
    tau: float | None = Field(None, gt=0, description="Temperature of the sigmoid losses.")
    gamma: float | None = Field(None, ge=0, description="Margin of the margin loss.")
    offset: float | None = Field(None, description="Added to every score by the ll loss.")
    options: dict[str, Option] = Field(
        default_factory=dict, description="Further hyperparameters of the model or the loss."
    )


class AttentionSettings(LoopSettings):
    """The attention re-ranker."""

    method: Literal["attention"] = "attention"
    epochs: Count = Field(40, description="The most passes over the distinct training queries.")
    optimizer: OptimizerName = "adam"
    lr: Rate = 0.01
    lr_decay: Decay = 1.0
    valid_every: ValidEvery = 2
    batch_size: Count = Field(1024, description="Queries in a step.")
    top: Count = Field(10, description="N: how many of the base model's best answers are read.")
    heads: int = Field(0, ge=0, description="Heads of self-attention; 0 is vanilla attention only.")
    negatives: Negatives = Field(512, description="Candidates shared by a batch, or 'all'.")
    fine_tune: bool = Field(True, description="Train a copy of the base model's vectors too.")
    hide_known: bool = Field(False, description="Leave training answers out of the top N.")


Family = Literal["paths", "constants", "similarity", "popularity", "any-edge"]
FAMILIES: tuple[Family, ...] = get_args(Family)


class EvidenceSettings(LoopSettings):
    """The evidence re-ranker. It trains for all its epochs, so held-out folds choose nothing."""

    method: Literal["evidence"] = "evidence"
    epochs: Count = Field(8, description="Passes over the validation queries.")
    batch_size: Count = Field(128, description="Queries in a step.")
    optimizer: OptimizerName = "adam"
    lr: Rate = 0.005
    lr_decay: Decay = 1.0
    valid_triples: Count = Field(20_000, description="The most validation triples learnt from.")
    top: int = Field(64, ge=2, le=1024, description="Candidates that are re-ranked.")
    folds: int = Field(3, ge=2, le=20, description="Networks, each blind to one fold of valid.")
    without: tuple[Family, ...] = Field((), description="Feature families to leave out.")


RerankSettings = AttentionSettings | EvidenceSettings
RERANKERS: dict[str, type[RerankSettings]] = {
    "attention": AttentionSettings,
    "evidence": EvidenceSettings,
}


class Machine(Settings):
    """Where and how a job runs. None of this belongs to the recipe."""

    device: str = Field("auto", description="cpu, cuda, cuda:N, or auto: cuda if there is one.")
    threads: Count | None = Field(None, description="CPU threads; by default one for each core.")
    bfloat16: bool = Field(
        True,
        description="Round training's dot products to bfloat16, on a CPU that is built for it.",
    )
    cuda_graph: bool = Field(
        True, description="Replay steps as a CUDA graph; off for a model that waits for the GPU."
    )
    checkpoint_every: float = Field(
        30.0, ge=0, description="Least seconds between checkpoints, which end an epoch."
    )
