"""The device and the threads that a job runs on, and what it cost there."""

import ctypes
import platform
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib.metadata import version
from pathlib import Path

import psutil
import torch

from kgcr.errors import KgcrError
from kgcr.records import Compute
from kgcr.settings.schema import Machine

_CGROUP_LIMIT = Path("/sys/fs/cgroup/memory.max")


@contextmanager
def using(machine: Machine) -> Iterator[torch.device]:
    """Take the machine's device and threads, with products in full float32."""
    device, threads = find_device(machine.device), torch.get_num_threads()
    precision = torch.backends.cuda.matmul.fp32_precision
    torch.set_num_threads(machine.threads or threads)
    torch.backends.cuda.matmul.fp32_precision = "ieee"
    # A saturated sigmoid yields denormal gradients, which are too small to move a weight and
    # can double the time of a step.
    torch.set_flush_denormal(True)
    _keep_freed_memory()
    try:
        with torch.cuda.device(device) if device.type == "cuda" else nullcontext():
            yield device
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
        torch.backends.cuda.matmul.fp32_precision = precision


@cache
def _keep_freed_memory() -> None:
    """By default glibc returns a step's arrays to the system, and the next step faults every page
    in again, which can take longer than the arithmetic. See mallopt(3)."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold, libc = -1, -3, ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 32 << 20)  # the most that it takes
        libc.mallopt(trim_threshold, 256 << 20)


def find_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    kind, _, index = name.partition(":")
    if name == "cpu":
        return torch.device(name)
    if kind != "cuda" or not (index or "0").isdecimal():
        raise KgcrError(f"unknown device {name!r}; choose auto, cpu, cuda or cuda:N")
    if int(index or 0) >= torch.cuda.device_count():
        found = torch.cuda.device_count()
        raise KgcrError(f"device {name} was asked for, but torch finds {found} CUDA devices")
    return torch.device("cuda", int(index or 0))


def uses_bfloat16(machine: Machine, device: torch.device) -> bool:
    """Without instructions for it, bfloat16 is slower than float32."""
    native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return machine.bfloat16 and device.type == "cpu" and native


def require_memory(needed_bytes: int, device: torch.device) -> None:
    """Refuse a job that the device could not hold even if it were idle."""
    if device.type == "cuda":
        limit = torch.cuda.get_device_properties(device).total_memory
    else:
        container = _CGROUP_LIMIT.read_text().strip() if _CGROUP_LIMIT.exists() else ""
        limits = [psutil.virtual_memory().total, resource.getrlimit(resource.RLIMIT_AS)[0]]
        limit = min(n for n in [*limits, int(container) if container.isdecimal() else 0] if n > 0)
    if needed_bytes > limit:
        raise KgcrError(
            f"this job needs about {needed_bytes / 1e9:,.1f} GB, and {device} has "
            f"{limit / 1e9:,.1f} GB; lower dim, batch_size or negatives"
        )


def compute_used(machine: Machine, device: torch.device, started: float) -> Compute:
    """The cost of the job since `started`, a reading of `time.perf_counter`."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Compute(
        device=device.type,
        processor=processor(device),
        threads=torch.get_num_threads(),
        bfloat16=uses_bfloat16(machine, device),
        seconds=round(time.perf_counter() - started, 2),
        peak_memory_mb=peak >> (20 if sys.platform == "darwin" else 10),
    )


def processor(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return str(torch.cpu.get_capabilities().get("cpu_name") or platform.machine())


def versions() -> dict[str, str]:
    packages = {name: version(name) for name in ("kgcr", "torch", "numba", "numpy")}
    return {"python": platform.python_version()} | packages
