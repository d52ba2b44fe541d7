import math

import pytest
import torch

import kgcr
from kgcr import KgcrError
from kgcr.rerank import rerank_run, write_top_lists
from kgcr.rerank.attention.network import AttentionReranker, SideNetwork
from kgcr.rerank.attention.objective import AttentionObjective
from kgcr.runs.folder import read_run
from kgcr.settings.components import BUILT_IN
from kgcr.settings.schema import AttentionSettings, Machine
from kgcr.training.optimizers import Optimizer

CPU, MACHINE = torch.device("cpu"), Machine(device="cpu", threads=1)


def untrained(folder, **chosen):
    torch.manual_seed(0)
    return AttentionReranker(read_run(folder, CPU), AttentionSettings(**chosen))


@pytest.mark.parametrize("heads", [0, 6])
def test_scores_follow_equations_3_to_9(demo_run, heads):
    reranker, anchor, relation = untrained(demo_run, heads=heads, top=5), 17, 3
    network, query = reranker.networks["head"], (torch.tensor([anchor]), torch.tensor([relation]))
    model = reranker.base.model
    entities, relations = model.entities - model.entities.mean(0), model.relations
    relations = relations[model.inverse_offset :]
    entities, relations = (v / v.norm(dim=1).mean() for v in (entities, relations))
    entities = 4 * entities
    listed = entities[model.scorer()("head", *query)[0].topk(5).indices]
    v_q = torch.cat([entities[anchor], relations[relation]])
    if heads:
        q, k, v = network.self_attention.project(listed).relu().view(5, 3, heads, -1).unbind(1)
        each = [(q[:, h] @ k[:, h].T / math.sqrt(32)).softmax(1) @ v[:, h] for h in range(heads)]
        listed = network.self_attention.mix(torch.cat(each, dim=1))
    g = [
        network.g_out((network.g_query(v_q[None]) + network.g_listed(v[None])).relu())
        for v in listed
    ]
    v_t = torch.cat(g).flatten().softmax(0) @ listed
    expected = network.projection(torch.cat([v_q, v_t])[None]).relu() @ entities.T
    torch.testing.assert_close(reranker.scorer()("head", *query), expected)


def test_the_exact_loss_is_equation_10_and_the_sampled_one_estimates_it(demo_run, demo):
    reranker, examples = untrained(demo_run), torch.arange(0, 400, 7)
    queries = sorted({(r, t) for _, r, t in demo.train.tolist()})[0:400:7]
    labels = torch.zeros(len(queries), len(demo.entities))
    for h, r, t in demo.train.tolist():
        if (r, t) in queries:
            labels[queries.index((r, t)), h] = 1
    relations, anchors = torch.tensor(queries).T
    logits = reranker.scorer()("head", anchors, relations) + reranker.networks["head"].prior_logit
    expected = torch.nn.functional.binary_cross_entropy_with_logits(logits, labels).item()

    def mean_loss(negatives, draws):
        objective = AttentionObjective(reranker, "head", AttentionSettings(negatives=negatives))
        optimizer = Optimizer(objective.module, "adam", 0.1)
        return sum(objective.backward(examples, optimizer).item() for _ in range(draws)) / draws

    assert mean_loss("all", 1) == pytest.approx(expected, rel=1e-5)
    assert mean_loss(40, 200) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("model", BUILT_IN["model"])
def test_any_base_is_reranked_into_a_run_folder(tmp_path, model):
    kgcr.train("demo", tmp_path / "base", model=model, dim=100, epochs=3, threads=1)
    chosen = {"heads": 8 if model == "transh" else 0, "epochs": 3, "batch_size": 128, "threads": 1}
    run = kgcr.train_reranker(tmp_path / "base", tmp_path / "out", method="attention", **chosen)
    assert run.record.metric("mrr") > 0.1  # a collapsed network scores about 0.02
    assert run.evaluate()["test"]["mrr"] == pytest.approx(run.record.metric("mrr"), abs=1e-3)
    assert {epoch.network for epoch in run.record.history} == {"head", "tail"}


def test_stored_lists_serve_a_smaller_n_and_no_other_run(demo_run, tmp_path):
    lists, settings = tmp_path / "lists", AttentionSettings(top=3, epochs=1)
    write_top_lists(demo_run, lists, top=9, hide_known=settings.hide_known, machine=MACHINE)
    shared = rerank_run(demo_run, settings, MACHINE, tmp_path / "a", top_lists=lists)
    assert shared.metrics == rerank_run(demo_run, settings, MACHINE, tmp_path / "b").metrics
    with pytest.raises(KgcrError, match="fewer than 10"):
        rerank_run(demo_run, AttentionSettings(top=10), MACHINE, tmp_path / "c", top_lists=lists)
    kgcr.train("demo", tmp_path / "other", dim=8, epochs=1)
    with pytest.raises(KgcrError, match="another run"):
        rerank_run(tmp_path / "other", settings, MACHINE, tmp_path / "c", top_lists=lists)
    with pytest.raises(KgcrError, match="re-ranked already"):
        rerank_run(tmp_path / "a", settings, MACHINE, tmp_path / "c")
    with pytest.raises(KgcrError, match="is the base run"):
        rerank_run(tmp_path / "other", settings, MACHINE, tmp_path / "other", overwrite=True)


def test_hide_known_keeps_training_answers_out_of_the_lists(demo_run, demo):
    heads, relations, tails = torch.from_numpy(demo.train).T
    for hide_known in (False, True):
        listed = untrained(demo_run, hide_known=hide_known).lists("tail", heads, relations)
        assert (listed == tails[:, None]).any().item() is not hide_known


def test_the_bases_origin_and_scale_change_nothing(demo_run):
    def scores(base):
        torch.manual_seed(0)
        network = SideNetwork(base.model, "tail", AttentionSettings())
        entities = network.entities
        return (
            network(entities[:5], network.relations[:5], entities[:15].view(5, 3, -1)) @ entities.T
        )

    base = read_run(demo_run, CPU)
    before = scores(base)
    with torch.no_grad():
        base.model.entities.mul_(0.1).add_(0.3)
        base.model.relations.mul_(50)
    torch.testing.assert_close(scores(base), before, atol=1e-4, rtol=1e-4)


def test_frozen_vectors_stay_as_they_started(demo_run, tmp_path):
    start = SideNetwork(read_run(demo_run, CPU).model, "tail", AttentionSettings()).entities
    for fine_tune in (False, True):
        chosen = {"method": "attention", "epochs": 1, "fine_tune": fine_tune}
        run = kgcr.train_reranker(demo_run, tmp_path / str(fine_tune), **chosen)
        assert torch.equal(run._reranker.tail.entities.cpu(), start) is not fine_tune


def test_equal_entities_still_share_the_middle_rank(demo_run, make_graph):
    base = read_run(demo_run, CPU)
    base.graph = make_graph(5, 1, [(2, 0, 3)], [(3, 0, 4)], [(0, 0, 1)])
    base.model = kgcr.models.ComplEx(5, 1, 32).requires_grad_(False)
    base.model.entities[:] = base.model.entities[0].clone()
    assert AttentionReranker(base, AttentionSettings()).results().test.tolist() == [[3], [3]]
