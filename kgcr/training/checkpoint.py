"""The state of an unfinished run, from which it resumes."""

import logging
import time
from pathlib import Path

from pydantic import TypeAdapter
from safetensors import safe_open
from torch import Tensor

from kgcr.records import Epoch
from kgcr.runs.files import write_tensors

State = dict[str, dict[str, Tensor]]  # live tensors, by owner and name
_HISTORY = TypeAdapter(list[Epoch])
log = logging.getLogger(__name__)


class Checkpoint:
    """One file, replaced atomically. `identity` names all that decides the weights."""

    def __init__(self, file: Path, identity: str, every_seconds: float) -> None:
        self._file, self._identity, self._every_seconds = file, identity, every_seconds
        self._saved_at = time.monotonic()

    def restore(self, state: State) -> list[Epoch]:
        """Copy the saved values into `state` and return the epochs done, if they are this run's."""
        if not self._file.exists():
            return []
        with safe_open(self._file, "pt") as saved:
            if saved.metadata()["identity"] != self._identity:
                log.info("starting afresh: the checkpoint is from other settings, data or code")
                return []
            for name, tensor in _flat(state).items():
                tensor.copy_(saved.get_tensor(name))
            history = _HISTORY.validate_json(saved.metadata()["history"])
        log.info("resuming after epoch %d", len(history))
        return history

    def save_if_due(self, state: State, history: list[Epoch]) -> None:
        if time.monotonic() - self._saved_at >= self._every_seconds:
            metadata = {"identity": self._identity, "history": _HISTORY.dump_json(history).decode()}
            write_tensors(self._file, _flat(state), metadata)
            self._saved_at = time.monotonic()


def _flat(state: State) -> dict[str, Tensor]:
    return {f"{owner}/{name}": t for owner, named in state.items() for name, t in named.items()}
