"""The few operations that deserve more than ordinary PyTorch. Each takes tensors on any device."""

from torch import Tensor


def wants_cpu_kernel(rows: Tensor) -> bool:
    """Loading the first kernel takes half a second, which a single query never earns back."""
    return rows.is_cpu and len(rows) > 1
