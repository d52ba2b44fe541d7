"""OpenKE's folders: each file opens with a count, and triples are ids as head, tail, relation."""

from collections.abc import Iterator
from pathlib import Path

from kgcr.data import limits
from kgcr.data.build import Labels, graph_from_splits
from kgcr.data.graph import SPLITS, Graph
from kgcr.data.text import read_lines
from kgcr.errors import KgcrError


def read_openke(folder: Path, name: str) -> Graph:
    entities = _read_labels(folder / "entity2id.txt", limits.ENTITIES)
    relations = _read_labels(folder / "relation2id.txt", limits.RELATIONS)
    files = {split: folder / f"{split}2id.txt" for split in SPLITS}
    return graph_from_splits(
        name,
        {split: (str(file), _decode(file, entities, relations)) for split, file in files.items()},
    )


def _read_labels(path: Path, limit: int) -> dict[str, str]:
    """Each id's label."""
    labels: dict[str, str] = {}
    seen: set[str] = set()
    for block in _counted_lines(path):
        for number, line in block:
            where = f"{path}, line {number}"
            cells = line.strip().rsplit(maxsplit=1)
            if len(cells) != 2 or not cells[1].isdecimal():
                raise KgcrError(f"{where}: expected a label and its id, found {line[:80]!r}")
            label, label_id = cells
            limits.check_label(label, f"{where}: the label")
            if label_id in labels or label in seen:
                raise KgcrError(f"{where}: {label!r} or its id {label_id} is listed twice")
            labels[label_id] = label
            seen.add(label)
        limits.check(path, len(labels), limit, "labels")
    return labels


def _decode(path: Path, entities: dict[str, str], relations: dict[str, str]) -> Labels:
    for block in _counted_lines(path):
        rows = []
        for number, line in block:
            try:
                head, tail, relation = line.split()
                rows.append((entities[head], relations[relation], entities[tail]))
            except ValueError, KeyError:
                raise KgcrError(
                    f"{path}, line {number}: expected a head, a tail and a relation, as ids from "
                    f"entity2id.txt and relation2id.txt, found {line[:80]!r}"
                ) from None
        yield list(zip(*rows, strict=True))


def _counted_lines(path: Path) -> Iterator[list[tuple[int, str]]]:
    """Blocks of the numbered lines below the count, which must be right."""
    promised, found = None, 0
    for first, lines in read_lines(path):
        block = [(number, line) for number, line in enumerate(lines, first) if line.strip()]
        if promised is None and block:
            number, line = block.pop(0)
            promised = line.strip()
            if not promised.isdecimal():
                raise KgcrError(f"{path}, line {number}: expected a count, found {promised[:80]!r}")
        found += len(block)
        yield block
    if promised is not None and promised != str(found):
        raise KgcrError(f"{path} opens with the count {promised[:80]}, but has {found} rows")
