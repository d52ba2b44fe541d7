"""Time KGCR on a CPU, beside floors and rivals measured in the same run.

    python benchmarks/cpu.py [SECTION ...] [--no-bfloat16] [--small]

docs/performance.md explains the columns. `--small` only exercises this script.
"""

import argparse
import logging
from collections.abc import Callable, Iterable
from functools import partial

import race
import steps
import tasks
import torch
from tabulate import tabulate
from timing import Row

from kgcr.runs.machine import processor, uses_bfloat16
from kgcr.settings.schema import Machine


def sections(machine: Machine, small: bool) -> dict[str, Callable[[], Iterable[Row]]]:
    usual, at_least = ("demo", 0) if small else ("fb15k-237", 0.15)
    graphs = ["skewed-tiny"] if small else ["umls", usual, "fb15k", "skewed-10x"]
    grown = ["skewed-tiny"] if small else ["skewed-1x", "skewed-10x", "skewed-1m"]
    dims = [8] if small else [64, 200, 500]
    targets = {"complex": 0.1} if small else race.PAPERS_MRR
    return {
        "models": partial(steps.every_model_and_loss, usual, machine, at_least),
        "shapes": partial(steps.every_shape, usual, dims, machine, at_least),
        "graphs": partial(steps.every_graph, graphs, machine, at_least),
        "race": partial(race.race, usual, targets, machine),
        "tasks": partial(tasks.every_task, graphs, reranked=graphs[:2]),
        "workflow": partial(tasks.workflow, usual),
        "growth": partial(tasks.growth, grown),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help="by default all")
    parser.add_argument("--bfloat16", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--small", action="store_true")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    machine = Machine(device="cpu", threads=torch.get_num_threads(), bfloat16=arguments.bfloat16)
    available = sections(machine, arguments.small)
    if unknown := set(arguments.sections) - available.keys():
        parser.error(f"no section {', '.join(unknown)}; choose from {', '.join(available)}")
    precision = "bfloat16" if uses_bfloat16(machine, steps.CPU) else "float32"
    print(
        f"{processor(steps.CPU)}, {machine.threads} threads, {precision}, torch {torch.__version__}"
    )
    for name in arguments.sections or available:
        table = tabulate(list(available[name]()), "keys", "github", floatfmt=".3g")
        print(f"\n## {name}\n\n{table}", flush=True)


if __name__ == "__main__":
    main()
