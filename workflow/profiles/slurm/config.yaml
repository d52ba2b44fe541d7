# snakemake --profile slurm. docs/cluster.md explains it.

# ---- Your site -------------------------------------------------------------------------------
set-resources:
  train: &gpu_job
    gpu: 1                 # sbatch --gpus=1. Where a site wants --gres, put instead  gres: gpu:1
    # slurm_partition: gpu
    # slurm_account: my-project
  search: *gpu_job
  top_lists: *gpu_job
  rerank: *gpu_job
jobs: 20                   # allocations queued or running at once
# ----------------------------------------------------------------------------------------------

executor: slurm
# Under sacct the plugin waits for ever on a cancelled job.
slurm-status-command: squeue
slurm-requeue: true
latency-wait: 60
# A job that is killed, timed out or pre-empted resumes from its checkpoint, with higher limits.
retries: 3
rerun-incomplete: true
keep-going: true
# Short jobs share an allocation and run in turn.
group-components: {short: 8}
resources: {slot: 1}
scheduler: greedy
