"""A user's own model and loss, and KGCR beside PyKEEN."""

import json
import shutil
from pathlib import Path

import pytest
import torch

import kgcr
from kgcr import KgcrError

EXAMPLES = Path(__file__).parents[1] / "examples"
ROTATE, ADVERSARIAL = EXAMPLES / "rotate.py", EXAMPLES / "self_adversarial.py"


def test_the_examples_train_reopen_and_rerank(tmp_path):
    chosen = {"model": f"{ROTATE}:RotatE", "loss": f"{ADVERSARIAL}:SelfAdversarial", "threads": 1}
    options = {"shift": 4, "angle_unit": 5}
    run = kgcr.train(
        "demo", tmp_path / "run", dim=16, epochs=16, batch_size=128, options=options, **chosen
    )
    assert run.model.angle_unit == 5
    assert run.record.metric("mrr") > 0.3
    assert kgcr.load(tmp_path / "run", code=ROTATE).evaluate() == run.record.metrics
    for method in ("attention", "evidence"):
        out = tmp_path / method
        reranked = kgcr.train_reranker(
            tmp_path / "run", out, method=method, code=ROTATE, epochs=2, batch_size=64
        )
        assert reranked.record.metric("mrr") > 0.1


def test_a_run_folder_never_runs_code(demo_run, tmp_path):
    run, trap = shutil.copytree(demo_run, tmp_path / "run"), tmp_path / "sprung"
    (run / "model.py").write_text(f"open({str(trap)!r}, 'w')\nclass Mine: pass\n")
    record = json.loads((run / "record.json").read_text())
    record["settings"] |= {"model": f"{run}/model.py:Mine", "loss": f"{run}/model.py:Mine"}
    (run / "record.json").write_text(json.dumps(record))
    with pytest.raises(KgcrError, match="--code"):
        kgcr.load(run)
    assert not trap.exists()


def test_a_model_with_layers_and_a_subclass_of_a_built_in_loss(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import torch, kgcr\n"
        "class Layered(kgcr.models.Model):\n"
        "    def setup(self):\n"
        "        self.layer = torch.nn.Linear(self.dim, self.dim)\n"
        "        self.norm = torch.nn.BatchNorm1d(self.dim)\n"
        "    def tail_query(self, head, relation):\n"
        "        return kgcr.models.Dot(self.layer(self.norm(head * relation)))\n"
        "class Rooted(kgcr.losses.CRR):\n"
        "    def outer(self, total, positive):\n"
        "        return (1 + total).sqrt()\n"
    )
    chosen = {"model": f"{tmp_path}/mine.py:Layered", "loss": f"{tmp_path}/mine.py:Rooted"}
    run = kgcr.train("demo", tmp_path / "run", dim=16, epochs=8, batch_size=128, tau=2, **chosen)
    assert run.record.metric("mrr") > 0.3
    assert run.evaluate() == run.record.metrics
    with pytest.raises(KgcrError, match=r"must subclass kgcr\.models\.Model"):
        kgcr.train("demo", tmp_path / "wrong", model=chosen["loss"])


@pytest.fixture
def factories(demo, tmp_path, monkeypatch):
    monkeypatch.setenv("PYSTOW_HOME", str(tmp_path))
    triples = pytest.importorskip("pykeen.triples")
    sizes = len(demo.entities), len(demo.relations)
    splits = demo.train, demo.valid, demo.test
    return [triples.CoreTriplesFactory(torch.from_numpy(split), *sizes) for split in splits]


@pytest.mark.parametrize(
    "training",
    [
        {"training_loop": "lcwa"},
        {"negative_sampler_kwargs": {"num_negs_per_pos": 16}},
        {"negative_sampler_kwargs": {"num_negs_per_pos": 16, "filtered": True}},
    ],
)
def test_crr_trains_in_a_pykeen_pipeline(factories, training):
    from pykeen.pipeline import pipeline

    from kgcr.pykeen import CRRLoss

    result = pipeline(
        **dict(zip(["training", "validation", "testing"], factories, strict=True)),
        model="DistMult",
        model_kwargs={"embedding_dim": 16, "regularizer": None},
        loss=CRRLoss(rho=0.3, tau=0.3),
        optimizer_kwargs={"lr": 0.05},
        training_kwargs={"num_epochs": 8, "batch_size": 256, "pin_memory": False},
        evaluation_kwargs={"batch_size": 256},
        random_seed=0,
        device="cpu",
        use_tqdm=False,
        **training,
    )
    assert result.losses[-1] < result.losses[0]
    assert result.get_metric("mrr") > 0.2


@pytest.mark.parametrize("model", ["distmult", "transe"])
def test_pykeens_evaluator_gives_our_metrics(factories, tmp_path, model):
    from pykeen.evaluation import RankBasedEvaluator
    from pykeen.models import ERModel
    from pykeen.nn.init import PretrainedInitializer

    run = kgcr.train("demo", tmp_path / "run", model=model, dim=16, epochs=5, reciprocal=False)
    entities, relations = (
        {"shape": 16, "initializer": PretrainedInitializer(table.detach().cpu())}
        for table in (run.model.entity_vectors(), run.model.relations)
    )
    theirs = ERModel(
        triples_factory=factories[0],
        interaction=model,
        interaction_kwargs={"p": 1} if model == "transe" else None,
        entity_representations_kwargs=entities,
        relation_representations_kwargs=relations,
    )
    *others, test = (factory.mapped_triples for factory in factories)
    results = RankBasedEvaluator().evaluate(
        theirs, test, batch_size=64, additional_filter_triples=others, use_tqdm=False
    )
    for side in (None, "head", "tail"):
        for metric in ("mrr", "mr", "hits@1", "hits@3", "hits@10"):
            expected = results.get_metric(f"{side or 'both'}.realistic.{metric}")
            assert run.record.metric(metric, side=side) == pytest.approx(expected, rel=1e-4)
