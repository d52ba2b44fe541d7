"""The parts of a step against plain PyTorch."""

import copy

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from kgcr.losses import CRR
from kgcr.runs.assembly import build_loss
from kgcr.settings.components import BUILT_IN
from kgcr.settings.schema import TrainSettings
from kgcr.training import objective as objective_module
from kgcr.training.embedding import model_objective
from kgcr.training.optimizers import Optimizer
from kgcr.training.sampling import CandidateSampler, Dropout
from kgcr.training.sums import each_loss

CPU = torch.device("cpu")


def use_the_device_neutral_paths(monkeypatch):
    """Run on a CPU the torch code that a GPU runs."""
    monkeypatch.setattr(torch.Tensor, "is_cpu", False, raising=False)


@pytest.mark.parametrize("neutral", [False, True])
@pytest.mark.parametrize("name", ["adagrad", "adam"])
def test_optimizers_match_torch_and_leave_other_rows_alone(name, neutral, monkeypatch):
    if neutral:
        use_the_device_neutral_paths(monkeypatch)
    torch.manual_seed(0)
    theirs = torch.nn.Embedding(40, 13, sparse=True)
    ours, unused = copy.deepcopy(theirs), theirs.weight[30:].clone()
    stock = {"adagrad": torch.optim.Adagrad, "adam": torch.optim.SparseAdam}[name]
    reference, optimizer = stock(theirs.parameters(), lr=0.1), Optimizer(ours, name, 0.1)
    for _ in range(6):
        ids, target = torch.randint(30, [2, 17]), torch.randn(2, 17, 13)
        reference.zero_grad()
        (theirs(ids) - target).square().sum().backward()
        with torch.sparse.check_sparse_tensor_invariants():
            reference.step()
        gathered = torch.stack([optimizer.rows(ours.weight, part) for part in ids])
        (gathered - target).square().sum().backward()
        optimizer.step()
    torch.testing.assert_close(ours.weight, theirs.weight)
    assert torch.equal(ours.weight[30:], unused)


def test_whole_parameters_of_any_shape_are_trained_too():
    torch.manual_seed(0)
    theirs = torch.nn.Conv1d(2, 3, 2)
    ours, signal = copy.deepcopy(theirs), torch.randn(4, 2, 5)
    for layer, optimizer in [
        (theirs, torch.optim.Adagrad(theirs.parameters(), lr=0.1)),
        (ours, Optimizer(ours, "adagrad", 0.1)),
    ]:
        layer(signal).square().sum().backward()
        optimizer.step()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


@pytest.mark.parametrize("by_degree", [0, 0.9])
def test_a_sampled_sum_is_unbiased(demo, by_degree):
    torch.manual_seed(0)
    sampler = CandidateSampler(demo, 37, by_degree, CPU)
    values = torch.rand(len(demo.entities)) + torch.from_numpy(demo.degrees).float()
    draws = [sampler.draw() for _ in range(2000)]
    assert all(torch.equal(ids, ids.sort().values) for ids, _ in draws)
    estimate = torch.stack([values[ids] @ weights for ids, weights in draws]).mean()
    assert estimate.item() == pytest.approx(values.sum().item(), rel=0.02)


def test_dropout_zeroes_its_share_and_keeps_the_mean():
    dropped = Dropout(0.25, CPU)(torch.ones(3000, 50))
    assert (dropped == 0).float().mean().item() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean().item() == pytest.approx(1, abs=0.02)


class Gradients:
    """Stands in for the optimiser, and adds up what it would apply."""

    def __init__(self):
        self.gathered = []

    def rows(self, table, ids):
        self.gathered.append((table, ids, table.detach()[ids].requires_grad_()))
        return self.gathered[-1][2]

    def of(self, table):
        total = torch.zeros_like(table)
        for source, ids, gathered in self.gathered:
            if source is table:
                total.index_add_(0, ids, gathered.grad)
        return total


def plain_objective(model, graph, settings, triples):
    """The loss and the regulariser, a query at a time."""
    loss, known = build_loss(settings), set(map(tuple, graph.train.tolist()))
    vectors, count = model.embed(model.entities), len(graph.entities)
    weight = 1.0 if settings.sum_weight == "entities" else settings.sum_weight / count
    values, penalties = [], []
    for h, r, t in triples:
        for side, anchor, answer in [("tail", h, t), ("head", t, h)]:
            relation = model.relations[model.relation_rows(side, torch.tensor([r] * count))]
            scores = model.query(side, vectors[[anchor] * count], relation).paired(vectors)
            rivals = [
                e
                for e in range(count)
                if e != answer
                and not (
                    settings.mask_known and ((h, r, e) if side == "tail" else (e, r, t)) in known
                )
            ]
            weights = torch.full([len(rivals)], weight)
            values.append(loss.each(scores[[answer]], scores[None, rivals], weights))
            for row in (model.entities[h], relation[0], model.entities[t]):
                if settings.regularizer == "l2":
                    penalties.append(row.square().sum())
                elif settings.model == "complex":
                    penalties.append(row.view(-1, 2).norm(dim=1).pow(3).sum())
                else:
                    penalties.append(row.abs().pow(3).sum())
    return torch.cat(values).mean(), settings.reg_weight * sum(penalties) / len(values)


