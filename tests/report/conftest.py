"""Studies whose records are written by formula, so that every output can be worked out by hand."""

import csv
from collections.abc import Callable
from pathlib import Path

import pytest

from kgcr.records import Compute, Epoch, GraphSummary, Record, RelationSums
from kgcr.report.results import Results
from kgcr.study import Config, Plan, Run


def figures(mrr: float) -> dict[str, float]:
    return {
        "mrr": mrr,
        "mr": 1000 * (1 - mrr),
        "hits@1": mrr - 0.05,
        "hits@3": mrr + 0.05,
        "hits@10": mrr + 0.15,
    }


def metrics(mrr: float) -> dict:
    return {**figures(mrr), "tail": figures(mrr + 0.1), "head": figures(mrr - 0.1)}


def make_record(run: Run, mrr: float, valid=None, curve=(0.5, 0.9, 1.0), **fields) -> Record:
    """Tail queries score 0.1 over `mrr` and head queries 0.1 under it.

    Of the four test triples, the three of `likes` score 0.02 under their side's mean and the one
    of `born in` 0.06 over it. `curve` is each epoch's validation MRR, as a share of the last.
    """
    valid = mrr if valid is None else valid
    sums = {
        side: {
            metric: [3 * figures(mean - 0.02)[metric], figures(mean + 0.06)[metric]]
            for metric in figures(mean)
        }
        for side, mean in (("tail", mrr + 0.1), ("head", mrr - 0.1))
    }
    values = {
        "key": run.key,
        "graph": GraphSummary(
            name=run.dataset.name,
            fingerprint="0",
            entities=1200,
            relations=2,
            train=9000,
            valid=5,
            test=4,
            unseen={"valid": 1, "test": 0},
            leaked={"valid": 0, "test": 0},
        ),
        "settings": run.settings,
        "rerank": run.rerank,
        "metrics": {"valid": metrics(valid), "test": metrics(mrr)},
        "by_relation": RelationSums(
            relations=["likes", "born in"], categories=["N-N", "N-1"], triples=[3, 1], sums=sums
        ),
        "history": [
            Epoch(epoch=epoch, loss=8 / epoch, seconds=1, valid_mrr=share * valid)
            for epoch, share in enumerate(curve, 1)
        ],
        "best_epoch": len(curve),
        "versions": {"kgcr": "0.1.0"},
        "compute": Compute(
            device="cpu", processor="CPU", threads=1, seconds=90, peak_memory_mb=300
        ),
    }
    return Record(**values | fields)


@pytest.fixture
def finish(tmp_path, monkeypatch) -> Callable[..., Results]:
    """Plan a study called `trial` in an empty working directory, and write its runs' records.

    `outcome` gives each run its test MRR, or the arguments of `make_record`, or None to fail it.
    """
    monkeypatch.chdir(tmp_path)

    def finish(study: dict, outcome: Callable[[Run], float | dict | None]) -> Results:
        config = Config.checked({"studies": {"trial": study}})
        Path("config.yaml").write_text(config.model_dump_json(exclude_unset=True), "utf-8")
        plan = Plan(config, "trial")
        for run in plan.runs():
            if (chosen := outcome(run)) is not None:
                record = make_record(run, **chosen if isinstance(chosen, dict) else {"mrr": chosen})
                run.path.mkdir(parents=True, exist_ok=True)
                run.record_file.write_text(record.model_dump_json(), "utf-8")
        return Results(plan, plan.runs(), partial=True)

    return finish


@pytest.fixture
def read_csv() -> Callable[[Path], list[dict[str, str]]]:
    def read(file: Path) -> list[dict[str, str]]:
        with file.open(encoding="utf-8", newline="") as lines:
            return list(csv.DictReader(lines))

    return read
