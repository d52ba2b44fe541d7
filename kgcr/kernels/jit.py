"""Turn a loop over arrays into a compiled, cached function of CPU tensors."""

import inspect
import zlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numba
import numpy as np
import torch
from filelock import FileLock
from torch import Tensor

Array = Any  # inside a kernel: a NumPy view of the tensor that was passed, or None
Real = Any  # inside a kernel: a float32, which Python's `float` would widen
Loop = Callable[..., Any]

# NaN and infinity keep their meaning: ranking relies on both.
_FUSED = {"contract", "nsz"}
_REORDERED = _FUSED | {"reassoc", "arcp"}


def subroutine(*, reorder: bool = False, **options: Any) -> Any:
    """Compile a function that kernels call.

    `reorder` lets sums be regrouped into vector lanes, which changes their rounding.
    """
    return numba.njit(fastmath=_REORDERED if reorder else _FUSED, error_model="numpy", **options)


def cpu_kernel(*, reorder: bool = False, parallel: bool = True) -> Callable[[Loop], Loop]:
    """Compile a function that Python calls. Its `prange` runs on as many threads as torch uses."""

    def decorate(loop: Loop) -> Loop:
        compiled = cache(lambda: _cached_on_disk(loop, reorder, parallel))

        @wraps(loop)
        def call(*arguments: Any) -> Any:
            threads = torch.get_num_threads()
            numba.set_num_threads(min(threads, numba.config.NUMBA_NUM_THREADS))
            if torch.get_num_threads() != threads:
                torch.set_num_threads(threads)  # starting numba resets the OpenMP pool they share
            return compiled()(*[_array(a) if isinstance(a, Tensor) else a for a in arguments])

        return call

    return decorate


def _array(tensor: Tensor) -> Array:
    """NumPy has no bfloat16, so a kernel gets its bits, and uses `load` and `store`."""
    tensor = tensor.detach()
    return (tensor.view(torch.uint16) if tensor.dtype == torch.bfloat16 else tensor).numpy()


@subroutine(forceinline=True)
def load(row: Array, k: int) -> Real:
    if isinstance(row[k], np.uint16):
        return np.uint32(np.uint32(row[k]) << 16).view(np.float32)
    return row[k]


@subroutine(forceinline=True)
def store(row: Array, k: int, value: Real) -> None:
    if isinstance(row[k], np.uint16):
        row[k] = np.uint32(np.float32(value).view(np.uint32) + 0x8000) >> 16  # to the nearest
    else:
        row[k] = value


def _cached_on_disk(loop: Loop, reorder: bool, parallel: bool) -> Any:
    # Numba keys its cache by processor and watches the kernel's own file, but not the files of
    # the subroutines that it calls. Their checksum goes into the name, which names the cache.
    sources = [getattr(value, "py_func", subroutine) for value in loop.__globals__.values()]
    files = sorted({inspect.getfile(source) for source in sources})
    loop.__qualname__ += f"_{zlib.crc32(b''.join(Path(file).read_bytes() for file in files)):x}"
    compiled = subroutine(reorder=reorder, cache=True, parallel=parallel)(loop)
    # Numba numbers its cache files without a lock, so two jobs that compile different signatures
    # at once could each be handed the other's machine code.
    lock = FileLock(Path(compiled.stats.cache_path) / f"{loop.__name__}.lock")
    compiled.compile = lock(compiled.compile)
    return compiled