@pytest.mark.parametrize(
    "chosen",
    [
        {"model": "complex", "loss": "crr", "tau": 1},
        {"model": "complex", "loss": "ce", "reciprocal": False, "mask_known": False},
        {"model": "compounde", "loss": "ll", "reciprocal": False, "sum_weight": 2},
        {"model": "transh", "loss": "margin", "regularizer": "l2"},
    ],
)
@pytest.mark.parametrize("scores_at_once", [10**6, 70])
def test_a_step_over_all_entities_is_the_papers_loss(
    random_graph, chosen, scores_at_once, monkeypatch
):
    monkeypatch.setattr(objective_module, "most_scores", lambda _: scores_at_once)
    graph = random_graph(11, 2, 90)
    assert (graph.train[:, 0] == graph.train[:, 2]).any()
    settings = TrainSettings(dim=6, negatives="all", init_scale=0.5, reg_weight=0.1, **chosen)
    objective, gradients = model_objective(graph, settings, CPU), Gradients()
    value = objective.backward(torch.arange(len(graph.train)), gradients)

    model = objective.module
    loss, penalty = plain_objective(model, graph, settings, graph.train.tolist())
    (loss + penalty).backward()
    torch.testing.assert_close(value, loss.detach())
    for table in (model.entities, model.relations):
        torch.testing.assert_close(gradients.of(table), table.grad, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("model", ["complex", "pairre", "transh"])
@pytest.mark.parametrize("loss", BUILT_IN["loss"])
def test_kernels_and_rounding_leave_a_sampled_step_as_it_is(demo, model, loss, monkeypatch):
    def step(bfloat16):
        objective, gradients = model_objective(demo, settings, CPU, bfloat16), Gradients()
        torch.manual_seed(0)
        value = objective.backward(torch.arange(101), gradients)
        tables = objective.module.entities, objective.module.relations
        return value, torch.cat([gradients.of(table).flatten() for table in tables])

    chosen = {"dim": 22, "negatives": 37, "init_scale": 0.3, "reg_weight": 0.1, "tau": 1}
    settings = TrainSettings(model=model, loss=loss, **chosen)
    fast, rounded = step(bfloat16=False), step(bfloat16=True)
    use_the_device_neutral_paths(monkeypatch)
    torch.testing.assert_close(fast, step(bfloat16=False), rtol=1e-4, atol=1e-4)
    error = (rounded[1] - fast[1]).norm() / fast[1].norm()
    assert 0 < error < 0.01 if model == "complex" else error == 0


def test_a_subclass_that_changes_the_formula_is_not_given_the_kernel():
    class Doubled(CRR):
        def term(self, negatives, positive):
            return 2 * super().term(negatives, positive)

    positive, negatives, weights = torch.randn(3), torch.randn(3, 5), torch.ones(5)
    expected = each_loss(CRR(), positive, negatives, 2 * weights)
    torch.testing.assert_close(each_loss(Doubled(), positive, negatives, weights), expected)


class HostWaits(TorchDispatchMode):
    """Notes the operations that on a GPU would make the host wait, and so break a CUDA graph."""

    WAITING = ("_local_scalar_dense", "nonzero", "unique", "masked_select", "lift_fresh", "equal")

    def __init__(self):
        super().__init__()
        self.seen = set()

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        self.seen |= {name for name in self.WAITING if name in function.__name__}
        return function(*args, **(kwargs or {}))


@pytest.mark.parametrize("model", BUILT_IN["model"])
def test_a_step_never_waits_for_the_device(demo, model, monkeypatch):
    use_the_device_neutral_paths(monkeypatch)
    for loss in BUILT_IN["loss"]:
        chosen = {"dim": 8, "negatives": 16, "dropout": 0.1, "reg_weight": 0.1}
        objective = model_objective(demo, TrainSettings(model=model, loss=loss, **chosen), CPU)
        optimizer, examples = Optimizer(objective.module, "adam", 0.1), torch.arange(9)
        objective.backward(examples, optimizer)  # as the steps before capture do
        with HostWaits() as waits:
            value = objective.backward(examples, optimizer)
            optimizer.step()
            assert not waits.seen
            value.item()
            assert waits.seen


@pytest.mark.parametrize("negatives", [2, "all"])
def test_the_anchor_is_scored_under_its_querys_dropout_mask(make_graph, monkeypatch, negatives):
    graph = make_graph(4, 1, [(0, 0, 1), (2, 0, 3)])
    settings = TrainSettings(dim=8, dropout=0.5, negatives=negatives)
    objective = model_objective(graph, settings, torch.device("cpu"))
    model, seen = objective.module, []
    with torch.no_grad():
        model.entities.fill_(1)
        model.relations.copy_(torch.tensor([1.0, 0.0]).repeat(4))

    def spy(loss, positive, scores, weights):
        seen.append(scores.detach())
        return loss.each(positive, scores, weights)

    def fixed_masks(rows):
        """Anchors keep the first half of a row, and candidates the second."""
        kept = (torch.arange(8) < 4) ^ (len(calls) == 1)
        calls.append(rows)
        return rows * kept

    calls = []
    monkeypatch.setattr("kgcr.training.objective.each_loss", spy)
    monkeypatch.setattr(objective, "_dropout", fixed_masks)
    objective.backward(torch.arange(2), Optimizer(model, "adagrad", 0.1))
    assert seen[0].amax(1).tolist() == [4] * 4  # any shared candidate scores 0
