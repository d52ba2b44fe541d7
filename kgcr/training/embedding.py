"""Train an embedding model on a graph."""

import ast
from collections.abc import Callable
from pathlib import Path

import torch

from kgcr.data.graph import Graph
from kgcr.records import Epoch, Record
from kgcr.runs.assembly import build_loss, build_model
from kgcr.runs.machine import require_memory, uses_bfloat16, using
from kgcr.runs.results import Results
from kgcr.settings.components import component
from kgcr.settings.schema import Machine, TrainSettings
from kgcr.training.job import Job
from kgcr.training.loop import Fit, fit, seeded, validator
from kgcr.training.objective import ModelObjective


def train_run(
    graph: Graph,
    settings: TrainSettings,
    machine: Machine,
    out: Path,
    *,
    key: str | None = None,
    keep_weights: bool = True,
    overwrite: bool = False,
) -> Record:
    """Train, rank valid and test, and write the run folder `out`. A stopped job resumes."""
    with Job.started(out, machine, key, keep_weights, overwrite) as job:
        objective = model_objective(graph, settings, job.device, job.bfloat16)
        parts = component("model", settings.model), component("loss", settings.loss)
        formulas = [ast.unparse(definition) for part in parts for definition in part.definitions]
        model = objective.module
        validate = validator(model.scorer, graph, settings.valid_triples, job.device)
        job.fit(objective, settings, validate, depends_on=[graph.fingerprint, *formulas])
        results = Results.of(model.scorer(), graph, job.device)
        return job.finish(graph, {"weights": model}, results, settings)


def fit_model(
    graph: Graph,
    settings: TrainSettings,
    machine: Machine,
    *,
    on_validation: Callable[[int, float], None] | None = None,
) -> Fit:
    """Train for a search: nothing is written, and test is never looked at.

    `on_validation(epoch, mrr)` may raise to abandon the trial.
    """

    def on_epoch(epoch: Epoch) -> None:
        if on_validation and epoch.valid_mrr is not None:
            on_validation(epoch.epoch, epoch.valid_mrr)

    with using(machine) as device:
        objective = model_objective(graph, settings, device, uses_bfloat16(machine, device))
        validate = validator(objective.module.scorer, graph, settings.valid_triples, device)
        return fit(objective, settings, validate, cuda_graph=machine.cuda_graph, on_epoch=on_epoch)


def model_objective(
    graph: Graph, settings: TrainSettings, device: torch.device, bfloat16: bool = False
) -> ModelObjective:
    """A freshly initialised model with its loss. The weights do not depend on the device."""
    require_memory(_least_memory(graph, settings), device)
    with seeded(settings.seed, 0, device):
        model = build_model(graph, settings)
    return ModelObjective(model.to(device), build_loss(settings), graph, settings, bfloat16)


def _least_memory(graph: Graph, settings: TrainSettings) -> int:
    """Bytes that the job cannot do without."""
    entities = len(graph.entities)
    copies = 4 if settings.optimizer == "adam" else 3  # weights, the best weights, moments
    candidates = entities if settings.negatives == "all" else min(settings.negatives, entities)
    queries = min(settings.batch_size, 2 * len(graph.train))
    rows = copies * (entities + len(graph.relations)) + 3 * (candidates + 2 * queries)
    return 4 * rows * settings.dim + 64 * len(graph.train)  # triples, filters and their order
