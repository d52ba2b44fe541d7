"""Turn a loop over arrays into a compiled, cached function of CPU tensors."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import numba
import torch
from filelock import FileLock

Array = Any  # inside a kernel: a NumPy view of the tensor that was passed, or None
Loop = Callable[..., None]

# NaN and infinity keep their meaning: ranking relies on both.
_FUSED = {"contract", "nsz"}
_REORDERED = _FUSED | {"reassoc", "arcp"}


def subroutine(*, reorder: bool = False, **options: Any) -> Any:
    """Compile a function that kernels call.

    `reorder` lets sums be regrouped into vector lanes, which changes their rounding.
    """
    return numba.njit(fastmath=_REORDERED if reorder else _FUSED, error_model="numpy", **options)


def cpu_kernel(*, reorder: bool = False) -> Callable[[Loop], Loop]:
    """Compile a function that fills its output arguments, on as many threads as torch uses."""

    def decorate(loop: Loop) -> Loop:
        compiled = subroutine(reorder=reorder, cache=True, parallel=True)(loop)
        # Numba numbers its cache files without a lock, so two jobs that compile different
        # signatures at once could each be handed the other's machine code.
        lock = FileLock(Path(compiled.stats.cache_path) / "compile.lock")
        compiled.compile = lock(compiled.compile)

        @wraps(loop)
        def call(*arguments: Any) -> None:
            threads = torch.get_num_threads()
            numba.set_num_threads(min(threads, numba.config.NUMBA_NUM_THREADS))
            if torch.get_num_threads() != threads:
                torch.set_num_threads(threads)  # starting numba resets the OpenMP pool they share
            compiled(*(a.detach().numpy() if isinstance(a, torch.Tensor) else a for a in arguments))

        return call

    return decorate
