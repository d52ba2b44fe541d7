"""A run's record: the small part of a run folder that tables and figures need. No torch here."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from kgcr.errors import KgcrError
from kgcr.settings.schema import RerankSettings, TrainSettings

FORMAT = 1
RECORD_FILE = "record.json"
METRICS = ("mrr", "mr", "hits@1", "hits@3", "hits@10")

Side = Literal["tail", "head"]
SIDES: tuple[Side, Side] = ("tail", "head")
Category = Literal["1-1", "1-N", "N-1", "N-N"]
# Each of METRICS over both sides, and the same again under "head" and "tail".
Metrics = dict[str, float | dict[str, float]]


class GraphSummary(BaseModel):
    """The graph that a run was trained and ranked on."""

    name: str
    fingerprint: str
    entities: int
    relations: int
    train: int
    valid: int
    test: int
    unseen: dict[str, int]  # by split: triples with an entity that train lacks; kept and ranked
    leaked: dict[str, int]  # by split: triples that an earlier split holds too; never ranked


class RelationSums(BaseModel):
    """Test results for each relation that has test triples, as parallel lists."""

    relations: list[str]
    categories: list[Category]
    triples: list[int]
    sums: dict[Side, dict[str, list[float]]]  # side → metric → sum over the relation's triples


class Epoch(BaseModel):
    """One row of `history.csv`."""

    epoch: int
    loss: float  # the mean over the epoch's steps, without the regulariser
    seconds: float  # of training alone
    valid_mrr: float | None = None  # on the `valid_triples` sample, where the epoch was validated
    network: str | None = None  # a re-ranker trains several in turn: one a side, or one a fold


class Compute(BaseModel):
    """What the run cost, and on what."""

    device: str
    processor: str
    threads: int
    bfloat16: bool = False  # whether training could use it
    seconds: float
    peak_memory_mb: int


class Record(BaseModel):
    """Settings, results and provenance. A re-ranked run keeps its base's `settings`."""

    format: int = FORMAT
    key: str | None = None  # the study job that made the run: a hash of data, settings and code
    graph: GraphSummary
    settings: TrainSettings
    rerank: RerankSettings | None = None
    metrics: dict[Literal["valid", "test"], Metrics]
    by_relation: RelationSums
    history: list[Epoch]
    best_epoch: int  # of several networks, the latest
    notes: list[str] = []  # what a reader of the metrics must know
    versions: dict[str, str]
    compute: Compute

    def metric(
        self, name: str, split: Literal["valid", "test"] = "test", side: Side | None = None
    ) -> float:
        """One figure, over both sides or over one."""
        value = self.metrics[split][side or name]
        return value[name] if isinstance(value, dict) else value


def read_record(run: Path) -> Record:
    """Read the record of the run folder `run`."""
    file = run / RECORD_FILE
    if not file.is_file():
        raise KgcrError(f"{run} is not a finished run: it has no {RECORD_FILE}")
    return parse_record(file.read_bytes(), str(file))


def parse_record(text: bytes | str, source: str) -> Record:
    """Parse a record; `source` names it in errors."""
    try:
        fields = json.loads(text)
        if fields["format"] > FORMAT:
            raise KgcrError(f"{source} has format {fields['format']}; upgrade KGCR to open it")
        return Record.model_validate(fields)
    except (ValueError, KeyError, TypeError, ValidationError) as error:
        raise KgcrError(f"{source} is damaged: {error}") from None
