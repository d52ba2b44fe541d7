"""Exactly the runs whose data, settings or code changed are redone."""

import ast
from pathlib import Path

import pytest

from kgcr.errors import KgcrError
from kgcr.settings.components import PACKAGE
from kgcr.study import Store, keys
from kgcr.study.jobs import WEIGHTS

CRR_RUNS = {"distmult/crr/tuned/seed0", "distmult/crr/tuned/seed1"}
BASE = "distmult/margin/original"


def edit(file: str | Path, old: str, new: str) -> None:
    text = Path(file).read_text()
    assert old in text
    Path(file).write_text(text.replace(old, new))


@pytest.fixture
def own_losses(folder):
    Path("losses.py").write_text(
        "SHIFT = 1\n"
        "class CE(Loss):\n"
        "    def term(self, negatives, positive): return negatives.exp()\n"
        "class CRR(Loss):\n"
        "    '''A docstring.'''\n"
        "    def term(self, negatives, positive): return negatives + SHIFT\n"
    )
    folder.study["losses"] = ["losses.py:CRR", "losses.py:CE"]
    folder.pretend_finished()


def test_a_new_seed_or_model_trains_only_the_new_runs(folder):
    folder.pretend_finished()
    folder.study["seeds"] = 3
    assert folder.left_to_run() == {"distmult/crr/tuned/seed2", "distmult/ce/tuned/seed2"}
    folder.study |= {"seeds": 1, "models": ["transe", "distmult"]}
    assert folder.left_to_run() == {"transe/crr/tuned/seed0", "transe/ce/tuned/seed0"}


def test_one_tau_redoes_the_runs_that_have_it(folder):
    folder.pretend_finished()
    folder.study["hyperparameters"].append({"settings": {"tau": 0.123}})
    assert folder.left_to_run() == CRR_RUNS


def test_the_machine_is_not_in_the_key(folder):
    folder.pretend_finished()
    folder.top |= {"device": "cuda", "checkpoint_every": 1}
    assert folder.left_to_run() == set()


@pytest.mark.parametrize(
    ("old", "new", "redone"),
    [
        ("A docstring.", "Other words.", set()),
        ("SHIFT = 1\n", "# Why.\n\nSHIFT = (1)\nUNUSED = 2\n", set()),
        ("+ SHIFT", "- SHIFT", CRR_RUNS),
        ("SHIFT = 1", "SHIFT = 0", CRR_RUNS),
    ],
)
def test_editing_a_loss(folder, own_losses, old, new, redone):
    edit("losses.py", old, new)
    assert folder.left_to_run() == redone


def test_moving_a_file_redoes_nothing(folder, own_losses):
    Path("losses.py").rename("moved.py")
    folder.study["losses"] = ["moved.py:CRR", "moved.py:CE"]
    assert folder.left_to_run() == set()


def test_older_code_is_accepted_only_on_request(folder, own_losses):
    edit("losses.py", "+ SHIFT", "- SHIFT")
    folder.top["ignore_code"] = True
    assert folder.left_to_run() == set()
    folder.study["hyperparameters"].append({"losses": ["crr"], "settings": {"lr": 0.123}})
    assert folder.left_to_run() == CRR_RUNS


def test_a_graph_counts_by_its_triples(folder):
    rows = [f"n{i}\tr\tn{(i * step + 1) % 20}\n" for i in range(20) for step in (1, 3, 7)]
    Path("own.tsv").write_text("".join(rows))
    folder.study |= {"datasets": ["own.tsv"], "losses": ["crr"]}
    folder.pretend_finished()
    Path("own.tsv").write_text("".join(reversed(rows)))
    assert folder.left_to_run() == set()
    Path("own.tsv").write_text("".join([*rows, "n1\tr\tn19\n"]))
    assert folder.left_to_run() == CRR_RUNS


def test_a_reranker_follows_its_base_and_not_the_reverse(folder):
    folder.study["seeds"] = 1
    folder.with_reranking()
    folder.pretend_finished()
    reranked = f"{BASE}/attention-top10-heads0/seed0"
    folder.study["reranking"]["attention"]["lr"] = 0.123
    assert folder.left_to_run() == {reranked}
    (folder.plan().runs("table5")[0].path / WEIGHTS).unlink()
    assert folder.left_to_run() == {f"{BASE}/seed0", reranked}
    folder.pretend_finished()
    folder.study["reranking"]["hyperparameters"].append({"settings": {"lr": 0.123}})
    assert folder.left_to_run() == {f"{BASE}/seed0", reranked}


def test_a_changed_search_redoes_its_cells(folder):
    space = [{"settings": {"lr": [0.1, 0.2], "tau": [1, 2]}}]
    folder.study["search"] = {"before_training": True, "space": space}
    folder.pretend_finished()
    space[0]["settings"]["tau"].append(3)
    assert folder.left_to_run() == CRR_RUNS


def test_missing_and_damaged_runs_are_all_named(folder):
    runs = folder.plan().runs()
    runs[0].path.mkdir(parents=True)
    runs[0].record_file.write_text('{"key": ')
    assert len(folder.left_to_run()) == len(runs)
    with pytest.raises(KgcrError, match="damaged") as error:
        Store(folder.plan()).records(runs)
    assert all(str(run.path) in str(error.value) for run in runs)


@pytest.mark.parametrize(
    "pattern", [*keys.TRAINING_CODE, "rerank/attention/*.py", "rerank/evidence/*.py"]
)
def test_the_hashed_modules_exist(pattern):
    assert list(PACKAGE.glob(pattern))


def test_a_hash_does_not_depend_on_the_version_of_python():
    source = "class A(B):\n    def f(self, x: int = 0) -> None:\n        return f'{x:.2f}', x[1:]"
    assert keys.digest(keys._shape(ast.parse(source).body)) == "5201e65a24a7a36e"
