"""A benchmark's local copy: found or downloaded, and always checked."""

import logging
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path
lazy from filelock import FileLock

from kgcr.data.catalogue import CATALOGUE
from kgcr.data.files import read_folder
from kgcr.data.graph import Graph
from kgcr.errors import KgcrError
lazy from kgcr.data.download import download_splits

log = logging.getLogger(__name__)


def load_benchmark(name: str) -> Graph:
    folder = benchmark_folder(name)
    try:
        return _read_checked(folder, name)
    except KgcrError as error:
        raise KgcrError(
            f"{error}. Remove {folder} to have {name} downloaded, or give that path to use it as "
            "a graph of your own"
        ) from None


def benchmark_folder(name: str) -> Path:
    """`$KGCR_DATA/<name>` if it exists, else a folder in the user's cache, filled on first use."""
    root = os.environ.get("KGCR_DATA")
    if root and (provided := Path(root, name).expanduser()).is_dir():
        return provided
    cached = user_cache_path("kgcr") / name
    if not cached.is_dir():
        cached.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(cached.with_name(f".{name}.lock")):
            if not cached.is_dir():  # else a parallel job fetched it while this one waited
                _fetch(name, cached)
    return cached


def _fetch(name: str, target: Path) -> None:
    """Try each mirror. `target` appears whole and checked, or not at all."""
    failures = []
    for url in CATALOGUE[name].mirrors:
        log.warning("downloading %s from %s", name, url)
        with TemporaryDirectory(prefix=f".{name}.", dir=target.parent) as scratch:
            try:
                folder = download_splits(url, Path(scratch))
                _read_checked(folder, name)
            except KgcrError as error:
                failures.append(f"  {url}: {error}\n")
            else:
                folder.rename(target)
                return
    raise KgcrError(
        f"cannot download {name}:\n{''.join(failures)}Put its train.txt, valid.txt and test.txt in "
        f"$KGCR_DATA/{name}/ (KGCR_DATA is {os.environ.get('KGCR_DATA') or 'not set'}) or {target}"
    )


def _read_checked(folder: Path, name: str) -> Graph:
    graph, expected = read_folder(folder, name), CATALOGUE[name]
    if graph.fingerprint != expected.fingerprint:
        counts = zip(expected.size._fields, graph.size, expected.size, strict=True)
        wrong = [f"{kind} {ours:,}, not {right:,}" for kind, ours, right in counts if ours != right]
        difference = "; ".join(wrong) or "the counts are right, but not the content"
        raise KgcrError(f"the files are not the published {name} ({difference})")
    return graph
