import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from kgcr import models
from kgcr.errors import NonFiniteError
from kgcr.ranking import KnownAnswers, filtered_ranks, metrics, relation_sums
from kgcr.records import SIDES
from kgcr.settings.components import BUILT_IN, component

CPU = torch.device("cpu")


def ranks_of(scorer, graph, chunk=None):
    return filtered_ranks(scorer, graph.test, KnownAnswers.of_all_splits(graph, CPU), chunk=chunk)


def table_scorer(table):
    """Score from a (head, relation, tail) table."""
    return lambda side, anchors, relations: (
        table[anchors, relations] if side == "tail" else table[:, relations, anchors].T.contiguous()
    )


def brute_force(table, graph):
    known = {tuple(t) for split in (graph.train, graph.valid, graph.test) for t in split.tolist()}
    ranks = {side: [] for side in SIDES}
    for h, r, t in graph.test.tolist():
        for side in SIDES:
            rivals = [(h, r, e) if side == "tail" else (e, r, t) for e in range(len(table))]
            scores = [table[triple].item() for triple in rivals if triple not in known]
            true = table[h, r, t].item()
            places = [p for p, s in enumerate(sorted([*scores, true])[::-1], 1) if s == true]
            ranks[side].append(sum(places) / len(places))
    return [ranks[side] for side in SIDES]


@given(seed=st.integers(0, 999), entities=st.integers(3, 20), chunk=st.integers(1, 9))
def test_ranks_are_the_brute_force_ones(random_graph, seed, entities, chunk):
    graph = random_graph(entities, 3, 8 * entities, seed)
    generator = torch.Generator().manual_seed(seed)
    table = torch.randint(6, (entities, 3, entities), generator=generator).float()  # many ties
    assert ranks_of(table_scorer(table), graph, chunk).tolist() == brute_force(table, graph)


def test_five_equal_candidates_rank_third(make_graph):
    graph = make_graph(5, 1, train=[(2, 0, 3)], test=[(0, 0, 1)])
    assert ranks_of(table_scorer(torch.ones(5, 1, 5)), graph).tolist() == [[3], [3]]


def test_answers_from_every_split_are_filtered(make_graph):
    graph = make_graph(4, 1, train=[(0, 0, 1)], valid=[(0, 0, 2)], test=[(0, 0, 3)])
    table = torch.tensor([0.0, 3, 2, 1]).expand(4, 1, 4)
    assert ranks_of(table_scorer(table), graph)[0].tolist() == [1]


@pytest.mark.parametrize("name", BUILT_IN["model"])
@pytest.mark.parametrize(("entities", "chunk"), [(50, 1), (50, 7), (50, 50), (1013, 7), (1013, 50)])
def test_entities_with_one_embedding_share_the_middle_rank(make_graph, name, entities, chunk):
    graph = make_graph(entities, 2, [(0, 1, 1)], test=[(e, 0, entities - 1 - e) for e in range(50)])
    torch.manual_seed(0)
    model = getattr(models, component("model", name).class_name)(entities, 2, 100, init_scale=0.3)
    model.entities.data[:] = model.entities.data[0].clone()
    assert np.unique(ranks_of(model.scorer(), graph, chunk)).tolist() == [(entities + 1) / 2]


@pytest.mark.parametrize("bad", [torch.nan, torch.inf, -torch.inf])
def test_a_non_finite_score_fails_even_on_a_filtered_candidate(make_graph, bad):
    graph = make_graph(4, 1, train=[(0, 0, 1)], test=[(0, 0, 3)])
    table = torch.zeros(4, 1, 4)
    table[0, 0, 1] = bad
    with pytest.raises(NonFiniteError):
        ranks_of(table_scorer(table), graph)


def test_metrics_and_their_sums_by_relation(make_graph):
    ranks = np.array([[1, 1.5, 4], [2, 10, 20]])
    found = metrics(ranks)
    assert found["tail"] == pytest.approx(
        {"mrr": 23 / 36, "mr": 6.5 / 3, "hits@1": 1 / 3, "hits@3": 2 / 3, "hits@10": 1}
    )
    assert found["hits@10"] == pytest.approx(5 / 6)
    assert found["mrr"] == pytest.approx((23 / 36 + 0.65 / 3) / 2)
    graph = make_graph(4, 3, [(0, 0, 1), (0, 2, 1)], test=[(0, 2, 2), (1, 0, 2), (2, 2, 3)])
    sums = relation_sums(graph, ranks)
    assert (sums.relations, sums.triples) == (["r000", "r002"], [1, 2])
    assert sums.sums["head"]["mr"] == [10, 22]


LARGE = """
import resource, numpy as np, torch
from kgcr.data import Graph
from kgcr.models import PairRE
from kgcr.ranking import KnownAnswers, filtered_ranks

torch.manual_seed(0)
triples = np.random.default_rng(0).integers([100_000, 2, 100_000], size=(2100, 3))
graph = Graph("large", [""] * 100_000, ["a", "b"], triples[:50], triples[50:100], triples[100:])
known = KnownAnswers.of_all_splits(graph, torch.device("cpu"))
scorer = PairRE(100_000, 2, 16).scorer()
few = filtered_ranks(scorer, graph.test[:20], known, chunk=3)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
assert np.array_equal(filtered_ranks(scorer, graph.test, known)[:, :20], few)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss is in kB on Linux only")
def test_a_distance_model_ranks_100_000_entities_in_bounded_memory():
    done = subprocess.run([sys.executable, "-c", LARGE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) < 200_000  # one side's scores at once would take 800 MB
