"""The workflow's own files, as the start of a user's study folder."""

import shutil
from pathlib import Path

from kgcr.errors import KgcrError
from kgcr.settings.components import PACKAGE

_ENTRIES = ("Snakefile", "config.yaml", "workflow", "envs")
# A wheel carries them inside the package; in a checkout they lie beside it.
_SOURCE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parent


def write_workflow(folder: Path) -> None:
    taken = [name for name in (*_ENTRIES, "slurm") if (folder / name).exists()]
    if taken:
        raise KgcrError(f"{folder} already holds {taken[0]}; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name in _ENTRIES:
        copy = shutil.copytree if (_SOURCE / name).is_dir() else shutil.copyfile
        copy(_SOURCE / name, folder / name)
    (folder / "slurm").symlink_to("workflow/profiles/slurm")
