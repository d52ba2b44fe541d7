"""Every model against its paper's formula for one triple: values and gradients."""

import pytest
import torch

from kgcr import KgcrError, models
from kgcr.models import Candidates
from kgcr.settings.components import BUILT_IN, component


def unit(x):
    return x / x.norm()


def ball(x):
    return x / max(1, x.norm())


def complex_product(h, r, t):
    h, r, t = (torch.complex(x[0::2], x[1::2]) for x in (h, r, t))
    return (h * r * t.conj()).real.sum()


def transh(h, r, t):
    r, w = r.chunk(2)
    h, t = (e - (unit(w) @ e) * unit(w) for e in (ball(h), ball(t)))
    return -((h + r - t) ** 2).sum()


def transd(h, r, t):
    r, r_p = r.chunk(2)
    h, t = (ball(e) + (e_p @ ball(e)) * r_p for e, e_p in (h.chunk(2), t.chunk(2)))
    return -((h + r - t) ** 2).sum()


def analogy(h, r, t):
    paired, scalar = zip(*(x.chunk(2) for x in (h, r, t)), strict=True)
    return complex_product(*paired) + torch.stack(scalar).prod(0).sum()


def simple(h, r, t):
    (h_head, h_tail), (r, r_inverse), (t_head, t_tail) = (x.chunk(2) for x in (h, r, t))
    return ((h_head * r * t_tail).sum() + (t_head * r_inverse * h_tail).sum()) / 2


def compounde(h, r, t):
    a, b, angles = r.split(len(h))
    angles = angles * models.CompoundE.angle_unit
    turns = [torch.stack([x.cos(), -x.sin(), x.sin(), x.cos()]).view(2, 2) for x in angles]
    return -(unit(h) - a * (torch.block_diag(*turns) @ unit(t) + b)).abs().sum()


FORMULAS = {
    "transe": lambda h, r, t: -(unit(h) + r - unit(t)).abs().sum(),
    "transe-l2": lambda h, r, t: -((unit(h) + r - unit(t)) ** 2).sum(),
    "transh": transh,
    "transd": transd,
    "distmult": lambda h, r, t: (h * r * t).sum(),
    "complex": complex_product,
    "analogy": analogy,
    "simple": simple,
    "pairre": lambda h, r, t: -(unit(h) * r[: len(h)] - unit(t) * r[len(h) :]).abs().sum(),
    "compounde": compounde,
}


def build(name, entities, **options):
    torch.manual_seed(0)
    if name == "transe-l2":
        name, options = "transe", options | {"norm": 2}
    cls = getattr(models, component("model", name).class_name)
    return cls(entities, 3, 7 * cls.dim_multiple, init_scale=0.35, **options)


@pytest.mark.parametrize("name", [*BUILT_IN["model"], "transe-l2"])
@pytest.mark.parametrize("side", ["tail", "head"])
def test_scores_and_gradients_are_the_formulas(name, side):
    model, formula = build(name, 11), FORMULAS[name]
    anchors, relations = torch.tensor([4, 0, 9, 4, 2]), torch.tensor([0, 1, 2, 1, 1])
    vectors = model.embed(model.entities)
    queries = model.query(side, vectors[anchors], model.relations[relations])
    ours = queries.against(Candidates(vectors))

    def plain_score(anchor, relation, candidate):
        ends = model.entities[anchor], model.entities[candidate]
        head, tail = ends if side == "tail" else ends[::-1]
        return formula(head, model.relations[relation], tail)

    pairs = zip(anchors, relations, strict=True)
    plain = torch.stack([plain_score(a, r, c) for a, r in pairs for c in range(11)]).view(5, 11)
    torch.testing.assert_close(ours, plain)
    torch.testing.assert_close(model.scorer()(side, anchors, relations), plain)
    torch.testing.assert_close(queries.paired(vectors[3:8]), plain[:, 3:8].diagonal())
    upstream, tables = torch.randn(5, 11), [model.entities, model.relations]
    gradients = [torch.autograd.grad(scores, tables, upstream) for scores in (ours, plain)]
    torch.testing.assert_close(*gradients, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("name", BUILT_IN["model"])
def test_dim_counts_every_real_of_an_entity(name):
    model = build(name, 5)
    assert model.entities.shape == (5, model.dim)


def test_reciprocal_relations_make_distmult_asymmetric():
    query = torch.tensor([1]), torch.tensor([2])
    for reciprocal in (False, True):
        scorer = build("distmult", 9, reciprocal=reciprocal).scorer()
        assert torch.equal(scorer("tail", *query), scorer("head", *query)) is not reciprocal


def test_a_model_with_one_direction_gets_reciprocal_relations():
    class OneWay(models.Model):
        def tail_query(self, head, relation):
            return models.Dot(head + relation)

    assert OneWay(4, 3, 2, reciprocal=False).relations.shape == (6, 2)


def test_formula_comparator_in_blocks_equals_the_kernel(monkeypatch):
    monkeypatch.setattr(models.Formula, "_BLOCK_ON_CPU", 100)
    query, vectors = torch.randn(5, 6, requires_grad=True), torch.randn(23, 6, requires_grad=True)
    slow = models.Formula(lambda q, c: -(q - c).abs().sum(-1), query)
    results = [each.against(Candidates(vectors)) for each in (slow, models.L1(query))]
    torch.testing.assert_close(*results)
    torch.testing.assert_close(*(torch.autograd.grad(r.sum(), [query, vectors]) for r in results))


def test_a_dim_that_does_not_fit_is_refused():
    with pytest.raises(KgcrError, match="ComplEx needs a dim that divides by 2, not 7"):
        models.ComplEx(4, 2, 7)
