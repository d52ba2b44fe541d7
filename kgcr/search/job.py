"""Run a search's trials, and write its winner."""

import logging
import time
from collections.abc import Sequence

import yaml
from pydantic import TypeAdapter

from kgcr.data.graph import Graph
from kgcr.errors import KgcrError, NonFiniteError
from kgcr.search.climb import Climb
from kgcr.search.trials import Method, Proposal, Trial
from kgcr.settings.components import component
from kgcr.settings.schema import Machine, TrainSettings
from kgcr.study.space import as_settings, at_point, point_of
from kgcr.study.specs import SearchSpec
from kgcr.study.store import write_whole
from kgcr.training.embedding import fit_model
lazy from kgcr.search.tpe import TPE  # Optuna is slow to import

log = logging.getLogger(__name__)
_TRIALS = TypeAdapter(list[Trial])


class _Pruned(Exception):
    pass


def search(graph: Graph, spec: SearchSpec, machine: Machine) -> list[Trial]:
    """Run the trials that `spec.trials_file` lacks, and write the winner as a rules file.

    A trial depends only on the seed and the trials before it, so a search that was stopped ends
    as an uninterrupted one would.
    """
    method = _method(spec)
    file, own = spec.trials_file, Proposal(point_of(spec.settings, spec.space))
    trials = _TRIALS.validate_json(file.read_bytes())[: spec.trials] if file.exists() else []
    while len(trials) < spec.trials and (proposal := method.propose(trials) if trials else own):
        trials.append(_run_trial(graph, spec.settings, machine, proposal))
        write_whole(file, _TRIALS.dump_json(trials, indent=1))
        log.info("trial %d: %s", len(trials), _described(trials[-1]))
    write_whole(spec.out, _winning_rule(spec, method, trials).encode())
    return trials


def _method(spec: SearchSpec) -> Method:
    if spec.method == "climb":
        return Climb(spec)
    return TPE(spec)


def _run_trial(
    graph: Graph, settings: TrainSettings, machine: Machine, proposal: Proposal
) -> Trial:
    trial, settings = Trial(point=proposal.point), at_point(settings, proposal.point)

    def on_validation(epoch: int, mrr: float) -> None:
        trial.validations[epoch] = mrr
        if epoch < settings.epochs and proposal.is_hopeless(epoch, mrr):
            raise _Pruned

    started = time.perf_counter()
    try:
        fit_model(graph, settings, machine, on_validation=on_validation)
    except _Pruned:
        trial.state = "PRUNED"
    except NonFiniteError:
        trial.state = "FAIL"
    trial.seconds = time.perf_counter() - started
    return trial


def _described(trial: Trial) -> str:
    outcome = "diverged" if trial.state == "FAIL" else f"{trial.mrr:.4f}"
    pruned = " pruned" if trial.state == "PRUNED" else ""
    point = " ".join(f"{name}={value!r}" for name, value in trial.point.items())
    return f"{outcome + pruned:<13}  {point}".rstrip()


def _winning_rule(spec: SearchSpec, method: Method, trials: Sequence[Trial]) -> str:
    """The rule, under a comment that lists the trials behind it."""
    complete = [trial for trial in trials if trial.state == "COMPLETE"]
    if not complete:
        raise KgcrError(f"every trial diverged; see {spec.trials_file}, and lower the rates")
    best = method.winner(complete)
    rule = {
        "datasets": [spec.dataset_name],
        "models": [component("model", spec.settings.model).name],
        "losses": [component("loss", spec.settings.loss).name],
        "settings": as_settings(best.point),
    }
    seconds = sum(trial.seconds for trial in trials)
    title = f"valid MRR {best.mrr:.4f}, from {len(trials)} trials in {seconds:.0f} s"
    if edges := method.edges(best, trials):
        title += f"; at or past an edge of its range: {', '.join(edges)}"
    lines = [title, *(f"{'*' if trial is best else ' '} {_described(trial)}" for trial in trials)]
    comment = "".join(f"# {line}\n" for line in lines)
    return f"\n{comment}{yaml.safe_dump([rule], sort_keys=False, default_flow_style=None)}"
