"""A study folder in a path with a space, as the working directory."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from kgcr.study import Plan, load_plan
from kgcr.study.jobs import WEIGHTS, Jobs
from kgcr.study.template import write_workflow

TINY = {"dim": 8, "epochs": 2, "batch_size": 1024, "negatives": 16, "valid_every": 1}


class Folder:
    """Drives one study, `s`, as a user would."""

    def __init__(self) -> None:
        self.top: dict = {}
        self.study: dict = {
            "seeds": 2,
            "device": "cpu",
            "datasets": ["demo"],
            "models": ["distmult"],
            "losses": ["crr", "ce"],
            "hyperparameters": [{"settings": TINY}],
        }

    def with_reranking(self, **more) -> None:
        self.study["reranking"] = {
            "bases": {"distmult": "margin"},
            "hyperparameters": [{"settings": TINY}],
            "attention": {"epochs": 1, "top": 10, "heads": 0},
            **more,
        }

    def save(self) -> None:
        config = {**self.top, "studies": {"s": self.study}}
        Path("config.yaml").write_text(yaml.safe_dump(config, sort_keys=False))

    def plan(self) -> Plan:
        self.save()
        return load_plan("s")

    def pretend_finished(self) -> None:
        """Leave what tells the planner that every run is done, without training any."""
        for run in self.plan().runs():
            run.path.mkdir(parents=True, exist_ok=True)
            run.record_file.write_text(json.dumps({"key": run.key}))
            (run.path / WEIGHTS).touch()

    def left_to_run(self) -> set[str]:
        """The unfinished runs, as paths from their model on."""
        jobs = Jobs(self.plan())
        needed = jobs.needed_for(jobs.record_files(jobs.plan.runs()))
        return {"/".join(file.parts[4:-1]) for file in needed if file.name == "record.json"}

    def snakemake(self, *arguments: str, ok: bool = True, **variables: str) -> str:
        self.save()
        done = subprocess.run(
            [sys.executable, "-m", "snakemake", "--cores=1", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=os.environ | variables,
        )
        assert (done.returncode == 0) == ok, done.stdout
        return done.stdout

    def jobs(self, *arguments: str, **variables: str) -> dict[str, int]:
        """Run Snakemake, and count its jobs by rule."""
        stats = re.findall(r"^(\w+) +(\d+)$", self.snakemake(*arguments, **variables), re.M)
        return {rule: int(count) for rule, count in stats if rule != "total"}


@pytest.fixture
def folder(tmp_path, monkeypatch) -> Folder:
    write_workflow(tmp_path / "my study")
    monkeypatch.chdir(tmp_path / "my study")
    return Folder()
