"""Studies: the validated config, the plan of jobs, and their records. No torch, no Snakemake."""

from kgcr.study.config import Config, Study, read_config
from kgcr.study.datasets import Dataset
from kgcr.study.plan import EXPERIMENTS, Plan, load_plan
from kgcr.study.runs import Run, Search
from kgcr.study.store import Store

__all__ = [
    "EXPERIMENTS",
    "Config",
    "Dataset",
    "Plan",
    "Run",
    "Search",
    "Store",
    "Study",
    "load_plan",
    "read_config",
]
