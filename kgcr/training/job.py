"""The life of a job that makes a run folder: claim it, train with checkpoints, write it."""

import hashlib
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import nn

from kgcr.data.graph import Graph
from kgcr.errors import naming
from kgcr.ranking import relation_sums
from kgcr.records import Record
from kgcr.runs.files import Destination
from kgcr.runs.folder import write_contents, write_record
from kgcr.runs.machine import compute_used, uses_bfloat16, using, versions
from kgcr.runs.results import Results, leak_notes
from kgcr.settings.schema import LoopSettings, Machine, RerankSettings, TrainSettings
from kgcr.training.checkpoint import Checkpoint
from kgcr.training.loop import Fit, Objective, fit
from kgcr.training.progress import watching


@dataclass
class Job:
    """Use through `Job.started`."""

    destination: Destination
    machine: Machine
    device: torch.device
    key: str | None
    keep_weights: bool
    fits: list[Fit] = field(default_factory=list)
    started_at: float = field(default_factory=time.perf_counter)

    @classmethod
    @contextmanager
    def started(
        cls, out: Path, machine: Machine, key: str | None, keep_weights: bool, overwrite: bool
    ) -> Iterator[Job]:
        destination = Destination(Path(out), overwrite)
        with using(machine) as device, destination.claimed(), naming(out):
            yield cls(destination, machine, device, key, keep_weights)

    @property
    def bfloat16(self) -> bool:
        return uses_bfloat16(self.machine, self.device)

    def fit(
        self,
        objective: Objective,
        settings: LoopSettings,
        validate: Callable[[], float] | None,
        depends_on: Sequence[str],
        network: str | None = None,
    ) -> None:
        """Train, resuming any checkpoint of the same settings and `depends_on`."""
        facts = [self.key, settings.model_dump_json(), versions()["kgcr"], *depends_on]
        checkpoint = Checkpoint(
            self.destination.scratch / f"checkpoint-{len(self.fits)}.safetensors",
            hashlib.sha256(repr(facts).encode()).hexdigest(),
            self.machine.checkpoint_every,
        )
        with watching(settings.epochs, network) as (on_step, on_epoch):
            done = fit(
                objective,
                settings,
                validate,
                cuda_graph=self.machine.cuda_graph,
                checkpoint=checkpoint,
                on_step=on_step,
                on_epoch=on_epoch,
            )
        for epoch in done.history:
            epoch.network = network
        self.fits.append(done)

    def finish(
        self,
        graph: Graph,
        modules: Mapping[str, nn.Module],
        results: Results,
        settings: TrainSettings,
        rerank: RerankSettings | None = None,
        notes: Sequence[str] = (),
    ) -> Record:
        """Write the run folder, with `modules` as its weight files."""
        record = Record(
            key=self.key,
            graph=graph.summary(),
            settings=settings,
            rerank=rerank,
            metrics=results.metrics(),
            by_relation=relation_sums(graph, results.test),
            history=[epoch for done in self.fits for epoch in done.history],
            best_epoch=max((done.best_epoch for done in self.fits), default=0),
            notes=[*leak_notes(graph), *notes],
            versions=versions(),
            compute=compute_used(self.machine, self.device, self.started_at),
        )
        with self.destination.staged() as folder:
            write_record(folder, record)
            if self.keep_weights:
                write_contents(folder, graph, modules, results.test)
        return record
