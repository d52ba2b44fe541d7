"""Time a training epoch and an evaluation, as ratios to the bare matrix products of their shape.

    python benchmarks/cpu.py [DATA] [--threads 1 2] [--steps N]

Each measurement sits beside its floor, so a change in the machine's load hits both.
"""

import argparse
import math
from functools import partial

import torch
from tabulate import tabulate
from timing import side_by_side

from kgcr.data import Graph, load_graph
from kgcr.kernels.product import inner_products
from kgcr.ranking import KnownAnswers, filtered_ranks, queries_per_chunk
from kgcr.runs.machine import processor, using
from kgcr.settings.components import BUILT_IN
from kgcr.settings.recipes import resolve
from kgcr.settings.schema import Machine
from kgcr.training.embedding import model_objective
from kgcr.training.loop import Stepper

CPU = torch.device("cpu")
DIM, BATCH, CANDIDATES = 200, 1024, 512
SHAPE = {"dim": DIM, "batch_size": BATCH, "negatives": CANDIDATES, "dropout": 0, "mask_known": True}
CELLS = [("complex", loss) for loss in BUILT_IN["loss"]]
CELLS += [(model, "crr") for model in BUILT_IN["model"] if model != "complex"]


def training_row(graph: Graph, model: str, loss: str, steps: int) -> list[object]:
    """Whole steps, from gathering rows to updating them, scaled to an epoch."""
    settings = resolve(graph.name, {"model": model, "loss": loss} | SHAPE)
    stepper = Stepper(model_objective(graph, settings, CPU), settings)
    batches = torch.randint(len(graph.train), (10 * steps, BATCH // 2))
    queries, candidates = (torch.randn(n, DIM, requires_grad=True) for n in (BATCH, CANDIDATES))
    grad, batch = torch.randn(BATCH, CANDIDATES), iter(batches)

    @torch.no_grad()
    def bare() -> object:
        return queries @ candidates.T, grad @ candidates, grad.T @ queries

    def ours_bare() -> object:
        return torch.autograd.grad(inner_products(queries, candidates), [queries, candidates], grad)

    times = side_by_side([lambda: stepper.step(next(batch)), bare, ours_bare], calls=steps)
    step, floor, own_floor = (t * math.ceil(2 * len(graph.train) / BATCH) for t in times)
    return [f"epoch: {model}, {loss}", step, floor, step / floor, step / own_floor]


def evaluation_row(graph: Graph, model: str) -> list[object]:
    """All of valid, both sides. The floor scores each query against each entity, and no more."""
    module = model_objective(graph, resolve(graph.name, {"model": model} | SHAPE), CPU).module
    known = KnownAnswers.of_all_splits(graph, CPU)
    chunk, entities = queries_per_chunk(known), torch.randn(len(graph.entities), DIM)
    queries = torch.randn(chunk, DIM)

    def evaluate() -> object:
        return filtered_ranks(module.scorer(), graph.valid, known)

    filtered_ranks(module.scorer(), graph.valid[:10], known)
    products = [partial(torch.mm, queries, entities.T), partial(inner_products, queries, entities)]
    [seconds] = side_by_side([evaluate], rounds=1, warm_up=False)
    floor, own_floor = (t * 2 * len(graph.valid) / chunk for t in side_by_side(products))
    return [f"evaluation: {model}", seconds, floor, seconds / floor, seconds / own_floor]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", default="fb15k-237")
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--steps", type=int, default=15, help="steps in each of five rounds")
    arguments = parser.parse_args()
    graph = load_graph(arguments.data)
    for threads in arguments.threads:
        with using(Machine(device="cpu", threads=threads)):
            rows = [training_row(graph, *cell, arguments.steps) for cell in CELLS]
            rows += [evaluation_row(graph, model) for model in BUILT_IN["model"]]
        print(f"\n{graph.name}, {processor(CPU)}, torch {torch.__version__}, threads: {threads}\n")
        headers = ["", "seconds", "floor", "× floor", "× our own products"]
        print(tabulate(rows, headers, "github", floatfmt=".2f"), flush=True)


if __name__ == "__main__":
    main()
