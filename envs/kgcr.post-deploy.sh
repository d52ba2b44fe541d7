#!/usr/bin/env bash
# Snakemake runs this in the new conda environment. KGCR is linked in rather than installed, so
# jobs run the very code that their keys were computed from, wherever that was installed from.
set -euo pipefail

site=$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
"$KGCR_PYTHON" - "$site" <<'PYTHON'
import sys
from importlib.metadata import files
from pathlib import Path

from kgcr.settings.components import PACKAGE

metadata = next(file for file in files("kgcr") if file.name == "METADATA")
for folder in (PACKAGE, Path(metadata.locate()).parent):
    Path(sys.argv[1], folder.name).symlink_to(folder.resolve())
PYTHON
cat > "$CONDA_PREFIX/bin/kgcr" <<'SCRIPT'
#!/bin/sh
exec python -P -m kgcr "$@"
SCRIPT
chmod +x "$CONDA_PREFIX/bin/kgcr"
