"""What `kgcr inspect` prints. Labels appear as Python literals, so none can drive a terminal."""

from collections import Counter
from collections.abc import Iterator

from tabulate import tabulate

from kgcr.data.graph import Graph
from kgcr.data.patterns import Shortcut, find_shortcuts, relation_categories

_MOST_LISTED = 10


def inspection(graph: Graph) -> str:
    return "\n\n".join(_sections(graph))


def _sections(graph: Graph) -> Iterator[str]:
    categories = sorted(Counter(relation_categories(graph)).items())
    overview = [
        ("graph", repr(graph.name)),
        ("entities", f"{len(graph.entities):,} ({(graph.degrees > 0).sum():,} in train)"),
        (
            "relations",
            f"{len(graph.relations):,} ({', '.join(f'{c}: {n}' for c, n in categories)})",
        ),
        ("repeated rows", f"{graph.repeated:,} (dropped)"),
        ("fingerprint", graph.fingerprint),
    ]
    yield tabulate(overview, tablefmt="plain")

    shortcuts, given_away = find_shortcuts(graph)
    counts = {
        "triples": graph.size._asdict(),
        "in an earlier split too (dropped)": graph.leaked,
        "with an entity that train lacks (kept)": graph.summary().unseen,
        "given away by a shortcut (kept)": given_away,
    }
    rows = [(name, row.get("train"), row["valid"], row["test"]) for name, row in counts.items()]
    yield tabulate(rows, ("", "train", "valid", "test"), intfmt=",")

    if shortcuts:
        yield _shortcut_table(shortcuts)


def _shortcut_table(shortcuts: list[Shortcut]) -> str:
    rows = [
        (
            shortcut.kind,
            f"{shortcut.confidence:.0%}",
            shortcut.test,
            f"(x, {shortcut.premise!r}, y) => "
            + ("(y, {!r}, x)" if shortcut.reverse else "(x, {!r}, y)").format(shortcut.conclusion),
        )
        for shortcut in shortcuts[:_MOST_LISTED]
    ]
    table = tabulate(rows, ("shortcut", "holds", "test", "rule"), intfmt=",")
    more = len(shortcuts) - len(rows)
    return f"{table}\nand {more:,} more" if more else table
