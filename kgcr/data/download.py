"""Fetching three split files from one mirror."""

import gzip
import io
import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import IO, TYPE_CHECKING

import pooch
from requests import RequestException

from kgcr.data import limits
from kgcr.data.graph import SPLITS
from kgcr.errors import KgcrError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_TIMEOUT_SECONDS = 30  # of silence, not of the whole transfer


def download_splits(url: str, scratch: Path) -> Path:
    """Return a new folder in `scratch` with train.txt, valid.txt and test.txt."""
    folder = scratch / "splits"
    folder.mkdir()
    files = {split: folder / f"{split}.txt" for split in SPLITS}
    if "{split}" in url:
        for split, file in files.items():
            _download(url.format(split=split), file)
        return folder
    archive = scratch / "archive"
    _download(url, archive)
    try:
        (_unzip if url.endswith(".zip") else _untar)(archive, files)
    except (gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error) as error:
        raise KgcrError(f"not a whole archive ({error})") from None
    return folder


class _CappedFile(io.BufferedWriter):
    """A new file that refuses to outgrow the download limit."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path, "w"))

    def write(self, data: ReadableBuffer) -> int:
        written = super().write(data)
        limits.check("the download", self.tell(), limits.DOWNLOAD_BYTES, "bytes")
        return written


def _download(url: str, path: Path) -> None:
    download = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS, chunk_size=1 << 16)
    try:
        with _CappedFile(path) as file:
            download(url, file, None)
    except RequestException as error:
        if error.response is not None:
            raise KgcrError(f"the server answered {error.response.status_code}") from None
        raise KgcrError(f"the connection failed ({type(error).__name__})") from None


# Members are copied to names of our own, so no path or link in an archive reaches the disk.
def _unzip(archive: Path, files: dict[str, Path]) -> None:
    with zipfile.ZipFile(archive) as members:
        for split, file in files.items():
            _copy(members.open(_member(members.namelist(), split)), file)


def _untar(archive: Path, files: dict[str, Path]) -> None:
    # Expanded first, so that the limit also covers members that are only skipped.
    expanded = archive.with_suffix(".tar")
    _copy(gzip.GzipFile(archive), expanded)
    with tarfile.open(expanded, "r:") as members:
        names = [member.name for member in members if member.isfile()]
        for split, file in files.items():
            source = members.extractfile(_member(names, split))
            assert source is not None
            _copy(source, file)


def _member(names: Iterable[str], split: str) -> str:
    for name in names:
        if re.fullmatch(rf"(.*/)?(\w[^/]*-)?{split}\.txt", name):
            return name
    raise KgcrError(f"the archive has no {split}.txt")


def _copy(source: IO[bytes] | gzip.GzipFile, path: Path) -> None:
    with source, _CappedFile(path) as file:
        shutil.copyfileobj(source, file)
