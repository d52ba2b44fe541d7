"""The matrix product behind the dot and L2 comparators."""

from typing import Any

import torch
from torch import Tensor

# torch.mm calls MKL, which leaves half of an AMD core's vector units idle. oneDNN ships in the
# same wheel and picks its kernel by instruction set, whoever made the processor.
_HAS_ONEDNN = torch.backends.mkldnn.is_available() and (
    torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
)
# Below this many multiplications, building a oneDNN primitive costs more than it saves.
_SMALL_PRODUCT = 1 << 21


def inner_products(left: Tensor, right: Tensor) -> Tensor:
    """`left @ right.T` for (m, dim) and (n, dim), with gradients."""
    large = left.numel() * len(right) >= _SMALL_PRODUCT
    float32 = left.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    if _HAS_ONEDNN and large and left.is_cpu and float32:
        return _OneDnnProduct.apply(left, right)
    return left @ right.T


def _linear(left: Tensor, right: Tensor) -> Tensor:
    if not right.T.is_contiguous():
        right = right.contiguous()  # other strides fall back to a reference loop
    return torch.ops.mkldnn._linear_pointwise(left, right, None, "none", [], "")


class _OneDnnProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, left: Tensor, right: Tensor) -> Tensor:
        ctx.save_for_backward(left, right)
        return _linear(left, right)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, Tensor | None]:
        left, right = ctx.saved_tensors
        needs_left, needs_right = ctx.needs_input_grad
        grad = grad.contiguous()
        # A transposed first operand is copied, so the large `grad` never is one.
        return (
            _linear(grad, right.T) if needs_left else None,
            _linear(left.T, grad.T).T if needs_right else None,
        )


class Linear(torch.nn.Linear):
    """`torch.nn.Linear` on `inner_products`."""

    def forward(self, input: Tensor) -> Tensor:
        product = inner_products(input.flatten(end_dim=-2), self.weight)
        if self.bias is not None:
            product = product + self.bias.to(product.dtype)
        return product.unflatten(0, input.shape[:-1])
