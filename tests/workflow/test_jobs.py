"""Jobs, run in this process: what they keep, restore and pack."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from kgcr import jobs as module
from kgcr.data import load_graph
from kgcr.errors import KgcrError
from kgcr.jobs import run_job
from kgcr.settings.schema import Machine
from kgcr.study import Store
from kgcr.study.dag import Studies
from kgcr.study.jobs import WEIGHTS, Jobs
from kgcr.study.specs import SPEC
from kgcr.training import train_run

MACHINE = Machine(device="cpu", threads=1)


def needed(folder) -> list:
    jobs = Jobs(folder.plan())
    return list(jobs.needed_for(jobs.record_files(jobs.plan.runs())).values())


def run_all(jobs: list) -> None:
    for job in jobs:
        job.spec.out.parent.mkdir(parents=True, exist_ok=True)
        run_job(SPEC.validate_json(job.spec.model_dump_json(exclude_none=True)), MACHINE)


def with_weights(folder) -> set[str]:
    runs = folder.plan().runs()
    return {"/".join(run.path.parts[5:]) for run in runs if (run.path / WEIGHTS).exists()}


def test_weights_stay_only_while_something_needs_them(folder):
    folder.study |= {"losses": ["crr"], "rho": {"models": ["distmult"], "values": [0.123]}}
    folder.with_reranking(heads={"models": ["distmult"], "values": [2]})
    first_seeds = {
        "crr/tuned/seed0",
        "margin/original/seed0",
        "margin/original/attention-top10-heads0/seed0",
    }
    *earlier, last = jobs = needed(folder)
    run_all(earlier)
    assert with_weights(folder) == first_seeds | {"margin/original/seed1"}
    run_all([last])
    assert with_weights(folder) == first_seeds
    assert folder.left_to_run() == set()

    # As Snakemake leaves a shared allocation in which a later job failed.
    records = {run.record_file: run.record_file.read_bytes() for run in folder.plan().runs()}
    retried = [job for job in jobs if job.spec.job != "train"]
    for job in retried:
        (job.spec.out / "record.json" if job.spec.job == "rerank" else job.spec.out).unlink()
    run_all(retried)
    assert {file: file.read_bytes() for file in records} == records

    folder.top["keep_weights"] = True
    run_all(needed(folder))
    assert len(with_weights(folder)) == len(records)


def test_a_stale_record_is_never_used(folder):
    folder.study |= {"seeds": 1, "losses": ["crr"]}
    run_all(needed(folder))
    folder.study["hyperparameters"].append({"settings": {"lr": 0.123}})
    (run,) = folder.plan().runs()
    with pytest.raises(KgcrError, match="seed0 is stale"):
        Store(folder.plan()).record(run)
    run_all(needed(folder))
    assert Store(folder.plan()).record(run).settings.lr == 0.123

    weights = (run.path / WEIGHTS).read_bytes()
    by_hand = run.settings.model_copy(update={"lr": 0.5})
    train_run(load_graph("demo"), by_hand, MACHINE, run.path, overwrite=True)
    run_all(needed(folder))
    assert (run.path / WEIGHTS).read_bytes() == weights


def test_a_study_is_finished_from_the_packs_of_two_machines(folder):
    space = [{"settings": {"lr": [0.123, 0.234], "tau": [2]}}]
    folder.study |= {
        "seeds": 1,
        "losses": ["crr"],
        "search": {"before_training": True, "trials": 2, "space": space},
        "rho": {"models": ["distmult"], "values": [3], "per_tau": True},
    }
    folder.study["hyperparameters"].append({"settings": {"lr": 1e-9}})
    run_all(needed(folder))
    assert Store(folder.plan()).pack(Path("packs")) == (2, 2)
    assert Store(folder.plan()).pack(Path("packs")) == (0, 2)

    shutil.rmtree("results")
    shutil.copytree("packs", "results/s/merged")
    folder.study["seeds"] = 2
    assert [job.spec.job for job in needed(folder)] == ["train", "train"]
    run_all(needed(folder))
    assert Store(folder.plan()).pack(Path("packs")) == (2, 4)

    shutil.rmtree("results")
    folder.top["merge"] = "packs"
    plan = folder.plan()
    assert needed(folder) == []
    records = Store(plan).records(plan.runs("table2") + plan.runs("rho"))
    assert [record.settings.seed for record in records.values()] == [0, 1, 0, 1]
    (rate,) = {record.settings.lr for record in records.values()}
    assert rate in (0.123, 0.234)
    assert {record.settings.rho for run, record in records.items() if run.rho} == {3 * 2}

    folder.study["hyperparameters"].append({"settings": {"epochs": 3}})
    assert len(folder.left_to_run()) == 4


def test_bad_packs_are_named(folder):
    Path("packs").mkdir()
    folder.top["merge"] = "packs"
    with pytest.raises(KgcrError, match="holds no packs"):
        folder.left_to_run()
    Path("packs/a.jsonl.xz").write_text("<html>")
    with pytest.raises(KgcrError, match=r"a\.jsonl\.xz is damaged"):
        folder.left_to_run()


def test_four_jobs_share_two_gpus_evenly(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(module, "gettempdir", lambda: tmp_path)

    def start(stack):
        return stack.enter_context(module._least_busy_gpu(Machine(device="cuda"))).device

    with ExitStack() as long, ExitStack() as short:
        devices = [start(stack) for stack in (long, short, long, long)]
        assert devices == ["cuda:0", "cuda:1", "cuda:0", "cuda:1"]
        short.close()
        assert start(long) == "cuda:1"


def test_limits_follow_the_job_and_grow_on_retry(folder):
    folder.study |= {"seeds": 1, "datasets": ["demo", "fb15k"], "losses": ["crr"]}
    large = {"dim": 1000, "negatives": "all", "epochs": 5}
    folder.study["hyperparameters"].append({"datasets": ["fb15k"], "settings": large})
    stage = Studies({"studies": {"s": folder.study}}, []).stage("train", "/record.json")
    small, large = (
        SimpleNamespace(job=f"s/runs/{name}/distmult/crr/tuned/seed0") for name in ("demo", "fb15k")
    )
    for limit in (stage.runtime, stage.mem_mb):
        assert limit(small, 1) < limit(large, 1) < limit(large, 2)
    assert stage.runtime(large, 20) == 24 * 60
    assert (stage.group(small), stage.group(large)) == ("short", None)

    log = Path(f"results/{small.job}.log")
    log.parent.mkdir(parents=True)
    log.write_text("error: the loss is nan in epoch 1")
    assert stage.group(small) is None
