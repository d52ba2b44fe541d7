"""KGCR: train, re-rank and report the studies of config.yaml.

snakemake --cores all demo                    a whole study
snakemake --cores all results/cpu/table2.md   one table, and only its jobs
snakemake --profile slurm                     the default study, on a cluster
"""

from snakemake.utils import min_version

min_version("9.27")


configfile: "config.yaml"


include: "workflow/rules/common.smk"


rule all:
    """Everything in the default study."""
    input:
        rendered(studies.default),


include: "workflow/rules/training.smk"
include: "workflow/rules/reranking.smk"
include: "workflow/rules/report.smk"
