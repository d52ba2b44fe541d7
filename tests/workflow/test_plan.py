"""Which runs a study plans, and which mistakes it refuses."""

from pathlib import Path

import pytest

from kgcr.errors import KgcrError
from kgcr.settings.recipes import resolve
from kgcr.study import load_plan
from kgcr.study.jobs import Jobs

ROWS = "".join(f"n{i}\tr{i % 2}\tn{(i * step + 1) % 20}\n" for i in range(20) for step in (1, 3, 7))


def test_the_cpu_study_trains_table_2_on_the_built_in_rules(folder):
    runs = load_plan("cpu", seeds=1).runs("table2")
    assert len(runs) == 2 * 7 * 6
    for run in runs:
        chosen = {"model": run.model.name, "loss": run.loss.name}
        assert run.settings == resolve(run.dataset.name, chosen)


def test_the_paper_study_follows_the_papers(folder):
    plan = load_plan("paper")
    for run in plan.runs("table2", "table3", "rho"):
        settings = run.settings
        assert (settings.batch_size, settings.negatives) == (200, "all")
        assert settings.optimizer == "adagrad"
        assert run.search.trials == plan.study.search.trials
    space = {(s.model.name, s.loss.name): s.space for s in plan.searches}
    assert space["complex", "crr"]["dim"] == [2 * dim for dim in space["transe", "crr"]["dim"]]
    assert {"rho", "tau"} <= space["transe", "crr"].keys()
    assert not {"rho", "tau"} & space["transe", "margin"].keys()
    for run in plan.runs("table4", "table5"):
        assert (run.settings.reciprocal, run.search) == (False, None)
        assert run.rerank is None or (run.rerank.negatives, run.rerank.top) == ("all", 10)


def test_the_cpu_study_stays_under_5_gb(folder):
    assert 1e9 < sum(job.disk_bytes for job in Jobs(load_plan("cpu")).all.values()) < 5e9


def test_identical_jobs_are_shared(folder):
    folder.study["hyperparameters"].append({"settings": {"tau": 0.1, "rho": 0.3}})
    folder.study |= {
        "seeds": 1,
        "table3": ["distmult"],
        "rho": {"models": ["distmult"], "values": [0, 3], "per_tau": True},
    }
    folder.with_reranking(
        heads={"models": ["distmult"], "values": [0, 2]},
        top={"models": ["distmult"], "values": [5, 10]},
    )
    assert folder.left_to_run() == {
        "distmult/crr/tuned/seed0",
        "distmult/ce/tuned/seed0",
        "distmult/crr-no-transform/tuned/seed0",
        "distmult/crr/rho0tau/seed0",
        "distmult/margin/original/seed0",
        "distmult/margin/original/attention-top10-heads0/seed0",
        "distmult/margin/original/attention-top10-heads2/seed0",
        "distmult/margin/original/attention-top5-heads0/seed0",
    }
    assert [(run.rho, run.settings.rho) for run in folder.plan().runs("rho")] == [(0, 0), (3, 0.3)]


def test_the_ablation_leaves_out_each_family(folder):
    folder.study["evidence"] = {"models": ["complex"], "ablation": ["demo"], "ablation_seeds": 1}
    plan = folder.plan()
    methods = [run.rerank and run.rerank.method for run in plan.runs("evidence")]
    assert methods == [None, "attention", "evidence"] * 2
    base, full, *others = plan.runs("ablation")
    assert {base.path, full.path} < {run.path for run in plan.runs("evidence")}
    assert ("any-edge",) in [run.rerank.without for run in others]
    assert len({run.key for run in [full, *others]}) == len(others) + 1


def test_attention_settings_by_dataset(folder):
    folder.study["datasets"] = ["demo", "umls"]
    folder.with_reranking(attention={"epochs": 7, "lr": 0.5}, attention_on={"umls": {"epochs": 3}})
    reranked = [run for run in folder.plan().runs("table5") if run.rerank]
    assert {(r.dataset.name, r.rerank.epochs, r.rerank.lr) for r in reranked} == {
        ("demo", 7, 0.5),
        ("umls", 3, 0.5),
    }
    assert all(run.rerank.seed == run.seed for run in reranked)


@pytest.mark.parametrize("title", ["<b>", "a|b", "50%_x", "$x$", "=1+1", "a; b", "{x}", "北京"])
def test_a_graph_keeps_its_title_and_gets_a_safe_name(folder, title):
    Path(f"{title}.tsv").write_text(ROWS)
    folder.study["datasets"] = [f"{title}.tsv"]
    dataset = folder.plan().runs()[0].dataset
    assert dataset.title == title
    assert dataset.name.isascii()
    assert dataset.name.replace("-", "").replace("_", "").isalnum()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hyperparameters": [{"settings": {"learing_rate": 1}}]}, "unknown key 'learing_rate'"),
        ({"hyperparameters": [{"settings": {"epoch": 1}}]}, "did you mean 'epochs'"),
        ({"hyperparameters": ["absent.yaml"]}, "absent.yaml"),
        ({"hyperparameters": [{"models": ["complx"], "settings": {}}]}, "did you mean 'complex'"),
        ({"hyperparameters": [{"settings": {"options": {"widht": 1}}}]}, "unknown option 'widht'"),
        ({"seed": 3}, "did you mean 'seeds'"),
        ({"seeds": 0}, "seeds"),
        ({"device": "cpu; rm x"}, "device"),
        ({"models": ["complx"]}, "did you mean 'complex'"),
        ({"models": ["own.py:Absent"]}, "unknown class 'Absent'"),
        ({"losses": ["crr", "own.py:CRR"]}, "both the loss 'crr'"),
        ({"datasets": ["wn18r"]}, "did you mean 'wn18rr'"),
        ({"datasets": ["bad.tsv"]}, r"bad\.tsv.*3"),
        ({"datasets": ["a b.tsv", "a-b.tsv"]}, "both the dataset 'a-b'"),
        ({"search": {"space": [{"settings": {"rhoo": [1]}}]}}, "did you mean 'rho'"),
        ({"search": {"space": [{"settings": {"lr": [0.1, -1]}}]}}, "lr"),
        ({"search": {"space": [{"settings": {"lr": {"low": 2, "high": 1}}}]}}, "low < high"),
        ({"search": {"space": [{"settings": {"dim": {"low": 2, "high": 8}}}]}}, "list of choices"),
        ({"reranking": {"bases": {}, "top": {"models": ["transe"], "values": [1]}}}, "base"),
        ({"reranking": {"bases": {}, "attention_on": {"dem": {}}}}, "did you mean 'demo'"),
    ],
)
def test_mistakes_are_named(folder, change, message):
    Path("own.py").write_text("class CRR: ...\n")
    Path("bad.tsv").write_text("a\tr\tb\nb\tr\tc\nc\td\n" + ROWS)
    for name in ("a b.tsv", "a-b.tsv"):
        Path(name).write_text(ROWS)
    folder.study |= change
    with pytest.raises(KgcrError, match=message):
        folder.plan()


@pytest.mark.parametrize("name", ["a; b", "../up", "train", "recorded"])
def test_unsafe_study_names_are_refused(folder, name):
    with pytest.raises(KgcrError, match="studies"):
        load_plan(name, studies={name: folder.study})
