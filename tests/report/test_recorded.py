"""Recording a study, and the study that this repository has recorded."""

import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kgcr.cli import app
from kgcr.errors import KgcrError
from kgcr.report.outputs import FILES
from kgcr.settings import recipes
from kgcr.study import load_plan, runs
from kgcr.study.recorded import load_recorded, record_study

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT / "results/recorded/cpu"
STUDY = {
    "seeds": 2,
    "datasets": ["demo"],
    "models": ["transe"],
    "losses": ["margin", "crr"],
    "rho": {"models": ["complex"], "values": [0, 3], "per_tau": True},
    "reranking": {
        "bases": {"transe": "margin"},
        "hyperparameters": ["bases.yaml"],
        "attention": {"epochs": 3},
        "attention_on": {"demo": {"top": 5}},
    },
    "evidence": {"models": ["transe"]},
}


def kgcr(*arguments):
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0


def recorded_mrrs(read_csv):
    kgcr("render", "trial", "runs", "--recorded")
    return {row["test_mrr"] for row in read_csv(Path("results/recorded/trial/runs.csv"))}


@pytest.fixture
def finished(finish):
    Path("bases.yaml").write_text("[{settings: {dim: 12}}]")
    return lambda mrr, **more: finish(STUDY | more, lambda run: mrr).plan


@pytest.mark.parametrize("before_training", [False, True])
def test_a_recorded_study_outlives_its_config_defaults_and_code(
    finished, read_csv, monkeypatch, before_training
):
    plan = finished(0.25, search={"before_training": before_training})
    record_study(plan)
    shutil.rmtree(plan.root)
    Path("config.yaml").unlink()
    Path("bases.yaml").unlink()
    monkeypatch.setattr(recipes, "_built_in", lambda name: [recipes.Rule(settings={"lr": 7})])
    monkeypatch.setattr(runs, "package_code", lambda *patterns: "rewritten")

    assert recorded_mrrs(read_csv) == {"0.25"}
    assert len(load_recorded("trial").runs()) == len(plan.runs())


def test_later_runs_count_only_once_they_are_recorded(finished, read_csv, monkeypatch):
    finished(0.25)
    kgcr("record", "trial")
    assert Path("results/recorded/trial/report.html").exists()
    monkeypatch.setattr(runs, "package_code", lambda *patterns: "rewritten")
    plan = finished(0.5)
    assert recorded_mrrs(read_csv) == {"0.25"}

    record_study(plan)
    assert recorded_mrrs(read_csv) == {"0.5"}
    assert len(list(Path("results/recorded/trial/records").iterdir())) == 1


def test_an_unfinished_study_leaves_the_record_alone(finished, read_csv):
    record_study(finished(0.25))
    with pytest.raises(KgcrError, match="runs cannot be used"):
        record_study(finished(None, seeds=3))
    assert recorded_mrrs(read_csv) == {"0.25"}


def test_a_partial_record_marks_its_gaps_and_keeps_what_was_recorded(finished, read_csv):
    plan = finished(0.25)
    record_study(plan)
    shutil.rmtree(plan.root)
    kgcr("record", "trial", "--partial", "--seeds", "3")
    mrrs = [row["test_mrr"] for row in read_csv(Path("results/recorded/trial/runs.csv"))]
    assert set(mrrs) == {"0.25", ""}
    assert mrrs.count("0.25") == len(plan.runs())
    assert "tuned/: seed2" in Path("results/recorded/trial/table2.md").read_text("utf-8")


def test_a_partial_record_of_nothing_is_refused(finished, read_csv, monkeypatch):
    plan = finished(0.25)
    record_study(plan)
    monkeypatch.setattr(runs, "package_code", lambda *patterns: "rewritten")
    with pytest.raises(KgcrError, match="is stale"):
        record_study(load_plan("trial"), partial=True)
    assert recorded_mrrs(read_csv) == {"0.25"}


def test_a_study_that_was_never_recorded_says_so(finished):
    with pytest.raises(KgcrError, match="`kgcr record trial` writes one"):
        load_recorded("trial")


def test_the_committed_tables_are_those_of_the_committed_records(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    kgcr("render", "cpu", "--recorded", "--out", str(tmp_path))
    # Images differ between versions of Matplotlib, and the loss curves' digits between processors.
    names = [name for output in FILES.keys() - {"curves"} for name in FILES[output]]
    for name in (name for name in names if name.endswith((".md", ".csv", ".tex", ".txt"))):
        assert (tmp_path / name).read_bytes() == (PUBLISHED / name).read_bytes(), name
    assert sum(file.stat().st_size for file in PUBLISHED.rglob("*")) < 15e6


def test_the_readme_shows_the_recorded_table(read_csv):
    mrrs = {
        (row["dataset"], row["model"], row["variant"], row["source"]): float(row["mean"])
        for row in read_csv(PUBLISHED / "published/table2.csv")
        if row["metric"] == "mrr" and row["mean"]
    }
    readme = (ROOT / "README.md").read_text("utf-8").lower().replace("*", "")
    [losses] = re.findall(r"^\| graph \| model \| (.*) \|$", readme, re.M)
    shown = {
        (dataset, model, loss): cell
        for dataset, model, row in re.findall(
            r"^\| (fb\S+|wn\S+) \| (\w+) \| (.*) \|$", readme, re.M
        )
        for loss, cell in zip(losses.split(" | "), row.split(" | "), strict=True)
    }
    assert shown.keys() >= {place[:3] for place in mrrs if place[3] == "measured"}
    for place, cell in shown.items():
        values = [mrrs.get((*place, source)) for source in ("measured", "published")]
        assert re.findall(r"\.\d+", cell) == [f"{value:.3f}"[1:] for value in values if value]
