import dataclasses
from collections import Counter, defaultdict

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import kgcr
from kgcr import KgcrError
from kgcr.ranking import KnownAnswers, mean_reciprocal_rank
from kgcr.rerank import rerank_run
from kgcr.rerank.evidence import neighbours, paths
from kgcr.rerank.evidence.edges import Edges
from kgcr.rerank.evidence.features import Evidence
from kgcr.rerank.evidence.reranker import EvidenceReranker
from kgcr.rerank.evidence.walks import LONGEST
from kgcr.runs.folder import read_run
from kgcr.settings.recipes import resolve
from kgcr.settings.schema import FAMILIES, EvidenceSettings, Machine
from kgcr.training import train_run

CPU, MACHINE = torch.device("cpu"), Machine(device="cpu", threads=1)


@pytest.fixture(scope="module")
def reranked(demo_run, tmp_path_factory):
    out = tmp_path_factory.mktemp("evidence") / "run"
    return kgcr.train_reranker(demo_run, out, method="evidence", threads=1)


def adjacency(graph):
    edges = defaultdict(set)
    for h, r, t in graph.train.tolist():
        edges[h].add((r, t))
        edges[t].add((r + len(graph.relations), h))
    return edges


def simple_paths(edges, visited, kind=()):
    for relation, target in edges[visited[-1]]:
        if target not in visited:
            yield (*kind, relation), target
            if len(visited) < LONGEST:
                yield from simple_paths(edges, [*visited, target], (*kind, relation))


def every_query(graph):
    count = len(graph.entities)
    anchors, relations = torch.cartesian_prod(torch.arange(count), torch.arange(4)).T.contiguous()
    return anchors, relations, torch.arange(count).repeat(len(anchors), 1)


@settings(max_examples=8)
@given(seed=st.integers(0, 999))
def test_path_features_are_those_of_enumerated_paths(random_graph, seed):
    graph = random_graph(8, 2, 26, seed)
    edges, hits, totals = adjacency(graph), Counter(), Counter()
    for anchor in range(8):
        for relation in {r for r, _ in edges[anchor]}:
            for kind, end in simple_paths(edges, [anchor]):
                totals[relation, kind] += 1
                hits[relation, kind] += (relation, end) in edges[anchor] and kind != (relation,)
    query, compiled = every_query(graph), Edges.of(graph)
    best, count = np.zeros((2, 32, 8, LONGEST))
    for i, (anchor, relation) in enumerate(zip(*(q.tolist() for q in query[:2]), strict=True)):
        for kind, end in simple_paths(edges, [anchor]):
            rule, at = (relation, kind), (i, end, len(kind) - 1)
            best[at] = max(best[at], hits[rule] / (totals[rule] + 5) if hits[rule] >= 2 else 0)
            count[at] += 1

    features = torch.zeros(32, 8, LONGEST, paths.FEATURES)
    witnesses = torch.zeros(32, 8, LONGEST, LONGEST, dtype=torch.int32)
    paths.describe_paths(compiled, paths.mine_rules(compiled), *query, features, witnesses)
    np.testing.assert_allclose(features[..., paths.BEST], best, rtol=1e-6)
    np.testing.assert_array_equal(features[..., paths.COUNT], count)


@settings(max_examples=8)
@given(seed=st.integers(0, 999))
def test_rules_with_constants_are_those_of_counted_sets(random_graph, seed):
    graph = random_graph(8, 2, 60, seed)
    edges, query, best = adjacency(graph), every_query(graph), np.zeros((32, 2, 8))
    for i, (anchor, relation) in enumerate(zip(*(q.tolist() for q in query[:2]), strict=True)):
        answers = {t for r, t in edges[anchor] if r == relation}
        having = {e for e in range(8) if e != anchor and any(r == relation for r, _ in edges[e])}
        for c in set(range(8)) - answers:
            for fact in (f for f in edges[anchor] if f[1] != c):
                peers = [e for e in having if fact in edges[e]]
                agreeing = sum((relation, c) in edges[e] for e in peers)
                best[i, 0, c] = max(best[i, 0, c], agreeing / (len(peers) + 3))
            for fact in (f for f in edges[c] if f[1] != anchor):
                peers = {e for e in range(8) if e != c and fact in edges[e]}
                best[i, 1, c] = max(best[i, 1, c], len(peers & answers) / (len(peers) + 3))
        best[i, :, list(answers)] = np.nan  # training answers are never candidates

    features = torch.zeros(32, 2, 8, neighbours.FEATURES)
    witnesses = torch.zeros(32, 2, 8, 1, dtype=torch.int32)
    neighbours.describe_constants(Edges.of(graph), *query, features, witnesses)
    listed = ~np.isnan(best)
    np.testing.assert_allclose(features[..., neighbours.BEST][listed], best[listed], rtol=1e-6)


def test_a_hub_of_100_000_edges_is_walked_around(make_graph):
    spokes = range(1, 100_001)
    train = [(e, 0, 0) for e in spokes] + [(e, 1, e + 1) for e in spokes[:-1]]
    edges = Edges.of(make_graph(100_001, 2, train))
    rules = paths.mine_rules(edges)  # through the hub there are 10¹⁰ paths of two steps
    query = torch.tensor([5, 0]), torch.tensor([0, 2]), torch.tensor([[0, 9], [7, 9]])
    features = torch.zeros(2, 2, LONGEST, paths.FEATURES)
    witnesses = torch.zeros(2, 2, LONGEST, LONGEST, dtype=torch.int32)
    paths.describe_paths(edges, rules, *query, features, witnesses)
    assert features[0, 0, 1, paths.BEST] > 0.99  # a spoke's neighbour leads to the hub
    assert features[0, 1, 1, paths.COUNT] == 0


