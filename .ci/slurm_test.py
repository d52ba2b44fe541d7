"""The Slurm profile on a real Slurm. `.ci/slurm` starts one and runs this."""

import re
import subprocess
import time
from pathlib import Path

import pytest

CONFIG = """
checkpoint_every: 0
studies:
  small:
    seeds: 1
    datasets: [demo]
    models: [distmult]
    losses: [crr, ce]
    hyperparameters:
      - settings: {dim: 16, epochs: 60, patience: 60, batch_size: 256, negatives: 32}
    reranking:
      bases: {distmult: margin}
      hyperparameters: [{settings: {dim: 16, epochs: 1}}]
      attention: {epochs: 1}
"""
RUNS = [Path("results/small/runs/demo/distmult", loss, "tuned/seed0") for loss in ("crr", "ce")]
TABLES = ["results/small/table2.md", "results/small/table5.md"]
QUICK_POLLS = ["--slurm-init-seconds-before-status-checks=1", "--seconds-between-status-checks=1"]
ON_SLURM = ["snakemake", *TABLES, "--profile", "slurm", *QUICK_POLLS]


def study_folder(folder: Path) -> Path:
    subprocess.run(["kgcr", "init", folder], check=True)
    (folder / "config.yaml").write_text(CONFIG)
    return folder


def allocations(folder: Path) -> list[dict[str, str]]:
    """The fields of each Slurm job that was submitted from `folder`."""
    jobs = subprocess.check_output(["scontrol", "show", "jobs", "--oneliner"], text=True)
    ours = [line for line in jobs.splitlines() if f"WorkDir={folder}" in line]
    return [dict(re.findall(r"(\w+)=(\S+)", line)) for line in ours]


def test_a_killed_job_resumes_to_the_same_weights(tmp_path):
    cluster, local = study_folder(tmp_path / "on slurm"), study_folder(tmp_path / "local")
    # The GPUs are dummies, so the jobs ask for one and then train on the CPU.
    workflow = subprocess.Popen([*ON_SLURM, "--config", "device=cpu"], cwd=cluster)
    while not (
        (finished := [run for run in RUNS if (cluster / run / ".record.json").exists()])
        and any(cluster.glob("results/**/tuned/.seed0.partial/checkpoint*.safetensors"))
    ):
        assert workflow.poll() is None, "the workflow ended before a job could be killed"
        time.sleep(0.05)
    subprocess.run(["scancel", allocations(cluster)[0]["JobId"]], check=True)
    subprocess.run(["snakemake", TABLES[0], "--cores=1", "--quiet=all"], cwd=local, check=True)
    assert workflow.wait() == 0

    assert all((cluster / table).exists() for table in TABLES)
    for run in RUNS:
        log = (cluster / run).with_suffix(".log").read_text()
        assert ("was finished already" if run in finished else "resuming after epoch") in log
        weights = run / "weights.safetensors"
        assert (cluster / weights).read_bytes() == (local / weights).read_bytes()

    # All jobs shared one GPU in one allocation, and the tables needed none.
    killed, retried = allocations(cluster)
    assert (killed["JobState"], retried["JobState"]) == ("CANCELLED", "COMPLETED")
    for job in (killed, retried):
        assert (job["TresPerJob"], job["NumCPUs"]) == ("gres:gpu:1", "1")
        assert "TresPerNode" not in job
    assert retried["TimeLimit"] > killed["TimeLimit"]
    assert retried["MinMemoryNode"] != killed["MinMemoryNode"]


def test_a_site_that_takes_gres_and_a_node_without_cuda(tmp_path):
    if pytest.importorskip("torch").cuda.is_available():
        pytest.skip("this machine has CUDA")
    folder = study_folder(tmp_path / "gres")
    profile = folder / "slurm/config.yaml"
    profile.write_text(profile.read_text().replace("    gpu: 1 ", "    gres: gpu:1 "))

    assert subprocess.run([*ON_SLURM, "--retries=0"], cwd=folder).returncode != 0

    (job,) = allocations(folder)
    assert (job["TresPerNode"], job["NumCPUs"]) == ("gres:gpu:1", "1")
    assert "TresPerJob" not in job
    logs = [log.read_text() for log in folder.glob("results/**/seed0.log")]
    assert any("finds 0 CUDA devices" in log for log in logs)
    assert not list(folder.glob("results/**/record.json"))
