"""Carry out one job of a study."""

import getpass
import itertools
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir

import torch
from filelock import FileLock, Timeout

from kgcr.data import load_graph
from kgcr.records import RECORD_FILE, Record, parse_record
from kgcr.settings.recipes import read_rules
from kgcr.settings.schema import Machine, TrainSettings
from kgcr.study.jobs import WEIGHTS
from kgcr.study.runs import with_rho
from kgcr.study.space import at_point
from kgcr.study.specs import Base, RerankSpec, RunSpec, SearchSpec, Spec, TopListsSpec, TrainSpec
from kgcr.study.store import write_whole
from kgcr.training import train_run
lazy from kgcr.rerank import rerank_run, write_top_lists
lazy from kgcr.search import search

log = logging.getLogger(__name__)
# Snakemake deletes a job's output before the job and after a failure. When one job of a shared
# allocation fails, it deletes the records of those that had finished; this copy restores them.
_SPARE_RECORD = f".{RECORD_FILE}"
_CONTENTS = (WEIGHTS, "graph.safetensors", "labels.json", "ranks.csv")


def run_job(spec: Spec, machine: Machine) -> None:
    with _least_busy_gpu(machine) as machine:
        match spec:
            case SearchSpec():
                search(load_graph(spec.data), spec, machine)
            case TrainSpec():
                _unless_finished(spec, lambda: _train(spec, machine))
            case TopListsSpec():
                _top_lists(spec, machine)
            case RerankSpec():
                _unless_finished(spec, lambda: _rerank(spec, machine))
                if not spec.base.keeps_weights and _is_read(spec.base):
                    for name in _CONTENTS:
                        (spec.base.folder / name).unlink(missing_ok=True)


def _unless_finished(spec: RunSpec, make: Callable[[], Record]) -> None:
    record, spare = spec.out / RECORD_FILE, spec.out / _SPARE_RECORD
    if _is_finished(spec.out, spec.key) and (
        not spec.keep_weights or (spec.out / WEIGHTS).exists()
    ):
        log.info("%s was finished already", spec.out)
        write_whole(record, spare.read_bytes())
    else:
        spare.unlink(missing_ok=True)
        made = make()
        write_whole(spare, record.read_bytes())
        log.info("%s: valid MRR %.4f", spec.out, made.metric("mrr", "valid"))


def _is_finished(run: Path, key: str) -> bool:
    spare, metrics = run / _SPARE_RECORD, run / "metrics.json"
    if not (spare.exists() and metrics.exists()):
        return False
    record = parse_record(spare.read_bytes(), str(spare))
    # `kgcr train --overwrite` into the folder would have left the copy beside another run.
    return record.key == key and record.metrics == json.loads(metrics.read_bytes())


def _is_read(base: Base) -> bool:
    """Whether every run that is made from the base is finished."""
    return bool(base.readers) and all(_is_finished(*reader) for reader in base.readers.items())


def _train(spec: TrainSpec, machine: Machine) -> Record:
    graph, settings = load_graph(spec.data), _final_settings(spec)
    keep = spec.keep_weights
    return train_run(
        graph, settings, machine, spec.out, key=spec.key, keep_weights=keep, overwrite=True
    )


def _top_lists(spec: TopListsSpec, machine: Machine) -> None:
    base = spec.base
    if _is_read(base) and not (base.folder / WEIGHTS).exists():
        spec.out.touch()  # an allocation is retried: these re-rankers only restore their records
        return
    write_top_lists(
        base.folder,
        spec.out,
        top=spec.top,
        hide_known=spec.hide_known,
        machine=machine,
        code=base.code,
    )


def _rerank(spec: RerankSpec, machine: Machine) -> Record:
    return rerank_run(
        spec.base.folder,
        spec.settings,
        machine,
        spec.out,
        top_lists=spec.top_lists,
        key=spec.key,
        keep_weights=spec.keep_weights,
        overwrite=True,
        code=spec.base.code,
    )


def _final_settings(spec: TrainSpec) -> TrainSettings:
    settings = spec.settings
    for rule in read_rules(spec.winner) if spec.winner else ():
        fields = dict(rule.settings)
        settings = at_point(settings, fields.pop("options", {}) | fields)
    return settings if spec.rho is None else with_rho(settings, spec.rho, spec.per_tau)


@contextmanager
def _least_busy_gpu(machine: Machine) -> Iterator[Machine]:
    """Spread a workstation's jobs over its GPUs; Snakemake counts them but assigns none.

    A job holds the first free place of a row that takes the GPUs in turn. Its lock dies with it.
    """
    gpus = torch.cuda.device_count() if machine.device in ("auto", "cuda") else 0
    if gpus < 2:
        yield machine
        return
    for place in itertools.count():
        file = Path(gettempdir(), f"kgcr-{getpass.getuser()}-gpu-place-{place}.lock")
        try:
            lock = FileLock(file).acquire(blocking=False)
        except Timeout:
            continue
        with lock:
            yield machine.model_copy(update={"device": f"cuda:{place % gpus}"})
        return
