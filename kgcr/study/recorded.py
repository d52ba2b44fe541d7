"""A recorded study: its runs' records and the config that planned them, small enough to commit."""

import json
import shutil
from typing import Any

from kgcr.errors import KgcrError
from kgcr.study.config import read_config
from kgcr.study.plan import RESULTS, Plan
from kgcr.study.store import Store, write_whole

_RECORDED, _CONFIG, _RECORDS = RESULTS / "recorded", "study.json", "records"


def record_study(plan: Plan, *, partial: bool = False) -> None:
    """Write a study to `results/recorded/<name>/`. Runs recorded there count, unless stale."""
    folder = _RECORDED / plan.name
    records, draft = folder / _RECORDS, folder / f"{_RECORDS}.draft"
    store = Store(plan, records)
    lacking = [run for run in plan.runs() if not store.holds(run)]
    if len(lacking) == len(plan.runs()) or not partial:
        store.records(lacking)  # names them, so that they cannot replace a whole study with gaps
    # Afresh: `load_recorded` could not tell an earlier code's record from its replacement.
    shutil.rmtree(draft, ignore_errors=True)
    store.pack(draft)
    shutil.rmtree(records, ignore_errors=True)
    draft.rename(records)
    config = {"studies": {plan.name: _frozen(plan)}}
    write_whole(folder / _CONFIG, json.dumps(config, indent=1).encode())


def load_recorded(name: str, seeds: int | None = None) -> Plan:
    """The plan of a recorded study. It reads no run folder, and outlives changes to the code."""
    folder = _RECORDED / name
    if not (folder / _CONFIG).exists():
        raise KgcrError(f"{folder} holds no recorded study; `kgcr record {name}` writes one")
    records = str(folder / _RECORDS)
    config = read_config(folder / _CONFIG, merge=records, ignore_code=True, seeds=seeds)
    return Plan(config, name, root=folder)


def _frozen(plan: Plan) -> dict[str, Any]:
    """The study with every setting spelt out, so that no default and no rules file bears on it."""
    study = plan.study.model_dump(mode="json", exclude_none=True)
    study |= {"seeds": plan.seeds, "hyperparameters": _rules(plan, "tuned")}
    if reranking := plan.study.reranking:
        study["reranking"] |= reranking.model_dump(include={"attention_on"}, exclude_unset=True)
        study["reranking"]["hyperparameters"] = _rules(plan, "original")
    return study


def _rules(plan: Plan, recipe: str) -> list[dict[str, Any]]:
    """A rule for each cell. A point of the ρ sweep counts as its tuned cell."""
    runs = (run for run in plan.runs() if (run.recipe == "original") == (recipe == "original"))
    cells = {(run.dataset.source, run.settings.model, run.settings.loss): run for run in runs}
    return [
        {
            "datasets": [run.dataset.name],
            "models": [run.model.name],
            "losses": [run.loss.name],
            "settings": plan.settings(*cell, recipe).model_dump(
                exclude={"model", "loss", "seed"}, exclude_none=True
            ),
        }
        for cell, run in cells.items()
    ]
