"""What a study ran: its runs, datasets, settings and compute."""

from collections.abc import Mapping, Sequence
from typing import Any

from kgcr.records import METRICS, SIDES, Record
from kgcr.report.results import Group, Results
from kgcr.report.table import Cell, DataRow, Row, Table
from kgcr.study import Run


def run_rows(results: Results) -> list[DataRow]:
    """The rows of `runs.csv`."""
    return [_run_row(run, results.records.get(run.path)) for run in results.plan.runs()]


def _run_row(run: Run, record: Record | None) -> DataRow:
    row: dict[str, str | float | None] = {
        "dataset": run.dataset.name,
        "model": run.model.name,
        "loss": run.loss.name,
        "recipe": run.recipe,
        "reranker": run.variant,
        "seed": run.seed,
        "path": run.path.relative_to(run.root).as_posix(),
    }
    if record is None:
        return row | {"notes": "missing or stale"}
    for split in ("test", "valid"):
        for side in (None, *SIDES):
            prefix = f"{split}_{side}" if side else split
            row |= {f"{prefix}_{metric}": record.metric(metric, split, side) for metric in METRICS}
    return {
        **row,
        "best_epoch": record.best_epoch,
        "epochs_run": len(record.history),
        **record.compute.model_dump(),
        **{f"leaked_{split}": count for split, count in record.graph.leaked.items()},
        "notes": " ".join(record.notes),
        "key": record.key,
        **_flat(record.settings.model_dump()),
        **_flat(record.rerank.model_dump() if record.rerank else {}, "rerank_"),
    }


def _flat(settings: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """One value for each setting, without those that name the run."""
    flat: dict[str, Any] = {}
    for name, value in settings.items():
        if isinstance(value, dict):
            flat |= {f"{prefix}{name}.{inner}": v for inner, v in value.items()}
        elif name not in ("model", "loss", "seed"):
            flat[prefix + name] = (
                " ".join(map(str, value)) if isinstance(value, list | tuple) else value
            )
    return flat


def dataset_table(results: Results) -> Table:
    graphs = {group.dataset: group.records[0].graph for group in results.of() if group.records}
    sizes = ("entities", "relations", "train", "valid", "test")
    faults = [(kind, split) for kind in ("unseen", "leaked") for split in ("valid", "test")]
    counts = {
        dataset: {size: getattr(graph, size) for size in sizes}
        | {f"{kind}_{split}": getattr(graph, kind)[split] for kind, split in faults}
        for dataset, graph in graphs.items()
    }
    return Table(
        "Datasets",
        "Counted from the data that the runs read. Unseen triples have an entity that train "
        "lacks, and are ranked like the rest. Leaked triples also occur in an earlier split; "
        "they were dropped, and are not in the other counts.",
        ("Dataset",),
        [("", size.capitalize()) for size in sizes] + [(k.capitalize(), s) for k, s in faults],
        [Row((d.title,), [Cell(f"{n:,}") for n in row.values()]) for d, row in counts.items()],
        data=[{"dataset": dataset.name, **row} for dataset, row in counts.items()],
    )


def settings_tables(results: Results) -> list[Table]:
    """The settings that the records state: of the trained models, then of each re-ranker."""
    kinds: dict[str, dict[Group, dict[str, Any]]] = {}
    for group in results.of():
        for record in group.records[:1]:
            kind = f"the {record.rerank.method} re-ranker" if record.rerank else "training"
            settings = record.rerank or record.settings
            kinds.setdefault(kind, {})[group] = _flat(settings.model_dump(exclude_none=True))
    return [_settings_table(kind, settings) for kind, settings in kinds.items()]


def _settings_table(kind: str, settings: Mapping[Group, Mapping[str, Any]]) -> Table:
    def text(value: Any) -> str:
        return f"{value:.4g}" if isinstance(value, float) else str(value)

    names = dict.fromkeys(name for values in settings.values() for name in values)
    columns = {name: [text(v.get(name, "")) for v in settings.values()] for name in names}
    varied = {name: texts for name, texts in columns.items() if len(set(texts)) > 1}
    shared = ", ".join(
        f"{name} {texts[0]}" for name, texts in columns.items() if name not in varied
    )
    rows = [
        Row((g.dataset.title, g.model.title, g.method.title), [Cell(t[n]) for t in varied.values()])
        for n, g in enumerate(settings)
    ]
    return Table(
        f"Settings of {kind}",
        f"The same in every run: {shared}.",
        ("Dataset", "Model", "Variant"),
        [("", name) for name in varied],
        rows,
    )


def compute_table(results: Results) -> Table:
    machines: dict[tuple[str, ...], list[Record]] = {}
    for record in results.records.values():
        stage = f"Re-ranking: {record.rerank.method}" if record.rerank else "Training"
        used = record.compute
        machines.setdefault((stage, used.processor, used.device, str(used.threads)), []).append(
            record
        )
    everything = list(results.records.values())
    versions = sorted(
        {f"{name} {v}" for record in everything for name, v in record.versions.items()}
    )
    return Table(
        "Compute",
        "Wall-clock time of the finished runs, evaluation included. Hyperparameter searches and "
        "the re-ranker's shared top lists are not counted.",
        ("Stage", "Processor", "Device", "Threads"),
        [("", "Runs"), ("", "Time"), ("", "Peak memory")],
        [
            *(Row(machine, _costs(records)) for machine, records in sorted(machines.items())),
            Row(("All", "", "", ""), _costs(everything)),
        ],
        notes=[f"Versions: {', '.join(versions)}."],
    )


def _costs(records: Sequence[Record]) -> list[Cell]:
    minutes = sum(record.compute.seconds for record in records) / 60
    memory = max((record.compute.peak_memory_mb for record in records), default=0)
    time = f"{minutes:.1f} min" if minutes < 120 else f"{minutes / 60:,.1f} h"
    return [Cell(f"{len(records):,}"), Cell(time), Cell(f"{memory:,} MB")]
