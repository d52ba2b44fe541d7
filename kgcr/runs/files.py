"""Write a run so that it is either whole or absent, whatever stops the job."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from safetensors import SafetensorError
from safetensors.torch import save_file
from torch import Tensor

from kgcr.errors import KgcrError
from kgcr.records import RECORD_FILE

RUN_FILES = (
    RECORD_FILE,
    "metrics.json",
    "history.csv",
    "weights.safetensors",
    "reranker.safetensors",
    "graph.safetensors",
    "labels.json",
    "ranks.csv",
)


def write_tensors(
    file: Path, tensors: Mapping[str, Tensor], metadata: dict[str, str] | None = None
) -> None:
    """Replace `file` only once the new content is on the disk."""
    draft = file.with_name(f"{file.name}.draft")
    try:
        save_file({name: t.detach().contiguous() for name, t in tensors.items()}, draft, metadata)
        shutil.copymode(file.parent, draft)  # safetensors would keep it private to its owner
        draft.chmod(draft.stat().st_mode & 0o666)
        _flush(draft)
        draft.replace(file)
    except (SafetensorError, OSError) as error:
        draft.unlink(missing_ok=True)
        raise KgcrError(f"cannot write {file}: {error}") from None


def _flush(file: Path) -> None:
    with file.open("rb+") as stream:
        os.fsync(stream.fileno())


class Destination:
    """Where a run will stand, and the hidden folder beside it in which the run is made."""

    def __init__(self, out: Path, overwrite: bool) -> None:
        self.out, self._overwrite = out.resolve(), overwrite
        self.scratch = self.out.with_name(f".{self.out.name}.partial")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Be the run's only writer. The lock dies with the process, so it is never stale."""
        self._refuse_to_lose_files()
        self.scratch.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.scratch / "lock").acquire(blocking=False)
        except Timeout:
            raise KgcrError(f"another process is writing {self.out}") from None
        finished = False
        with lock:
            try:
                self._refuse_to_lose_files()  # a writer may have finished since the first look
                yield
                finished = True
            finally:
                if finished or not any(self.scratch.glob("checkpoint*")):
                    shutil.rmtree(self.scratch, ignore_errors=True)

    @contextmanager
    def staged(self) -> Iterator[Path]:
        """Yield a folder to write into; its files then replace the run's, the record last."""
        stage = self.scratch / "stage"
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        yield stage
        for file in stage.iterdir():
            _flush(file)
        if not self.out.exists():
            stage.rename(self.out)
            return
        # Only KGCR's own files are replaced: users keep notes and plots in a run's folder. A
        # folder without its record counts as unfinished, and the checkpoint is still here.
        for name in RUN_FILES:
            (self.out / name).unlink(missing_ok=True)
        for file in sorted(stage.iterdir(), key=lambda file: file.name == RECORD_FILE):
            file.rename(self.out / file.name)

    def _refuse_to_lose_files(self) -> None:
        if self.out.is_file():
            raise KgcrError(f"{self.out} is a file; a run needs a folder")
        taken = [name for name in RUN_FILES if (self.out / name).exists()]
        if taken and not self._overwrite:
            raise KgcrError(
                f"{self.out} already holds {taken[0]}; choose another folder, or pass --overwrite"
            )
