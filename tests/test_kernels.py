"""Each fast path against the plain formula, at awkward sizes."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from kgcr import KgcrError
from kgcr.kernels import l1_cpu, masks, penalty
from kgcr.kernels.curves import curve_sums
from kgcr.kernels.l1 import as_columns, check_backend, l1_scores
from kgcr.kernels.product import inner_products
from kgcr.kernels.top import top_of_rows
from kgcr.losses import Curve
from kgcr.models import L1, Comparator, Dot

seeds = st.integers(0, 1000)


def assert_same_with_gradients(fast, plain, inputs):
    upstream = torch.randn_like(fast)
    torch.testing.assert_close(fast, plain, rtol=1e-4, atol=1e-4)
    gradients = (torch.autograd.grad(scores, inputs, upstream) for scores in (fast, plain))
    torch.testing.assert_close(*gradients, rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("shape", [(1, 1, 1), (257, 507, 101), (3, 14541, 63)])
def test_inner_products(shape):
    torch.manual_seed(0)
    left = torch.randn(shape[0], shape[2], requires_grad=True)
    wide = torch.randn(shape[1], shape[2] + 5, requires_grad=True)
    right = wide[:, 5:]
    assert_same_with_gradients(inner_products(left, right), left @ right.T, [left, wide])


@pytest.mark.parametrize("terms", [1, 2, 3])
@pytest.mark.parametrize("shape", [(1, 1, 2), (131, 507, 6), (7, 1031, 34)])
def test_l1(terms, shape):
    torch.manual_seed(0)
    batch, count, dim = shape
    given = [torch.randn(batch, dim, requires_grad=True) for _ in range(terms)]
    candidates = torch.randn(count, dim, requires_grad=True)
    query, scale, cross = [*given, None, None][:3]
    gap = query[:, None] - (1 if scale is None else scale[:, None]) * candidates
    if cross is not None:
        gap = gap - cross[:, None] * candidates[:, torch.arange(dim) ^ 1]
    fast = l1_scores(query, scale, cross, as_columns(candidates))
    assert_same_with_gradients(fast, -gap.abs().sum(2), [*given, candidates])


@pytest.mark.parametrize("broken", ["forward", "backward"])
def test_a_wrong_kernel_stops_the_job(broken):
    def off_by_one(*arguments):
        getattr(l1_cpu, broken)(*arguments)
        arguments[-1][0, 0] += 1

    check_backend(l1_cpu, torch.device("cpu"))
    kernels = {"forward": l1_cpu.forward, "backward": l1_cpu.backward, broken: off_by_one}
    with pytest.raises(KgcrError, match="disagrees with its formula"):
        check_backend(SimpleNamespace(**kernels), torch.device("cpu"))


@pytest.mark.parametrize(("kind", "terms"), [(Dot, 1), (L1, 1), (L1, 2), (L1, 3)])
@pytest.mark.parametrize("shape", [(2, 2), (134, 38)])
def test_scores_of_a_triples_own_ends(kind, terms, shape):
    torch.manual_seed(0)
    anchors, *given = inputs = [torch.randn(shape, requires_grad=True) for _ in range(1 + terms)]
    fast, plain = (cls.against_ends(kind(*given), anchors) for cls in (kind, Comparator))
    assert_same_with_gradients(torch.stack(fast), torch.stack(plain), inputs)


@pytest.mark.parametrize("shape", ["hinge", "sigmoid", "softplus", "exp"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@given(seed=seeds, count=st.integers(1, 531), width=st.sampled_from([0.01, 1.0, 7.0]))
def test_curve_sums(shape, dtype, seed, count, width):
    torch.manual_seed(seed)
    scores = (5 * torch.randn(5, count)).masked_fill(torch.rand(5, count) < 0.1, -torch.inf)
    scores, weights, upstream = scores.to(dtype), torch.rand(count), torch.rand(5)
    origins = scores.float().amax(1).clamp(min=0) if shape == "exp" else torch.randn(5)
    rough = [scores.requires_grad_(), origins.requires_grad_()]
    exact = [tensor.detach().double().requires_grad_() for tensor in rough]
    fast = curve_sums(shape, scores, origins, width, weights)
    plain = Curve(shape, exact[1][:, None], width).at(exact[0]) @ weights.double()
    ours = [fast, *torch.autograd.grad(fast, rough, upstream)]
    theirs = [plain, *torch.autograd.grad(plain, exact, upstream.double())]
    for got, expected in zip(ours, theirs, strict=True):
        rounding = 2**-8 if got.dtype == torch.bfloat16 else 2e-5
        torch.testing.assert_close(got.double(), expected, rtol=rounding, atol=1e-13)


@pytest.mark.parametrize("shape", ["hinge", "sigmoid", "softplus", "exp"])
def test_a_curve_does_not_hide_nan(shape):
    scores = torch.tensor([[-1.0, torch.nan], [-1.0, -2.0]])
    totals = curve_sums(shape, scores, torch.zeros(2), 1.0, torch.ones(2))
    assert totals.isnan().tolist() == [True, False]


@pytest.mark.parametrize("add", [penalty._add_cpu, penalty._add_anywhere])
@pytest.mark.parametrize("complex_width", [0, 18, 38])
def test_cubic_gradient(add, complex_width):
    torch.manual_seed(0)
    rows, before = torch.randn(7, 38, requires_grad=True), torch.randn(7, 38)
    moduli = rows[:, :complex_width].reshape(7, complex_width // 2, 2).norm(dim=2)
    (moduli.pow(3).sum() + rows[:, complex_width:].abs().pow(3).sum()).backward()
    after = before.clone()
    add(after, rows.detach(), complex_width, 3.0)
    torch.testing.assert_close(after, before + rows.grad)


@pytest.mark.parametrize("hide", [masks._hide_cpu, masks._hide_anywhere])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@given(seed=seeds, entities=st.sampled_from([9, 700]), density=st.floats(0, 1))
def test_hide(hide, dtype, seed, entities, density):
    """With 700 entities, candidates share buckets and a query can be a hub."""
    torch.manual_seed(seed)
    candidates = (
        (torch.randint(entities - 3, [3, 1]) + torch.randint(4, [3, 4])).flatten().sort()[0]
    )
    [pairs] = (torch.rand(5 * entities) < density).nonzero(as_tuple=True)
    bases, also = entities * torch.randint(5, [6]), candidates[torch.randint(12, [6, 2])]
    scores = torch.zeros(6, 12, dtype=dtype)
    hide(scores, candidates, pairs, bases, also, entities)
    expected = [
        [base + c in pairs or c in others for c in candidates]
        for base, others in zip(bases, also, strict=True)
    ]
    assert (scores == -torch.inf).tolist() == expected


@pytest.mark.parametrize("count", [masks._count_cpu, masks._count_anywhere])
@given(seed=seeds)
def test_count_ahead(count, seed):
    torch.manual_seed(seed)
    scores, rows = torch.randint(5, [3, 77]).float(), torch.randint(3, [8])
    thresholds, halves = torch.randint(5, [8]).float(), torch.empty(8, dtype=torch.int64)
    count(scores, rows, thresholds, halves)
    signs = (scores[rows] - thresholds[:, None]).sign()
    assert halves.tolist() == (signs + 1).sum(1).tolist()


@given(seeds, st.integers(1, 300), st.integers(0, 400))
def test_top_of_rows(seed, count, more):
    torch.manual_seed(seed)
    scores = torch.randint(50, [3, count + more]).float().log()  # with ties and −∞
    values, columns = top_of_rows(scores, count)
    assert torch.equal(values, scores.topk(count).values)
    assert torch.equal(scores.gather(1, columns), values)
    assert all(len(set(row)) == count for row in columns.tolist())


needs_triton = pytest.mark.skipif(sys.platform != "linux", reason="Triton is for Linux only")
INTERPRET = """
import torch
from kgcr.kernels import l1_triton
from kgcr.kernels.l1 import as_columns, check_backend, l1_scores, scores_by

