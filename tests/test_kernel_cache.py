"""Jobs share one cache of compiled kernels, whatever their processors."""

import json
import os
import subprocess
import sys

import pytest

JOB = """
import json, sys, torch
from numba.core import event
from kgcr.kernels.curves import curve_sums

scores = torch.arange(-50, 50).view(1, -1).div(8).to(getattr(torch, sys.argv[1]))
with event.install_recorder("numba:compile") as compilations:
    total = curve_sums("softplus", scores, torch.zeros(1), 1.0, torch.ones(100)).item()
expected = torch.nn.functional.softplus(scores.float()).sum().item()
print(json.dumps([total / expected, bool(compilations.buffer)]))
"""
# "generic" is the oldest processor of this architecture: on x86-64 it has no AVX at all.
KINDS = [
    ("float32", {}),
    ("bfloat16", {}),
    ("float32", {"NUMBA_CPU_NAME": "generic"}),
]


def start_together(cache):
    """Whether each kind of job compiled anything."""
    shared = os.environ | {"NUMBA_CACHE_DIR": str(cache), "OMP_NUM_THREADS": "1"}
    jobs = [
        subprocess.Popen(
            [sys.executable, "-c", JOB, dtype], env=shared | own, stdout=subprocess.PIPE
        )
        for dtype, own in KINDS
    ]
    ratios, compiled = zip(*(json.loads(job.communicate()[0]) for job in jobs), strict=True)
    assert ratios == pytest.approx([1] * len(KINDS), rel=1e-5)
    return compiled


def test_each_processor_and_signature_compiles_once_and_gets_its_own_code(tmp_path):
    assert all(start_together(tmp_path))
    assert len(list(tmp_path.rglob("*.nbc"))) == len(KINDS)
    assert not any(start_together(tmp_path))
