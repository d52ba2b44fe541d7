"""The workflow itself, through Snakemake."""

import csv
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from kgcr.data import load_graph
from kgcr.records import read_record

ROOT = Path(__file__).parents[2]
OWN_CODE = """
from kgcr.losses import Loss
from kgcr.models import Dot, Model

class Scaled(Model):
    scale: float = 1.0

    def tail_query(self, head, relation):
        return Dot(self.scale * head * relation)

class Hinge(Loss):
    width: float = 1.0

    def term(self, negatives, positive):
        return (self.width + negatives - positive).relu()
"""


def kgcr(*arguments: str, **variables: str) -> str:
    command = [sys.executable, "-P", "-m", "kgcr", *arguments]
    return subprocess.check_output(command, text=True, env=os.environ | variables)


@pytest.fixture
def shipped(folder):
    """The folder, with the config that KGCR ships."""
    folder.save = lambda: None
    return folder


def test_one_table_runs_only_its_jobs_longest_first(shipped):
    plan = shipped.snakemake("-n", "results/cpu/table2.md", "--config", "seeds=1")
    assert set(re.findall(r"^ *(?:local)?rule (\w+):", plan, re.M)) == {
        "fetch",
        "train",
        "study_config",
        "render_table2",
    }
    priority = dict(
        re.findall(r"wildcards: job=cpu/runs/(\S+)/tuned/seed0\n +priority: (.+)", plan)
    )
    assert len(priority) == plan.count("rule train:") == 2 * 7 * 6
    assert float(priority["fb15k-237/pairre/crr"]) > float(priority["wn18rr/distmult/crr"])


def test_kgcr_plan_counts_the_jobs_of_the_default_target(shipped):
    jobs = shipped.jobs("-n", "--quiet=rules")
    planned = dict(re.findall(r"^(\w+) +(\d+) ", kgcr("plan", "paper"), re.M))
    for rule in ("search", "train", "top_lists", "rerank"):
        assert jobs[rule] == int(planned[rule]) > 100


def test_a_mistake_stops_the_dry_run_with_one_message(folder):
    folder.study["hyperparameters"].append({"settings": {"batchsize": 1}})
    message = folder.snakemake("-n", ok=False)
    assert "did you mean 'batch_size'" in message
    assert "Traceback" not in message


def test_a_gpu_and_nested_values_reach_the_job(folder):
    nested = "studies={s: {seeds: 1, hyperparameters: [{settings: {lr: 1e-3, reciprocal: false}}]}}"
    config = "--config", nested, "bfloat16=False"
    plan = folder.snakemake("-np", "--profile=workflow/profiles/workstation", *config)
    commands = re.findall(r"kgcr job .*", plan)
    assert len(commands) == plan.count("gpu=1") == 2
    for command in commands:
        assert '"lr":0.001' in command
        assert '"reciprocal":false' in command
        assert "--device=cuda --threads=1" in command
        assert "--no-bfloat16" in command
        assert "--no-cuda-graph" not in command


def test_finished_runs_are_left_alone(folder):
    folder.with_reranking(heads={"models": ["distmult"], "values": [0]})
    folder.pretend_finished()
    rules = Path("workflow/rules/common.smk")
    rules.write_text(rules.read_text().replace("tail -n 5", "tail -n 6"))
    folder.study["reranking"]["heads"]["values"].append(2)
    jobs = folder.jobs("-n", "--forcerun", "train", "rerank")
    assert ("train" in jobs, jobs["top_lists"], jobs["rerank"]) == (False, 2, 2)