check_backend(l1_triton, torch.device("cpu"))
torch.manual_seed(0)
for given in (1, 2, 3):
    inputs = [torch.randn(n, 34, requires_grad=True) for n in [35] * given + [67]]
    terms, upstream = [*inputs[:-1], None, None][:3], torch.randn(35, 67)
    ours = scores_by(l1_triton, *terms, as_columns(inputs[-1]))
    reference = l1_scores(*terms, as_columns(inputs[-1]))
    results = ([s, *torch.autograd.grad(s, inputs, upstream)] for s in (ours, reference))
    torch.testing.assert_close(*results, rtol=1e-4, atol=1e-4)
"""


@needs_triton
def test_triton_values_and_gradients_in_the_interpreter():
    # Triton reads this variable when a kernel is defined, hence the new process.
    environment = os.environ | {"TRITON_INTERPRET": "1"}
    done = subprocess.run([sys.executable, "-c", INTERPRET], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@needs_triton
@pytest.mark.parametrize("capability", [80, 86, 90])
@pytest.mark.parametrize("terms", [1, 2, 3])
def test_triton_kernels_compile(capability, terms, tmp_path, monkeypatch):
    import triton
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource

    from kgcr.kernels import l1_triton as kernels

    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    for kernel, tile in [
        (kernels.score_kernel, kernels.SCORE_TILE),
        (kernels.query_gradient_kernel, kernels.GRADIENT_TILE),
        (kernels.candidate_gradient_kernel, kernels.GRADIENT_TILE),
    ]:
        constants = tile | {"TERMS": terms}
        kinds = dict.fromkeys(["batch", "count", "dim", "span"], "i32")
        kinds |= dict.fromkeys(constants, "constexpr")
        signature = {name: kinds.get(name, "*fp32") for name in kernel.arg_names}
        source = ASTSource(kernel, signature, constants)
        compiled = triton.compile(source, GPUTarget("cuda", capability, 32), kernels.LAUNCH)
        assert f"sm_{capability}" in compiled.asm["ptx"]
        assert compiled.asm["cubin"]
