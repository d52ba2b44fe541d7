"""Run folders that a release wrote must open in every later one. Never regenerate these."""

from pathlib import Path

import pytest

import kgcr
from kgcr.records import FORMAT

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
@pytest.mark.parametrize("kind", ["model", "attention", "evidence"])
def test_a_stored_run_ranks_as_it_did(format, kind):
    run = kgcr.load(STORED / f"format{format}" / kind, device="cpu")
    assert run.evaluate() == run.record.metrics
