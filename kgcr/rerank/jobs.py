"""Make a re-ranked run from a base run, and open one again."""

from collections.abc import Sequence
from pathlib import Path

import torch

from kgcr.errors import KgcrError
from kgcr.records import Record
from kgcr.rerank.attention.lists import TopLists
from kgcr.rerank.attention.network import AttentionReranker
from kgcr.rerank.attention.training import train_attention
from kgcr.rerank.evidence.reranker import EvidenceReranker
from kgcr.rerank.evidence.training import train_evidence
from kgcr.runs.folder import StoredRun, read_run, read_tensors, read_weights
from kgcr.runs.machine import using
from kgcr.settings.schema import AttentionSettings, Machine, RerankSettings
from kgcr.training.job import Job
from kgcr.training.loop import seeded

Reranker = AttentionReranker | EvidenceReranker


def rerank_run(
    base_run: Path,
    settings: RerankSettings,
    machine: Machine,
    out: Path,
    *,
    top_lists: Path | None = None,
    key: str | None = None,
    keep_weights: bool = True,
    overwrite: bool = False,
    code: Sequence[Path] = (),
) -> Record:
    """Train a re-ranker over `base_run` and write the run folder `out`, which holds both."""
    if Path(out).resolve() == Path(base_run).resolve():
        raise KgcrError(f"{out} is the base run; the re-ranked run needs a folder of its own")
    with Job.started(out, machine, key, keep_weights, overwrite) as job:
        base = read_run(Path(base_run), job.device, code)
        if base.record.rerank:
            raise KgcrError(f"{base_run} is re-ranked already; start from its base run")
        reranker: Reranker
        notes: list[str] = []
        with seeded(settings.seed, 0, job.device):
            if isinstance(settings, AttentionSettings):
                reranker = AttentionReranker(base, settings).to(job.device)
                train_attention(reranker, settings, job, top_lists)
            else:
                reranker = EvidenceReranker(base, settings).to(job.device)
                notes = train_evidence(reranker, settings, job)
        modules = {"weights": base.model, "reranker": reranker}
        results = reranker.results()
        return job.finish(base.graph, modules, results, base.record.settings, settings, notes)


def read_reranker(run: StoredRun, settings: RerankSettings) -> Reranker:
    file = run.folder / "reranker.safetensors"
    with torch.random.fork_rng([]):
        reranker = (
            AttentionReranker(run, settings)
            if isinstance(settings, AttentionSettings)
            else EvidenceReranker(run, settings, read_tensors(file))
        )
    read_weights(file, reranker)
    return reranker.to(run.device)


def write_top_lists(
    base_run: Path,
    out_file: Path,
    *,
    top: int,
    hide_known: bool,
    machine: Machine,
    code: Sequence[Path] = (),
) -> None:
    """Store a run's top lists, for attention re-rankers with the same or a smaller `top`."""
    with using(machine) as device:
        TopLists(read_run(Path(base_run), device, code), top, hide_known).write(Path(out_file))