def test_it_beats_its_base_and_reopens(reranked, demo_run):
    assert reranked.record.metric("mrr") > kgcr.load(demo_run).record.metric("mrr")
    assert "out of fold" in reranked.record.notes[0]
    again = reranked.evaluate()
    for split in ("valid", "test"):
        assert again[split]["mrr"] == pytest.approx(reranked.record.metric("mrr", split), abs=1e-3)


def test_swapping_the_test_split_changes_no_score(demo, tmp_path):
    settings, scores = resolve(None, {"dim": 16, "epochs": 5}), []
    heads, relations, tails = torch.from_numpy(demo.test).T
    for name, test in [("a", demo.test[::2]), ("b", demo.test[1::2])]:
        train_run(dataclasses.replace(demo, test=test), settings, MACHINE, tmp_path / name)
        run = kgcr.train_reranker(
            tmp_path / name, tmp_path / f"{name}2", method="evidence", threads=1, device="cpu"
        )
        assert run._reranker.active
        scores.append(
            [run._scorer("tail", heads, relations), run._scorer("head", tails, relations)]
        )
    assert all(map(torch.equal, *scores, strict=True))


def test_validation_is_ranked_by_correctors_that_never_saw_it(demo, tmp_path):
    # Random validation triples can be memorised, but not predicted.
    noise = np.random.default_rng(0).integers([282, 12, 282], size=(150, 3))
    graph = dataclasses.replace(demo, valid=np.unique(noise, axis=0))
    train_run(graph, resolve(None, {"dim": 16, "epochs": 2}), MACHINE, tmp_path / "base")
    chosen = {"method": "evidence", "epochs": 100, "lr": 0.01, "top": 128, "folds": 2, "threads": 1}
    run = kgcr.train_reranker(tmp_path / "base", tmp_path / "out", device="cpu", **chosen)
    reranker = run._reranker
    reranker.active.fill_(True)
    known = KnownAnswers.of_all_splits(graph, CPU)
    out_of_fold = mean_reciprocal_rank(reranker.out_of_fold_ranks(known))
    reranker.folds = 1 - reranker.folds
    assert out_of_fold < 0.06 < 0.15 < mean_reciprocal_rank(reranker.out_of_fold_ranks(known))


def test_the_base_is_kept_when_it_is_not_beaten(demo_run, tmp_path):
    record = rerank_run(demo_run, EvidenceSettings(lr=30, epochs=1), MACHINE, tmp_path)
    assert "the base's ranking is kept" in record.notes[0]
    base = kgcr.load(demo_run).record
    assert record.metrics == base.metrics == kgcr.load(tmp_path).evaluate()


def test_each_family_removes_its_own_features(demo_run, demo):
    base = read_run(demo_run, CPU)
    anchors, relations, _ = torch.from_numpy(demo.valid).T.contiguous()
    entities = torch.arange(len(demo.entities)).repeat(len(anchors), 1)

    def used(*without):
        evidence = Evidence(base, EvidenceSettings(without=without), None)
        return evidence._graph_features(anchors, relations, entities)[0].flatten(0, 1).any(0)

    removed = torch.stack([used() & ~used(family) for family in FAMILIES])
    assert removed.any(1).all()
    assert torch.equal(removed.sum(0), used().long())


def test_equal_candidates_with_equal_evidence_share_their_rank(demo_run, make_graph):
    base = read_run(demo_run, CPU)
    base.graph = make_graph(8, 1, [(5, 0, 6), (6, 0, 7)], [(7, 0, 5)], [(0, 0, 1)])
    base.model = kgcr.models.DistMult(8, 1, 4).requires_grad_(False)
    base.model.relations.fill_(1)
    base.model.entities[:], base.model.entities[5:] = 1, -1
    assert EvidenceReranker(base, EvidenceSettings()).results().test.tolist() == [[3], [3]]


def test_explanations_are_paths_and_facts_of_train(reranked, demo_run, demo):
    train = {(demo.entities[h], demo.relations[r], demo.entities[t]) for h, r, t in demo.train}
    head, relation = demo.entities[demo.test[0, 0]], demo.relations[demo.test[0, 1]]
    explanations = reranked.explain(head=head, relation=relation, top=5)
    base = kgcr.load(demo_run)
    base_ranks = {p.tail: p.rank for p in base.predict(head=head, relation=relation, top=999)}
    assert [e.base_rank for e in explanations] == [
        base_ranks[e.prediction.tail] for e in explanations
    ]
    lines = [(e.prediction.tail, line) for e in explanations for line in e.evidence]
    assert {line[:4] for _, line in lines} == {"path", "fact"}
    for tail, line in lines:
        text = line.partition(": ")[2].replace(" ─[", "|>").replace(" ←[", "|<")
        parts = text.replace("]→ ", "|").replace("]─ ", "|").split("|")
        for one, step, other in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            assert ((one, step[1:], other) if step[0] == ">" else (other, step[1:], one)) in train
        assert (parts[0], parts[-1]) == (head, tail) if line[0] == "p" else parts[0] in (head, tail)
    with pytest.raises(KgcrError, match="--method evidence"):
        base.explain(head=head, relation=relation)
