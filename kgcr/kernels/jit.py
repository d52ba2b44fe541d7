"""Turn a loop over arrays into a compiled, cached function of CPU tensors."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import numba
import torch
from filelock import FileLock

# NaN and infinity keep their meaning: ranking relies on both.
_FUSED = {"contract", "nsz"}
_REORDERED = _FUSED | {"reassoc", "arcp"}


def cpu_kernel(*, reorder: bool = False) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Compile a function that fills its output arguments, on as many threads as torch uses.

    `reorder` lets sums be regrouped into vector lanes, which changes their rounding.
    """

    def decorate(loop: Callable[..., None]) -> Callable[..., None]:
        flags = _REORDERED if reorder else _FUSED
        compiled: Any = numba.njit(cache=True, parallel=True, fastmath=flags, error_model="numpy")(
            loop
        )
        # Numba numbers its cache files without a lock, so two jobs that compile different
        # signatures at once could each be handed the other's machine code.
        lock = FileLock(Path(compiled.stats.cache_path) / "compile.lock")
        compiled.compile = lock(compiled.compile)

        @wraps(loop)
        def call(*arguments: Any) -> None:
            threads = torch.get_num_threads()
            numba.set_num_threads(min(threads, numba.config.NUMBA_NUM_THREADS))  # type: ignore[attr-defined]
            if torch.get_num_threads() != threads:
                torch.set_num_threads(threads)  # starting numba resets the OpenMP pool they share
            compiled(*(a.detach().numpy() if isinstance(a, torch.Tensor) else a for a in arguments))

        return call

    return decorate
