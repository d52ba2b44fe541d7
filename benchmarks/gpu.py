"""Check the GPU against the CPU, time it beside plain PyTorch, and project the paper study.

    python benchmarks/gpu.py

It needs neither Snakemake nor the datasets: timings use random graphs of the benchmarks' sizes.
The exit status is 1 if any check fails. `--device cpu --small` exercises this script itself.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np
import torch
from baseline import MODELS, Plain, floor
from tabulate import tabulate
from timing import side_by_side

import kgcr
from kgcr.data import Graph, load_graph, size
from kgcr.rerank.attention.network import AttentionReranker
from kgcr.rerank.attention.objective import AttentionObjective
from kgcr.runs.folder import StoredRun
from kgcr.runs.machine import processor, using
from kgcr.settings.components import BUILT_IN
from kgcr.settings.recipes import resolve
from kgcr.settings.schema import (
    RERANKERS,
    AttentionSettings,
    LoopSettings,
    Machine,
    Negatives,
    TrainSettings,
)
from kgcr.study import load_plan
from kgcr.training.embedding import model_objective
from kgcr.training.loop import Objective, Stepper

CPU = torch.device("cpu")
Check = tuple[str, float, float]  # what was compared, how far apart it was, and how far it may be
Shape = tuple[int, Negatives, int]  # a step's queries, candidates and reals
SHAPES: list[Shape] = [(1024, 512, 200), (200, "all", 200), (200, "all", 1000)]


def step_checks(device: torch.device) -> Iterator[Check]:
    """Steps with nothing random in them, enough to pass from warm-up to a replayed CUDA graph."""
    graph, batches = load_graph("demo"), torch.arange(8 * 37).view(8, 37)
    exact = {"dim": 28, "negatives": "all", "dropout": 0, "init_scale": 0.1, "lr": 0.01}
    for number, (model, loss) in enumerate(product(BUILT_IN["model"], BUILT_IN["loss"])):
        varied = {"reciprocal": number % 2 == 0, "optimizer": "adam" if number % 3 else "adagrad"}
        settings = resolve(None, {"model": model, "loss": loss} | exact | varied)
        moves = []
        for where in (CPU, device):
            objective = model_objective(graph, settings, where)
            stepper, before = Stepper(objective, settings), _flat_weights(objective)
            for name, state in stepper.optimizer.tensors().items():
                # From zero, an adaptive step turns rounding in a tiny gradient into a whole step.
                if name.startswith("second"):
                    state.fill_(1e-4)
            for batch in batches:
                stepper.step(batch.to(where))
            moves.append(_flat_weights(objective) - before)
        # Rounding can still put a gap on the other side of a kink, hence the norm.
        yield f"{model}, {loss}", float((moves[0] - moves[1]).norm() / moves[0].norm()), 0.01


def _flat_weights(objective: Objective) -> torch.Tensor:
    return torch.cat(
        [weights.detach().flatten() for weights in objective.module.parameters()]
    ).cpu()


def run_checks(device: torch.device, models: list[str]) -> Iterator[Check]:
    """Whole runs, with sampling: as good as on the CPU, and ranked alike when opened there."""
    with tempfile.TemporaryDirectory() as folder:
        for name in [*models, *RERANKERS]:
            if name in RERANKERS:
                make = partial(kgcr.train_reranker, Path(folder, f"{models[0]}-0"), method=name)
            else:
                make = partial(kgcr.train, "demo", model=name, dim=32, negatives=64)
            outs = [Path(folder, f"{name}-{number}") for number in range(2)]
            on_cpu, on_device = (
                make(out, device=str(where), epochs=10, batch_size=128).record.metric("mrr")
                for out, where in zip(outs, (CPU, device), strict=True)
            )
            reopened = kgcr.load(outs[1], device="cpu").evaluate()["test"]["mrr"]
            yield f"{name}: MRR, trained on each", abs(on_cpu - on_device), 0.08
            yield f"{name}: MRR, opened on the CPU", abs(reopened - on_device), 0.002


@cache
def random_graph(name: str) -> Graph:
    entities, relations, *splits = size(name)
    draw = partial(np.random.default_rng(0).integers, [entities, relations, entities])
    labels = [""] * entities, [""] * relations
    return Graph(name, *labels, *(np.unique(draw(size=(n, 3)), axis=0) for n in splits))


def timing_rows(
    name: str, shapes: list[Shape], device: torch.device, at_least: float
) -> Iterator[list[object]]:
    graph = random_graph(name)
    for model, (batch, negatives, dim) in product(MODELS, shapes):
        shape = {"dim": dim, "batch_size": batch, "negatives": negatives, "dropout": 0}
        settings = resolve(None, {"model": model} | shape)
        objective = model_objective(graph, settings, device)
        plain = Plain(graph, settings, device).step
        examples = torch.randint(len(graph.train), [batch // 2], device=device)
        steps = [partial(step, examples) for step in (Stepper(objective, settings).step, plain)]
        count = len(graph.entities) if negatives == "all" else negatives
        ours, theirs, bare = side_by_side([*steps, floor(batch, count, dim, device)], at_least)
        yield [model, batch, negatives, dim, 1000 * ours, ours / bare, theirs / ours]


def projected_hours(study: str, device: torch.device, at_least: float) -> float:
    """Of the study's training and attention steps, if every run used all its epochs.

    The search, validation and the evidence re-ranker are left out; searched sizes are the first
    trial's. Runs that differ only in their loss, rates or seed share one timing.
    """
    plan = load_plan(study, Path(__file__).parents[1] / "config.yaml")
    shape = {"model", "dim", "batch_size", "negatives", "reciprocal", "optimizer", "top", "heads"}
    epochs: Counter[str] = Counter()
    examples = {}
    for run in plan.runs():
        if run.rerank is None or isinstance(run.rerank, AttentionSettings):
            parts = [part.model_dump(include=shape) for part in (run.settings, run.rerank) if part]
            kind = repr([run.dataset.name, parts])
            epochs[kind] += (run.rerank or run.settings).epochs
            examples[kind] = random_graph(run.dataset.name), run.settings, run.rerank
    seconds = (n * _epoch_seconds(*examples[kind], device, at_least) for kind, n in epochs.items())
    return sum(seconds) / 3600


def _epoch_seconds(
    graph: Graph,
    settings: TrainSettings,
    attention: AttentionSettings | None,
    device: torch.device,
    at_least: float,
) -> float:
    of_model = model_objective(graph, settings, device)
    objective: Objective = of_model
    loop: LoopSettings = attention or settings
    steps = len(graph.train) / of_model.examples_per_step
    if attention:
        few = Graph(
            "", graph.entities, graph.relations, graph.train[:4096], graph.valid, graph.test
        )
        base = StoredRun(Path(), None, few, of_model.module.requires_grad_(False))  # type: ignore[arg-type]
        reranker = AttentionReranker(base, attention).to(device)
        objective = AttentionObjective(reranker, "tail", attention)
        steps = 2 * len(graph.train) / attention.batch_size  # at most: queries repeat
    examples = torch.randint(objective.examples, [objective.examples_per_step], device=device)
    [seconds] = side_by_side([partial(Stepper(objective, loop).step, examples)], at_least, 1)
    return seconds * steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--small", action="store_true", help="the demo graph and the demo study")
    arguments = parser.parse_args()
    small, at_least = arguments.small, 0 if arguments.small else 0.05
    with using(Machine(device=arguments.device)) as device:
        print(f"{processor(device)}, torch {torch.__version__}")
        models = ["complex"] if small else list(BUILT_IN["model"])
        checks = [*step_checks(device), *run_checks(device, models)]
        failed = [check for check in checks if not check[1] <= check[2]]
        print(f"{len(checks) - len(failed)} of {len(checks)} checks against the CPU hold")
        for what, apart, allowed in failed:
            print(f"  {what}: {apart:.3g} apart, {allowed} allowed")

        name, shapes = ("demo", SHAPES[:2]) if small else ("fb15k-237", SHAPES)
        rows = list(timing_rows(name, shapes, device, at_least))
        headers = ["model", "queries", "candidates", "reals", "ms", "× floor", "plain PyTorch ×"]
        print(f"\n{tabulate(rows, headers, 'github', floatfmt='.2f')}\n", flush=True)

        study = "demo" if small else "paper"
        if device.type == "cuda":
            torch.cuda.reset_peak_memory_stats()
        print(
            f"{study} study: at most {projected_hours(study, device, at_least):.3g} hours of steps"
        )
        if device.type == "cuda":
            print(f"its largest step: {torch.cuda.max_memory_allocated() / 1e9:.1f} GB")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    try:
        main()
    except kgcr.KgcrError as error:
        sys.exit(f"error: {error}")
