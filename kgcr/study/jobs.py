"""A study's jobs: what each reads, makes and keeps, and which are yet to run."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tabulate import tabulate

from kgcr.settings.schema import AttentionSettings
from kgcr.study import costs
from kgcr.study.datasets import Dataset
from kgcr.study.plan import RESULTS, Plan
from kgcr.study.runs import Run, Search
from kgcr.study.specs import Base, RerankSpec, SearchSpec, Spec, TopListsSpec, TrainSpec
from kgcr.study.store import Store

WEIGHTS = "weights.safetensors"
# Lists of this length serve every N of the paper's sweep.
_SHARED_TOP = 20


@dataclass(frozen=True)
class Job:
    spec: Spec
    inputs: list[Path]
    cost: costs.Cost
    disk_bytes: int = 0


class Jobs:
    """A study's jobs, by the file that marks each as done."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.store = plan, Store(plan)
        runs = plan.runs()
        self._in_folder = {run.path for run in runs if self.store.in_folder(run)}
        # For each base: the folder and the key of every re-ranked run that is made here from it.
        self._readers: defaultdict[Path, dict[Path, str]] = defaultdict(dict)
        for run in runs:
            if run.base and not self._merged(run):
                self._readers[run.base.path][run.path] = run.key

        self.all = {search.result: _search_job(search) for search in plan.searches}
        self.unfinished = {s.result for s in plan.searches if not self.store.winner(s).exists()}
        for run in runs:
            job = self._rerank_job(run, run.base) if run.base else self._train_job(run)
            self.all[run.record_file] = job
            if not self._is_finished(run, with_weights=plan.config.keep_weights):
                self.unfinished.add(run.record_file)
                base = None if self._merged(run) else run.base
                if base and not self._is_finished(base, with_weights=True):
                    self.unfinished.add(base.record_file)

    def record_files(self, runs: Iterable[Run]) -> list[Path]:
        """What to ask Snakemake for. A run whose record was merged is left out, so never made."""
        return [run.record_file for run in runs if not self._merged(run)]

    def needed_for(self, files: Iterable[Path]) -> dict[Path, Job]:
        """The unfinished jobs behind some files."""
        needed = {file: self.all[file] for file in files if file in self.unfinished}
        inputs = [file for job in needed.values() for file in job.inputs]
        return self.needed_for(inputs) | needed if inputs else needed

    def _merged(self, run: Run) -> bool:
        return run.path not in self._in_folder and self.store.in_pack(run)

    def _is_finished(self, run: Run, with_weights: bool) -> bool:
        return run.path in self._in_folder and (not with_weights or (run.path / WEIGHTS).exists())

    def _keeps_weights(self, run: Run) -> bool:
        """For good: the first seed of each cell outside the sweeps does."""
        plan, evidence = self.plan, self.plan.study.evidence
        usual = (None, plan.attention(run), evidence and evidence.settings)
        first = run.seed == 0 and run.recipe in ("tuned", "original") and run.rerank in usual
        return first or plan.config.keep_weights

    def _train_job(self, run: Run) -> Job:
        keep = self._keeps_weights(run)
        winner = self.store.winner(run.search) if run.search else None
        spec = TrainSpec(
            out=run.path,
            key=run.key,
            keep_weights=keep or run.path in self._readers,
            data=run.dataset.source,
            settings=run.settings,
            winner=winner,
            rho=run.rho,
            per_tau=run.per_tau,
        )
        inputs = [*_fetched(run.dataset), *([winner] if winner else [])]
        return Job(spec, inputs, costs.run_cost(run), costs.disk_bytes(run, keep))

    def _rerank_job(self, run: Run, base: Run) -> Job:
        assert run.rerank
        keep, inputs, top_lists = self._keeps_weights(run), [base.record_file], None
        reads = Base(
            folder=base.path,
            code=[] if base.model.built_in else [base.model.file],
            readers=self._readers.get(base.path, {}),
            keeps_weights=self._keeps_weights(base),
        )
        if isinstance(run.rerank, AttentionSettings):
            top, hide = max(run.rerank.top, _SHARED_TOP), run.rerank.hide_known
            # With the base's key in its name, a list left by a failed job cannot be stale.
            name = f"{base.key}-top{top}{'-unknown' if hide else ''}.safetensors"
            top_lists = self.plan.root / "top" / name
            lists = TopListsSpec(out=top_lists, base=reads, top=top, hide_known=hide)
            self.all[top_lists] = Job(lists, [base.record_file], costs.top_lists_cost(base))
            self.unfinished.add(top_lists)  # temporary, and made only when a job asks for it
            inputs.append(top_lists)
        spec = RerankSpec(
            out=run.path,
            key=run.key,
            keep_weights=keep,
            base=reads,
            settings=run.rerank,
            top_lists=top_lists,
        )
        return Job(spec, inputs, costs.run_cost(run), costs.disk_bytes(run, keep))


def _search_job(search: Search) -> Job:
    spec = SearchSpec(
        out=search.result,
        trials_file=search.result.with_name(f"{search.key}.trials.json"),
        data=search.dataset.source,
        dataset_name=search.dataset.name,
        settings=search.settings,
        space=search.space,
        method=search.method,
        trials=search.trials,
        seed=search.seed,
    )
    return Job(spec, _fetched(search.dataset), costs.search_cost(search))


def _fetched(dataset: Dataset) -> list[Path]:
    """The mark that a benchmark is on this machine's disk, for nodes that are offline."""
    return [] if dataset.benchmark in (None, "demo") else [RESULTS / f".{dataset.name}.fetched"]


def summary(jobs: Iterable[Job]) -> str:
    """A table of job counts and estimates, by rule."""
    jobs = list(jobs)
    rules = {job.spec.job: None for job in jobs}
    by_rule = {str(rule): [job for job in jobs if job.spec.job == rule] for rule in rules}
    rows = [
        [
            rule,
            len(some),
            sum(job.cost.core_seconds for job in some) / 3600,
            sum(job.cost.gpu_seconds for job in some) / 3600,
            sum(job.disk_bytes for job in some) / 1e9,
        ]
        for rule, some in (by_rule | {"total": jobs}).items()
    ]
    table = tabulate(rows, ["", "jobs", "core-hours", "or GPU-hours", "disk, GB"], floatfmt=",.2f")
    return f"{table}\n\nEstimates, without early stopping. The speed of a GPU is assumed."
