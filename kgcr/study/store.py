"""A study's finished runs: in its run folders, or in packs of records merged from elsewhere.

A pack is xz-compressed JSON Lines: the list of its keys, then one record for each.
"""

import json
import lzma
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from kgcr.errors import KgcrError
from kgcr.records import Record, parse_record, read_record
from kgcr.study.keys import digest, without_code
from kgcr.study.plan import Plan
from kgcr.study.runs import Run

PACKS = "*.jsonl.xz"


class Store:
    """Finds the record of a planned run, by its key."""

    def __init__(self, plan: Plan) -> None:
        merge = plan.config.merge
        self._packs = sorted(plan.root.glob(f"merged/{PACKS}"))
        if merge is not None:
            if not (packs := sorted(Path(merge).glob(PACKS))):
                raise KgcrError(f"merge: {merge} holds no packs ({PACKS})")
            self._packs += packs
        self._ignore_code = plan.config.ignore_code
        self._unpacked: dict[Path, dict[str, str]] = {}

    def in_folder(self, run: Run) -> bool:
        try:
            key = json.loads(run.record_file.read_bytes())["key"]
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return False
        return self._same(key, run)

    def in_pack(self, run: Run) -> bool:
        return self._identity(run.key) in self._packed

    def record(self, run: Run) -> Record:
        """The run's record, or an error that says why there is none."""
        if self.in_pack(run) and not self.in_folder(run):
            pack, key = self._packed[self._identity(run.key)]
            if pack not in self._unpacked:
                keys, *records = _lines(pack)
                self._unpacked[pack] = dict(zip(json.loads(keys), records, strict=True))
            return parse_record(self._unpacked[pack][key], str(pack))
        record = read_record(run.path)
        if not self._same(record.key, run):
            raise KgcrError(
                f"{run.path} is stale: it was made from other data, settings or code "
                "(snakemake --forcerun train rerank redoes the stale runs, and no others)"
            )
        return record

    def records(self, runs: Iterable[Run]) -> dict[Run, Record]:
        """Every run's record, or one error that names each run that is missing or stale."""
        found, problems = {}, []
        for run in runs:
            try:
                found[run] = self.record(run)
            except KgcrError as error:
                problems.append(str(error))
        if problems:
            raise KgcrError("\n  ".join([f"{len(problems)} runs cannot be used:", *problems]))
        return found

    def pack(self, runs: Iterable[Run], folder: Path) -> tuple[Path | None, int]:
        """Add one pack to `folder`, of the finished runs that its packs do not hold yet."""
        held = {key for pack in folder.glob(PACKS) for key in _keys(pack)}
        finished = (self.record(run) for run in runs if self.in_pack(run) or self.in_folder(run))
        records = {record.key: record for record in finished if record.key not in held}
        if not records:
            return None, 0
        lines = [json.dumps(list(records)), *(r.model_dump_json() for r in records.values())]
        # Named by content, so that packs from several machines can share a folder.
        pack = folder / PACKS.replace("*", f"records-{digest(lines)[:8]}")
        folder.mkdir(parents=True, exist_ok=True)
        partial = pack.with_suffix(".partial")
        partial.write_bytes(lzma.compress("\n".join(lines).encode()))
        return partial.replace(pack), len(records)

    @cached_property
    def _packed(self) -> dict[str, tuple[Path, str]]:
        return {self._identity(key): (pack, key) for pack in self._packs for key in _keys(pack)}

    def _identity(self, key: str) -> str:
        return without_code(key) if self._ignore_code else key

    def _same(self, key: str | None, run: Run) -> bool:
        return key is not None and self._identity(key) == self._identity(run.key)


def _keys(pack: Path) -> list[str]:
    return [key for first in islice(_lines(pack), 1) for key in json.loads(first)]


def _lines(pack: Path) -> Iterator[str]:
    try:
        with lzma.open(pack, "rt", encoding="utf-8") as lines:
            yield from lines
    except (lzma.LZMAError, EOFError) as error:
        raise KgcrError(f"{pack} is damaged: {error}") from None
