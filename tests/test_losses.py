import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from kgcr import losses
from kgcr.settings.components import BUILT_IN, component


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def softplus(x):
    return math.log1p(math.exp(x))


# name: (hyperparameters, φ, T), as the papers print them
FORMULAS = {
    "margin": ({"gamma": 0.7}, lambda s, p: max(0, 0.7 + s - p), lambda x, p: x),
    "ll": ({"offset": 1.5}, lambda s, p: softplus(s + 1.5), lambda x, p: x + softplus(-p - 1.5)),
    "rank": ({"tau": 0.5}, lambda s, p: sigmoid((s - p) / 0.5), lambda x, p: x),
    "rr": ({"tau": 0.5}, lambda s, p: sigmoid((s - p) / 0.5), lambda x, p: 1 - 1 / (1 + x)),
    "crr": (
        {"tau": 0.5, "rho": 0.2},
        lambda s, p: sigmoid((s - p - 0.2) / 0.5),
        lambda x, p: math.log(1 + x),
    ),
    "crr-no-transform": (
        {"tau": 0.5, "rho": 0.2},
        lambda s, p: sigmoid((s - p - 0.2) / 0.5),
        lambda x, p: x,
    ),
    "ce": ({}, lambda s, p: math.exp(s - p), lambda x, p: math.log(1 + x)),
}
every_loss = pytest.mark.parametrize("name", BUILT_IN["loss"])
scores = st.lists(st.floats(-8, 8), min_size=2, max_size=30).map(
    lambda values: torch.tensor(values, dtype=torch.float64)
)
temperatures = st.floats(0.001, 5)


def build(name, **hyperparameters):
    return getattr(losses, component("loss", name).class_name)(**hyperparameters)


def of_row(loss, row):
    return loss(row[:1], row[None, 1:]).item()


@every_loss
@pytest.mark.parametrize("entities", [None, 91])
def test_value_and_gradient_are_the_formulas(name, entities):
    hyperparameters, term, outer = FORMULAS[name]
    assert component("loss", name).hyperparameters >= hyperparameters.keys()
    generator = torch.Generator().manual_seed(0)
    positive = torch.randn(5, dtype=torch.float64, generator=generator, requires_grad=True)
    negatives = torch.randn(5, 7, dtype=torch.float64, generator=generator, requires_grad=True)
    scale = 13 if entities else 1
    expected = [
        outer(scale * sum(term(s, p) for s in row), p)
        for p, row in zip(positive.tolist(), negatives.tolist(), strict=True)
    ]
    loss = build(name, num_entities=entities, **hyperparameters)
    assert loss(positive, negatives).item() == pytest.approx(sum(expected) / 5)
    in_call = build(name, **hyperparameters)(positive, negatives, num_entities=entities)
    assert in_call == loss(positive, negatives)
    assert torch.autograd.gradcheck(loss, (positive, negatives))


@every_loss
def test_finite_at_the_lowest_temperature_and_with_hidden_candidates(name):
    loss = build(name, **({"tau": 0.001} if "tau" in FORMULAS[name][0] else {}))
    positive = torch.tensor([-1e4, 0, 1e4, 0], requires_grad=True)
    negatives = torch.tensor([[1e4, 0], [0, -torch.inf], [-1e4, 0], [-torch.inf] * 2])
    value = loss(positive, negatives.requires_grad_())
    value.backward()
    assert all(tensor.isfinite().all() for tensor in (value, positive.grad, negatives.grad))
    assert not negatives.grad[negatives.isinf()].any()


@every_loss
@given(row=scores)
def test_a_hidden_candidate_is_an_absent_one(name, row):
    with_hidden = torch.cat([row, row.new_tensor([-torch.inf])])
    assert of_row(build(name), with_hidden) == pytest.approx(of_row(build(name), row))


@given(scores, temperatures)
def test_crr_bounds_the_smoothed_rr_loss_without_pressure(row, tau):
    crr, rr = of_row(losses.CRR(rho=0, tau=tau), row), of_row(losses.RR(tau=tau), row)
    assert crr > rr if rr > 1e-6 else crr >= rr - 1e-15


@given(scores, temperatures, st.floats(0, 3), st.floats(0.01, 3))
def test_the_gap_to_rr_falls_as_pressure_grows(row, tau, rho, more):
    rr = of_row(losses.RR(tau=tau), row)
    before, after = (of_row(losses.CRR(rho=r, tau=tau), row) - rr for r in (rho, rho + more))
    assert after < before if tau > 1 else after <= before  # a cold sigmoid rounds to a step


def test_pressure_can_take_crr_below_rr():
    row = torch.zeros(2)
    assert of_row(losses.CRR(rho=3, tau=1), row) < of_row(losses.RR(tau=1), row)


def test_half_precision_scores_do_not_overflow_a_scaled_sum():
    positive, negatives = torch.zeros(2).half(), torch.ones(2, 8).half()
    value = losses.CRR(rho=0, tau=0.01)(positive, negatives, num_entities=10**6)
    assert value.item() == pytest.approx(math.log(10**6 + 1))


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"\(batch,\) and \(batch, K\)"):
        losses.CRR()(torch.zeros(3, 1), torch.zeros(3, 4))
    with pytest.raises(ValueError, match="tau must be positive"):
        losses.CRR(tau=0)
