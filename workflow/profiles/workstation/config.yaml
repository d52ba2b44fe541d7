# snakemake --profile workflow/profiles/workstation. docs/cluster.md explains it.

# Jobs at once: the number of GPUs, or a multiple of it to let jobs share them.
resources: {gpu: 1}

set-resources:
  train: &gpu_job {gpu: 1}
  search: *gpu_job
  top_lists: *gpu_job
  rerank: *gpu_job
cores: all
rerun-incomplete: true
keep-going: true
