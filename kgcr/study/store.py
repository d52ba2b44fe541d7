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
from kgcr.study.runs import Run, Search

PACKS = "*.jsonl.xz"
_WINNERS = "winners"


class Store:
    """Finds the record of a planned run, by its key."""

    def __init__(self, plan: Plan, *more_packs: Path) -> None:
        self._plan, self._merged_folders = plan, [plan.root / "merged", *more_packs]
        if (merge := plan.config.merge) is not None:
            if not any(Path(merge).glob(PACKS)):
                raise KgcrError(f"merge: {merge} holds no packs ({PACKS})")
            self._merged_folders.append(Path(merge))
        self._unpacked: dict[Path, dict[str, str]] = {}

    def in_folder(self, run: Run) -> bool:
        try:
            key = json.loads(run.record_file.read_bytes())["key"]
        except FileNotFoundError, ValueError, KeyError, TypeError:
            return False
        return self._same(key, run)

    def in_pack(self, run: Run) -> bool:
        return self._identity(run.key) in self._packed

    def holds(self, run: Run) -> bool:
        return self.in_pack(run) or self.in_folder(run)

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

    def winner(self, search: Search) -> Path:
        """A search's rules file: the study's own, unless only a merged one exists."""
        merged = [folder / _WINNERS / search.result.name for folder in self._merged_folders]
        return next((file for file in [search.result, *merged] if file.exists()), search.result)

    def pack(self, folder: Path) -> tuple[int, int]:
        """Add a pack to `folder`, of the finished runs that its packs do not hold yet.

        Returns how many records were added, and how many of the plan's the folder now holds.
        """
        held = {self._identity(key) for pack in folder.glob(PACKS) for key in _keys(pack)}
        runs = self._plan.runs()
        lacking = [run for run in runs if self._identity(run.key) not in held]
        new = [self.record(run) for run in lacking if self.holds(run)]
        # A search goes on elsewhere from these, and further seeds train with the same winner.
        for winner in map(self.winner, self._plan.searches):
            if winner.exists():
                write_whole(folder / _WINNERS / winner.name, winner.read_bytes())
        if new:
            lines = [json.dumps([r.key for r in new]), *(r.model_dump_json() for r in new)]
            # Named by content, so that packs from several machines can share a folder.
            name = PACKS.replace("*", f"records-{digest(lines)[:8]}")
            write_whole(folder / name, lzma.compress("\n".join(lines).encode()))
        return len(new), len(runs) - len(lacking) + len(new)

    @cached_property
    def _packed(self) -> dict[str, tuple[Path, str]]:
        packs = [pack for folder in self._merged_folders for pack in sorted(folder.glob(PACKS))]
        return {self._identity(key): (pack, key) for pack in packs for key in _keys(pack)}

    def _identity(self, key: str) -> str:
        return without_code(key) if self._plan.config.ignore_code else key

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


def write_whole(file: Path, content: bytes) -> None:
    """Replace `file` at once, so that a stopped job leaves no part of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(file)
