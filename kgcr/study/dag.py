"""What the Snakemake rules ask about jobs, kept here so that it can be imported and tested."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

from kgcr.settings.components import PACKAGE
from kgcr.study.config import Config
from kgcr.study.jobs import Job, Jobs
from kgcr.study.keys import digest
from kgcr.study.plan import RESULTS, Plan
from kgcr.study.runs import Run

# A job shorter than this shares a cluster allocation with others.
_SHORT_SECONDS = 300
# What CUDA's libraries take of the host's memory is a guess.
_CUDA_MB = 4000
_TARGET = re.compile(r"(?::job=|results/(?=.*/record.json$))(.+?)(?:/record.json)?$")
_RENDERER = ("report/[!.]*.*", "curves.py", "losses.py")


class Studies:
    """Every study of a config."""

    def __init__(self, values: Mapping[str, Any], command_line: Iterable[str]) -> None:
        # Rules must match a finished run if it is named as a target, or among the --target-jobs
        # of a pre-empted allocation that starts again. Snakemake reads both after the Snakefile.
        self.named = {name for argument in command_line for name in _TARGET.findall(argument)}
        self.config = Config.checked(dict(values))
        self.jobs = {name: Jobs(Plan(self.config, name)) for name in self.config.studies}
        self.names = list(self.jobs)
        self.default = self.config.study or self.names[0]

    def stage(self, rule: str, suffix: str) -> Stage:
        return Stage(self, rule, suffix)

    def as_json(self, study: str) -> str:
        """The config as Snakemake sees it, cut to one study, for commands that plan it again."""
        keys = {"studies": {study}, "seeds": True, "merge": True, "ignore_code": True}
        return self.config.model_dump_json(include=keys, exclude_unset=True)  # type: ignore[arg-type]

    def records(self, study: str, runs: Iterable[Run]) -> list[str]:
        return [str(file) for file in self.jobs[study].record_files(runs)]

    def winners(self, study: str) -> list[str]:
        jobs = self.jobs[study]
        return [str(jobs.store.winner(search)) for search in jobs.plan.searches]


def rendering_key(runs: Iterable[Run]) -> str:
    """Changes with the runs that an output shows, and with the code and text that show them."""
    return digest([_renderer(), [run.key for run in runs]])


@cache
def _renderer() -> str:
    files = sorted(file for pattern in _RENDERER for file in PACKAGE.glob(pattern))
    return digest([file.read_text("utf-8") for file in files])


class Stage:
    """The jobs of one rule, whose output is `results/{job}<suffix>`.

    The rule matches only those that are `unfinished`. To Snakemake a finished run is a plain file,
    so only its key can make it run again: not a file's time, an edited rule or a deleted top list.
    The methods are the rule's functions, and name their arguments as Snakemake requires.
    """

    def __init__(self, studies: Studies, rule: str, suffix: str) -> None:
        self._config = studies.config
        self._jobs: dict[str, Job] = {}
        self._stale: dict[str, int] = {}
        for study in studies.jobs.values():
            for file, job in study.all.items():
                name = file.as_posix().removeprefix(f"{RESULTS}/").removesuffix(suffix)
                if job.spec.job == rule and (file in study.unfinished or name in studies.named):
                    self._jobs[name] = job
                    if file in study.unfinished and file.exists():
                        self._stale[name] = file.stat().st_mtime_ns
        self.output = f"{RESULTS}/{{job}}{suffix}"
        self.log = f"{RESULTS}/{{job}}.log"
        self.unfinished = "|".join(map(re.escape, self._jobs)) or "(?!)"

    def inputs(self, wildcards: Any) -> list[str]:
        return [str(file) for file in self._jobs[wildcards.job].inputs]

    def spec(self, wildcards: Any) -> str:
        return self._jobs[wildcards.job].spec.model_dump_json(exclude_none=True)

    def replaces(self, wildcards: Any) -> int | None:
        """A param that is new for each stale output, which Snakemake might else take as done."""
        return self._stale.get(wildcards.job)

    def machine(self, wildcards: Any, threads: int, resources: Any) -> list[str]:
        """Flags for `kgcr job`. One that was granted a GPU must use it, or fail."""
        granted = resources.get("gpu") or "gpu" in resources.get("gres", "")
        config = self._config
        device = config.device or ("cuda" if granted else self._device(wildcards))
        every = config.checkpoint_every
        flags = [f"--device={device}", f"--threads={threads}", f"--checkpoint-every={every}"]
        switches = {"bfloat16": config.bfloat16, "cuda-graph": config.cuda_graph}
        return flags + [f"--no-{name}" for name, is_on in switches.items() if not is_on]

    def seconds(self, wildcards: Any) -> float:
        cost = self._jobs[wildcards.job].cost
        return cost.core_seconds if self._device(wildcards) == "cpu" else cost.gpu_seconds

    def runtime(self, wildcards: Any, attempt: int) -> int:
        """Minutes: three times the estimate, doubled for each retry."""
        minutes = 3 + ceil(3 * self.seconds(wildcards) / 60)
        return min(minutes * 2 ** (attempt - 1), self._config.max_minutes)

    def mem_mb(self, wildcards: Any, attempt: int) -> int:
        libraries = 0 if self._device(wildcards) == "cpu" else _CUDA_MB
        return (self._jobs[wildcards.job].cost.memory_mb + libraries) * attempt

    def group(self, wildcards: Any) -> str | None:
        """A job that failed last time goes alone, since a failure ends the whole allocation."""
        log = Path(self.log.format(job=wildcards.job))
        failed = log.exists() and b"error: " in log.read_bytes().lower()
        return "short" if self.seconds(wildcards) < _SHORT_SECONDS and not failed else None

    def _device(self, wildcards: Any) -> str:
        config, study = self._config, wildcards.job.partition("/")[0]
        return config.device or config.studies[study].device
