"""Whole tasks, through Python, the command line and the workflow. Times are in seconds."""

import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import yaml
from baseline import Pykeen
from graphs import SCRATCH, folder, graph
from timing import Row, seconds

import kgcr
from kgcr.data import load_graph
from kgcr.records import read_record
from kgcr.settings.recipes import resolve
from kgcr.study import load_plan

_TRAINING = {"dim": 200, "epochs": 1, "valid_triples": 1000}
_RERANKERS = {"attention": {"epochs": 1}, "evidence": {}}


def _python(*arguments: object, cwd: Path = SCRATCH) -> float:
    command = [sys.executable, *map(str, arguments)]
    return seconds(partial(subprocess.run, command, cwd=cwd, check=True, capture_output=True))


def _kgcr(*arguments: object, cwd: Path = SCRATCH, **settings: object) -> float:
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in settings.items())
    return _python("-m", "kgcr", *arguments, *flags, cwd=cwd)


def _read_with_pandas(files: Path) -> None:
    tables = (pd.read_csv(file, sep="\t", header=None, dtype=str) for file in files.iterdir())
    table = pd.concat(tables)
    for labels in (table[1], pd.concat([table[0], table[2]])):
        labels.factorize(sort=True)


def every_task(names: Iterable[str], reranked: Iterable[str]) -> Iterator[Row]:
    """ComplEx with CRR for one epoch, on all threads, from a user's own files."""
    kgcr.train("demo", SCRATCH / "warm", overwrite=True, **_TRAINING)
    for name in names:
        for task, times in _tasks(name, name in reranked):
            yield {"graph": name, "task": task} | times


def _tasks(name: str, rerank: bool) -> Iterator[tuple[str, Row]]:
    from pykeen.triples import TriplesFactory

    files, data, run, out = folder(name), graph(name), SCRATCH / "run", SCRATCH / "out"
    read = partial(TriplesFactory.from_path, files / "train.txt")
    yield (
        "load",
        {
            "Python": seconds(partial(load_graph, files)),
            "command": _kgcr("inspect", files),
            "yardstick": seconds(partial(_read_with_pandas, files)),
            "PyKEEN": seconds(read),
        },
    )
    yield (
        "train, rank and save",
        {
            "Python": seconds(partial(kgcr.train, files, run, overwrite=True, **_TRAINING)),
            "command": _kgcr("train", files, "--overwrite", out=run, **_TRAINING),
        },
    )
    opened = kgcr.load(run)
    queries, vectors = torch.randn(256, _TRAINING["dim"]), opened.model.entities
    product = partial(torch.mm, queries, vectors.T, out=queries @ vectors.T)
    held_out = 2 * (len(data.valid) + len(data.test))
    yield (
        "evaluate",
        {
            "Python": seconds(opened.evaluate),
            "command": _kgcr("evaluate", run),
            "yardstick": seconds(product, 0.2) * held_out / len(queries),
            "PyKEEN": _pykeen_evaluation(name) * held_out,
        },
    )
    query = {"head": data.entities[0], "relation": data.relations[0]}
    yield (
        "open and predict",
        {
            "Python": seconds(lambda: kgcr.load(run).predict(**query)),
            "command": _kgcr("predict", run, **query),
            "yardstick": _python("-c", "import torch"),
        },
    )
    yield (
        "export",
        {
            "Python": seconds(partial(opened.export, SCRATCH / "vectors", overwrite=True)),
            "command": _kgcr("export", run, "--overwrite", out=SCRATCH / "vectors"),
            "yardstick": seconds(partial(np.savetxt, SCRATCH / "vectors.txt", vectors, "%.9g")),
        },
    )
    for method, chosen in _RERANKERS.items() if rerank else ():
        train = partial(kgcr.train_reranker, run, out, method=method, overwrite=True, **chosen)
        command = _kgcr("rerank", run, "--overwrite", method=method, out=out, **chosen)
        yield f"re-rank by {method}", {"Python": seconds(train), "command": command}


def _pykeen_evaluation(name: str) -> float:
    """Seconds a query, from a sample of tail queries: it answers those far faster than heads."""
    from pykeen.evaluation import RankBasedEvaluator

    data = graph(name)
    model = Pykeen(data, resolve(None, _TRAINING), torch.device("cpu")).model
    sample, known = torch.from_numpy(data.test[:1024]), torch.from_numpy(data.train)
    options = {"batch_size": 256, "use_tqdm": False, "additional_filter_triples": known}
    evaluator = RankBasedEvaluator(metrics=["mrr"], add_defaults=False)
    evaluate = partial(evaluator.evaluate, model, sample, targets=("tail",), **options)
    return seconds(evaluate) / len(sample)


def workflow(name: str) -> Iterator[Row]:
    """The same jobs under Snakemake, which gives each one thread."""
    root, cores = SCRATCH / "study", torch.get_num_threads()
    _kgcr("init", root)
    study = {
        "datasets": [name],
        "models": ["complex"],
        "seeds": cores + 1,
        "hyperparameters": [{"settings": _TRAINING}],
        "reranking": {"bases": {}, "attention": _RERANKERS["attention"]},
        "evidence": {"models": ["complex"]},
    }
    (root / "config.yaml").write_text(yaml.safe_dump({"studies": {"timed": study}}))
    plan = load_plan("timed", root / "config.yaml")
    first, *others = plan.runs("table2")
    jobs = {"train": [first], f"train {cores} at once": others}
    jobs |= {
        f"re-rank by {r.rerank.method}": [r]
        for r in plan.runs()
        if r.base is not None and not r.seed
    }
    snakemake = partial(_python, "-m", "snakemake", "--cores", "all", cwd=root)
    for task, runs in jobs.items():
        total = snakemake(*(run.record_file for run in runs))
        own = max(read_record(root / run.path).compute.seconds for run in runs)
        yield {"task": task, "workflow": total, "the job itself": own}
    yield {
        "task": "render everything",
        "workflow": snakemake("timed", "--config", "seeds=1"),
        "the job itself": _kgcr("render", "timed", seeds=1, cwd=root),
    }
    idle = _kgcr("train", "demo", epochs=1, out=root / "idle") - _python("-c", "import torch")
    yield {"task": "start a job, beyond importing torch", "the job itself": idle}


def growth(names: Iterable[str]) -> Iterator[Row]:
    """`kgcr train` for an epoch at 100 reals, with a sampled validation, in its own process."""
    for name in names:
        chosen, files = _TRAINING | {"dim": 100}, folder(name)
        _kgcr("train", files, "--overwrite", out=SCRATCH / "run", **chosen)
        record = read_record(SCRATCH / "run")
        size = record.graph
        weights = 4 * chosen["dim"] * (size.entities + 2 * size.relations)
        yield {
            "graph": name,
            "entities": size.entities,
            "triples": size.train,
            "load": seconds(partial(load_graph, files)),
            "epoch": record.history[0].seconds,
            "peak MB": record.compute.peak_memory_mb,
            "weights, moments and triples": (2 * weights + 24 * size.train) >> 20,
        }
