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
# A longer job is stopped and resumes, since few partitions allow more than a day.
_MOST_MINUTES = 24 * 60
# What CUDA's libraries take of the host's memory is a guess.
_CUDA_MB = 4000
_RENDERER = ("report/[!.]*.*", "curves.py", "losses.py")


class Studies:
    """Every study of a config."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.config = Config.checked(dict(values))
        self.jobs = {name: Jobs(Plan(self.config, name)) for name in self.config.studies}
        self.names = list(self.jobs)
        self.default = self.config.study or self.names[0]

    def stage(self, rule: str, suffix: str) -> "Stage":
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
        # Finished jobs too: a pre-empted allocation starts again with all of its jobs.
        self._jobs: dict[str, tuple[Path, Job]] = {}
        unfinished = []
        for study in studies.jobs.values():
            for file, job in study.all.items():
                if job.spec.job == rule:
                    name = file.as_posix().removeprefix(f"{RESULTS}/").removesuffix(suffix)
                    self._jobs[name] = file, job
                    if file in study.unfinished:
                        unfinished.append(name)
        self.output = f"{RESULTS}/{{job}}{suffix}"
        self.log = f"{RESULTS}/{{job}}.log"
        self.unfinished = "|".join(map(re.escape, unfinished)) or "(?!)"

    def inputs(self, wildcards: Any) -> list[str]:
        return [str(file) for file in self._job(wildcards).inputs]

    def spec(self, wildcards: Any) -> str:
        return self._job(wildcards).spec.model_dump_json(exclude_none=True)

    def replaces(self, wildcards: Any) -> int | None:
        """A param that differs whenever an output is there, which Snakemake would take as done."""
        file: Path = self._jobs[wildcards.job][0]
        return file.stat().st_mtime_ns if file.exists() else None

    def machine(self, wildcards: Any, threads: int, resources: Any) -> list[str]:
        """Flags for `kgcr job`. One that was granted a GPU must use it, or fail."""
        granted = resources.get("gpu") or "gpu" in resources.get("gres", "")
        config = self._config
        device = config.device or ("cuda" if granted else self._device(wildcards))
        every = config.checkpoint_every
        return [f"--device={device}", f"--threads={threads}", f"--checkpoint-every={every}"]

    def seconds(self, wildcards: Any) -> float:
        cost = self._job(wildcards).cost
        return cost.core_seconds if self._device(wildcards) == "cpu" else cost.gpu_seconds

    def runtime(self, wildcards: Any, attempt: int) -> int:
        """Minutes: three times the estimate, doubled for each retry."""
        minutes = 3 + ceil(3 * self.seconds(wildcards) / 60)
        return min(minutes * 2 ** (attempt - 1), _MOST_MINUTES)

    def mem_mb(self, wildcards: Any, attempt: int) -> int:
        libraries = 0 if self._device(wildcards) == "cpu" else _CUDA_MB
        return (self._job(wildcards).cost.memory_mb + libraries) * attempt

    def group(self, wildcards: Any) -> str | None:
        return "short" if self.seconds(wildcards) < _SHORT_SECONDS else None

    def _job(self, wildcards: Any) -> Job:
        return self._jobs[wildcards.job][1]

    def _device(self, wildcards: Any) -> str:
        config, study = self._config, wildcards.job.partition("/")[0]
        return config.device or config.studies[study].device
