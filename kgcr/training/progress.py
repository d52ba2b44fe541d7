"""Show training as it goes: a bar on a terminal, and a plain line for each epoch in a log."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

lazy from rich.console import Console
lazy from rich.progress import Progress

from kgcr.records import Epoch

log = logging.getLogger(__name__)


def _describe(epoch: Epoch, network: str | None) -> str:
    name = f"{network}: " if network else ""
    valid = "" if epoch.valid_mrr is None else f"  valid MRR {epoch.valid_mrr:.4f}"
    return f"{name}epoch {epoch.epoch}  loss {epoch.loss:.4f}  {epoch.seconds:.1f} s{valid}"


@contextmanager
def watching(
    epochs: int, network: str | None
) -> Iterator[tuple[Callable[[float], None], Callable[[Epoch], None]]]:
    """Yield the training loop's `on_step` and `on_epoch`."""
    if not sys.stderr.isatty():
        yield (lambda _: None), (lambda epoch: log.info("%s", _describe(epoch, network)))
        return

    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("epoch 1", total=epochs)
        yield (
            lambda done: bar.update(task, completed=done),
            lambda epoch: bar.update(task, description=_describe(epoch, network)),
        )
