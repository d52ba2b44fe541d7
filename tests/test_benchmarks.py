"""The benchmarks run. What they measure is for people to read, never for a test to judge."""

import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cpu.py --small", "## growth"),
        ("gpu.py --device cpu --small", "69 of 69 checks"),
    ],
)
def test_a_benchmark_runs_on_the_demo_graph(command, expected, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    script, *arguments = command.split()
    done = subprocess.run([sys.executable, BENCHMARKS / script, *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert expected in done.stdout.decode()
