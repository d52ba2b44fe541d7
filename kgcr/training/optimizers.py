"""Adagrad and Adam that touch only the rows in use."""

from collections import defaultdict

import torch
from torch import Tensor, nn

from kgcr.kernels.rows import Moments, RowState

_MOMENTS = {
    "adagrad": Moments(momentum=0.0, kept=1.0, added=1.0, epsilon=1e-10),
    "adam": Moments(momentum=0.9, kept=0.999, added=0.001, epsilon=1e-8),
}


class Optimizer:
    """Matches `torch.optim.Adagrad` and `torch.optim.SparseAdam`.

    Read a table through `rows`; any parameter that is used whole is updated whole.
    """

    def __init__(self, module: nn.Module, name: str, lr: float) -> None:
        self._moments = _MOMENTS[name]
        self._states = {
            parameter: RowState(_as_table(parameter.detach()), self._moments)
            for parameter in module.parameters()
            if parameter.requires_grad
        }
        self._gathered: dict[Tensor, list[tuple[Tensor, Tensor]]] = defaultdict(list)
        # Tensors, so that a captured CUDA graph sees them change.
        device = next(iter(self._states)).device
        self.lr = torch.tensor(lr, dtype=torch.float64, device=device)
        self._steps = torch.zeros_like(self.lr)

    def rows(self, table: Tensor, ids: Tensor) -> Tensor:
        """`table[ids]`, as a tensor whose gradient the next `step` applies to those rows."""
        rows = table.detach().index_select(0, ids)
        if table.requires_grad:
            self._gathered[table].append((ids, rows.requires_grad_()))
        return rows

    def step(self) -> None:
        rate = self._rate()
        for parameter, state in self._states.items():
            gathered = self._gathered.pop(parameter, [])
            uses = [(ids, rows.grad) for ids, rows in gathered if rows.grad is not None]
            if parameter.grad is not None:
                every_row = torch.arange(len(state.table), device=parameter.device)
                uses.append((every_row, _as_table(parameter.grad)))
                parameter.grad = None
            if uses:
                ids, grads = (_joined(parts) for parts in zip(*uses, strict=True))
                state.step(ids, grads, rate)

    def _rate(self) -> Tensor:
        momentum, kept, *_ = self._moments
        if not momentum:
            return self.lr
        steps = self._steps.add_(1)
        return self.lr * (1 - kept**steps).sqrt() / (1 - momentum**steps)  # Adam's bias correction

    def tensors(self) -> dict[str, Tensor]:
        """The live state, to be saved or copied into."""
        found = {"steps": self._steps}
        for number, state in enumerate(self._states.values()):
            found[f"second.{number}"] = state.second
            if state.first is not None:
                found[f"first.{number}"] = state.first
        return found


def _as_table(tensor: Tensor) -> Tensor:
    return tensor.flatten(1) if tensor.ndim > 1 else tensor.view(1, -1)


def _joined(parts: tuple[Tensor, ...]) -> Tensor:
    return torch.cat(parts) if len(parts) > 1 else parts[0].contiguous()
