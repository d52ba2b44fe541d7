"""The `kgcr` command. Its commands import lazily, so `--help` is quick."""

import atexit
import gc
import io
import logging
import os
import sys

import typer

from kgcr.cli import graphs, report, runs, study
from kgcr.errors import KgcrError

app = typer.Typer(
    help="Knowledge graph completion with the CRR loss and re-ranking.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (runs, graphs, study, report):
    app.add_typer(commands.app)

# Torch reads these as it loads. Neither changes a result.
_TORCH_ENVIRONMENT = {
    # Idle OpenMP threads spin 300,000 times before they sleep. Two jobs that share cores then take
    # tens of times as long; this many spins still bridge the gaps within a step.
    "GOMP_SPINCOUNT": "2000",
    # Scores over a million entities are too large for malloc to keep, and are mapped afresh for
    # every chunk. With small pages the faults take longer than the products.
    "THP_MEM_ALLOC_ENABLE": "1",
}


def main() -> None:
    for name, value in _TORCH_ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    # Importing torch makes a million objects that live to the end. Searching them for cycles,
    # again and again and once more at exit, takes longer than answering a query.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("kgcr").setLevel(logging.INFO)
    try:
        app()
    except (KgcrError, OSError) as error:
        sys.exit(f"error: {error}")