def test_own_graph_model_and_loss_from_search_to_merged_table(folder):
    graph, source = load_graph("demo"), Path("a; $(touch x) {y} 'z\".tsv")
    with source.open("w", newline="") as stream:
        rows = (
            [graph.entities[h], graph.relations[r], graph.entities[t]] for h, r, t in graph.train
        )
        stream.writelines("\t".join(row) + "\n" for row in rows)
    Path("my code.py").write_text(OWN_CODE)
    space = [{"settings": {"scale": [2.0], "width": [0.5]}}]
    folder.study |= {
        "seeds": 1,
        "datasets": [str(source)],
        "models": ["my code.py:Scaled"],
        "losses": ["my code.py:Hinge"],
        "search": {"before_training": True, "trials": 2, "space": space},
    }
    folder.study["hyperparameters"].append({"settings": {"options": {"scale": 0.0}}})
    folder.with_reranking(bases={"my code.py:Scaled": "margin"})
    tables = ["results/s/table2.csv", "results/s/table5.csv"]

    jobs = folder.jobs(*tables, "tune")
    assert [jobs[rule] for rule in ("search", "train", "top_lists", "rerank")] == [1, 2, 1, 1]
    (run,) = folder.plan().runs("table2")
    record = read_record(run.path)
    assert record.settings.options == {"scale": 2.0, "width": 0.5}
    assert "scale: 2.0" in Path("results/s/hyperparameters.yaml").read_text()
    with Path(tables[0]).open() as stream:
        cells = [cell for row in csv.reader(stream) for cell in row]
    figures = [float(cell) for cell in cells if re.fullmatch(r"0\.\d+", cell)]
    assert pytest.approx(record.metric("mrr"), abs=1e-3) in figures
    assert not Path("x").exists()
    assert not list(Path("results").glob("s/top/*.safetensors"))

    for file in (source, Path("my code.py"), run.record_file.parent / "weights.safetensors"):
        file.touch()
    assert "Nothing to be done" in folder.snakemake(*tables, str(run.record_file))

    folder.study["reranking"]["attention"]["lr"] = 0.123
    redone = folder.jobs("-n", *tables)
    assert ("train" in redone, redone["rerank"]) == (False, 1)
    del folder.study["reranking"]["attention"]["lr"]
    folder.save()

    rendered = [Path(table).read_text() for table in tables]
    assert "Added 3 records" in kgcr("pack", "s", "--out", "packs")
    shutil.rmtree("results")
    jobs = folder.jobs(*tables, "--config", "merge=packs")
    assert set(jobs) == {"study_config", "render_table2", "render_table5"}
    assert [Path(table).read_text() for table in tables] == rendered


def test_a_failed_job_shows_its_cause(folder):
    folder.study |= {"seeds": 1, "models": ["complex"], "losses": ["crr"]}
    folder.study["hyperparameters"].append({"settings": {"dim": 7}})
    assert "divides by 2" in folder.snakemake("results/s/table2.md", ok=False)


def test_a_restarted_allocation_restores_its_finished_jobs(folder):
    folder.study |= {"seeds": 1, "losses": ["crr"]}
    folder.pretend_finished()
    target = "train:job=s/runs/demo/distmult/crr/tuned/seed0"
    assert folder.jobs("-n", "--force", "--target-jobs", target) == {"train": 1}


def test_the_example_rule(folder):
    folder.study |= {"losses": ["crr"]}
    shutil.copytree(ROOT / "examples", "examples")
    jobs = folder.jobs("--snakefile", "examples/own_rule.smk", "embeddings")
    assert jobs == {"train": 1, "export": 1, "embeddings": 1}
    assert list(Path("results/s/embeddings/demo/distmult/crr/tuned/seed0").iterdir())


def test_use_as_a_module(folder, monkeypatch):
    page = (ROOT / "docs/configuration.md").read_text()
    (snakefile,) = re.findall(r"```python\n(module .*?)```", page, re.S)
    Path("../outer").mkdir()
    Path("../outer/Snakefile").write_text(snakefile)
    Path.cwd().rename("../outer/kgcr-study")
    monkeypatch.chdir("..")
    assert folder.jobs("-n", "results/mine/table2.md")["kgcr_train"] == 2


def test_init_from_a_built_wheel(folder, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    (site / "kgcr/template/workflow/from-the-wheel").touch()

    kgcr("init", str(tmp_path / "new"), PYTHONPATH=str(site))
    monkeypatch.chdir(tmp_path / "new")
    assert Path("workflow/from-the-wheel").exists()
    assert Path("Snakefile").read_text() == (ROOT / "Snakefile").read_text()
    assert Path("slurm/config.yaml").is_file()
    folder.save = lambda: None
    assert folder.jobs("-n", "demo", PYTHONPATH=str(site))["train"] > 0
    with pytest.raises(subprocess.CalledProcessError):
        kgcr("init", ".")
