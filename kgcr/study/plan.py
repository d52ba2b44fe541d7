"""From a study's config to the runs of each of its experiments."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Any

from kgcr.errors import KgcrError, unknown
from kgcr.settings.components import component
from kgcr.settings.recipes import Rule, read_rules, resolve
from kgcr.settings.schema import FAMILIES, AttentionSettings, RerankSettings, TrainSettings
from kgcr.study.checks import check_study
from kgcr.study.config import Config, Evidence, Experiment, read_config
from kgcr.study.datasets import find_dataset
from kgcr.study.runs import Run, Search, with_rho
from kgcr.study.space import space_for

RESULTS = Path("results")
_CRR_PAPER, _RERANKING_PAPER = ("table2", "table3", "rho"), ("table4", "table5", "table6", "top")
EXPERIMENTS = (*_CRR_PAPER, *_RERANKING_PAPER, "evidence", "ablation")


class Plan:
    """Every run of one study. Making a plan checks the study, and writes nothing."""

    def __init__(self, config: Config, name: str, root: Path | None = None) -> None:
        if name not in config.studies:
            raise KgcrError(unknown("study", name, config.studies))
        self.config, self.name, self.root = config, name, root or RESULTS / name
        self.study = config.studies[name]
        self.seeds = config.seeds or self.study.seeds
        # Each is read or resolved once for a plan, however many runs use it.
        self._dataset, self._rules = cache(find_dataset), cache(self._read_rules)
        self.settings, self._search = cache(self._resolve), cache(self._plan_search)
        try:
            self._experiments = {
                experiment: list(runs) for experiment, runs in self._plan_experiments().items()
            }
            every = [run for runs in self._experiments.values() for run in runs]
            check_study(self.study, every, self.searches)
        except KgcrError as error:
            raise KgcrError(f"study {name}: {error}") from None

    def runs(self, *experiments: str) -> list[Run]:
        """The runs of some EXPERIMENTS, or of all, once each and in the config's order."""
        chosen = (run for name in experiments or EXPERIMENTS for run in self._experiments[name])
        return list({run.path: run for run in chosen}.values())

    @cached_property
    def searches(self) -> list[Search]:
        """One search for each cell that has tuned runs."""
        tuned = (run for run in self.runs() if run.recipe != "original")
        cells = {(r.dataset.source, r.settings.model, r.settings.loss): None for r in tuned}
        return [self._search(*cell) for cell in cells]

    def _plan_experiments(self) -> dict[str, Iterable[Run]]:
        study, reranking = self.study, self.study.reranking
        planned: dict[str, Iterable[Run]] = dict.fromkeys(EXPERIMENTS, ())
        planned["table2"] = self._tuned(study.datasets, study.models, study.losses)
        planned["table3"] = self._tuned(study.datasets, study.table3, ["crr", "crr-no-transform"])
        planned["rho"] = self._rho_sweep()
        if study.evidence:
            planned["evidence"] = self._evidence(study.evidence)
            planned["ablation"] = self._ablation(study.evidence)
        if reranking:
            planned["table4"] = self._reranked(reranking.table4, reranking.bases, [{}])
            planned["table5"] = self._reranked(study.datasets, reranking.bases, [{}])
            for experiment, setting in (("table6", "heads"), ("top", "top")):
                if sweep := getattr(reranking, setting):
                    points = [{setting: value} for value in sweep.values]
                    planned[experiment] = self._reranked(
                        self._datasets(sweep), sweep.models, points
                    )
        return planned

    def _datasets(self, experiment: Experiment) -> list[str]:
        return self.study.datasets if experiment.datasets is None else experiment.datasets

    def _tuned(
        self, sources: Iterable[str], models: Iterable[str], losses: Iterable[str]
    ) -> Iterator[Run]:
        for cell in product(sources, models, losses):
            search = self._search(*cell) if self.study.search.before_training else None
            yield from self._over_seeds(*cell, "tuned", search)

    def _rho_sweep(self) -> Iterator[Run]:
        if not (sweep := self.study.rho):
            return
        unit = "tau" if sweep.per_tau else ""
        for tuned in self._tuned(self._datasets(sweep), sweep.models, ["crr"]):
            for rho in sweep.values:
                settings = with_rho(tuned.settings, rho, sweep.per_tau)
                is_tuned = settings == tuned.settings and not tuned.search
                recipe = "tuned" if is_tuned else f"rho{rho:g}{unit}".replace("+", "")
                yield replace(
                    tuned, settings=settings, recipe=recipe, rho=rho, per_tau=sweep.per_tau
                )

    def _reranked(
        self, sources: Iterable[str], models: Iterable[str], points: Sequence[dict[str, int]]
    ) -> Iterator[Run]:
        """Each `original` base, followed by its re-ranked run for each of the `points`."""
        losses = self.study.reranking.bases if self.study.reranking else {}
        for source, model in product(sources, models):
            if model not in losses:
                raise KgcrError(f"reranking: {unknown('base', model, losses)}")
            for base in self._over_seeds(source, model, losses[model], "original"):
                yield base
                for point in points:
                    yield _rerank(base, self.attention(base).model_copy(update=point))

    def _evidence(self, evidence: Evidence) -> Iterator[Run]:
        for base in self._tuned(self._datasets(evidence), evidence.models, ["crr"]):
            yield from (base, _rerank(base, self.attention(base)), _rerank(base, evidence.settings))

    def _ablation(self, evidence: Evidence) -> Iterator[Run]:
        full = evidence.settings
        for base in self._tuned(evidence.ablation, evidence.models, ["crr"]):
            if base.seed < (evidence.ablation_seeds or self.seeds):
                yield from (base, _rerank(base, full))
                for without in ((*full.without, f) for f in FAMILIES if f not in full.without):
                    yield _rerank(base, full.model_copy(update={"without": without}))

    def attention(self, base: Run) -> AttentionSettings:
        """The attention re-ranker's settings outside the sweeps."""
        if not (reranking := self.study.reranking):
            return AttentionSettings.checked({})
        here = reranking.attention_on.get(base.dataset.name)
        changes = here.model_dump(exclude_unset=True) if here else {}
        return reranking.attention.model_copy(update=changes)

    def _over_seeds(
        self, source: str, model: str, loss: str, recipe: str, search: Search | None = None
    ) -> Iterator[Run]:
        settings = self.settings(source, model, loss, recipe)
        for seed in range(self.seeds):
            seeded = settings.model_copy(update={"seed": seed})
            yield Run(self.root, self._dataset(source), seeded, recipe, search)

    def _resolve(self, source: str, model: str, loss: str, recipe: str) -> TrainSettings:
        dataset = self._dataset(source)
        density = dataset.size.density
        names = component("model", model).name, component("loss", loss).name
        # Matched here, since `resolve` knows a dataset's name only if it is a benchmark's.
        matching = [
            rule for rule in self._rules(recipe) if rule.matches(dataset.name, density, *names)
        ]
        rules = [rule.model_copy(update={"datasets": None, "density": None}) for rule in matching]
        chosen = {"model": model, "loss": loss}
        if recipe == "original":  # it takes nothing that was fitted to the graph
            return resolve(None, chosen, rules)
        return resolve(dataset.benchmark, chosen, rules, density)

    def _read_rules(self, recipe: str) -> list[Rule]:
        section = (recipe == "original" and self.study.reranking) or self.study
        of_trials = self.study.search.hyperparameters if recipe == "trial" else []
        return [
            rule
            for entry in (*section.hyperparameters, *of_trials)
            for rule in (read_rules(Path(entry)) if isinstance(entry, str) else [entry])
        ]

    def _plan_search(self, source: str, model: str, loss: str) -> Search:
        dataset, search = self._dataset(source), self.study.search
        settings = self.settings(source, model, loss, "trial")
        space = space_for(search.space, dataset, settings)
        return Search(
            self.root, dataset, settings, space, search.method, search.trials, search.seed
        )


def load_plan(study: str, config: Path = Path("config.yaml"), **overrides: Any) -> Plan:
    """Plan a study of a config file; `overrides` replace top-level keys such as `seeds`."""
    return Plan(read_config(config, **overrides), study)


def _rerank(base: Run, settings: RerankSettings) -> Run:
    return replace(base, base=base, rerank=settings.model_copy(update={"seed": base.seed}))
