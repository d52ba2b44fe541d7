import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kgcr.cli.graphs import app
from kgcr.data import limits, load_graph, patterns, relation_categories
from kgcr.data.patterns import Shortcut, find_shortcuts

GUIDE = (Path(__file__).parents[2] / "docs" / "own-graph.md").read_text(encoding="utf-8")


def inspect(source):
    return CliRunner().invoke(app, ["inspect", str(source)], catch_exceptions=False).stdout


def test_categories_are_counted_on_train(folder_of):
    train = (
        "a one b, c one d, "
        "a out b, a out c, d out e, "  # 1.5 tails for a head
        "b in a, c in a, "
        "a all b, a all c, d all b, d all c"
    )
    graph = load_graph(folder_of(train, "a one c, a one d, a new b", "a new c"))
    assert dict(zip(graph.relations, relation_categories(graph), strict=True)) == {
        "one": "1-1",
        "out": "1-N",
        "in": "N-1",
        "all": "N-N",
        "new": "1-N",
    }


@pytest.mark.parametrize("at_once", [2, 128])
def test_shortcuts_count_the_triples_that_train_gives_away(folder_of, monkeypatch, at_once):
    monkeypatch.setattr(patterns, "_RELATIONS_AT_ONCE", at_once)
    train = [f"p{n} parent c{n}" for n in range(5)] + [f"c{n} child p{n}" for n in range(3)]
    train += [f"a{n} twin b{n}" for n in range(3)] + [f"b{n} twin a{n}" for n in range(2)]
    train += [f"x{n} in y{n}" for n in range(5)] + [f"x{n} within y{n}" for n in range(1, 9)]
    train += [f"a{n} self a{n}" for n in range(9)]
    test = "c4 child p4, b2 twin a2, x0 within y0, a0 twin c0"
    shortcuts, given_away = find_shortcuts(
        load_graph(folder_of(", ".join(train), "c3 child p3", test))
    )
    assert given_away == {"valid": 1, "test": 3}
    assert set(shortcuts) == {
        Shortcut("parent", "child", reverse=True, confidence=1.0, test=1),
        Shortcut("child", "parent", reverse=True, confidence=1.0, test=0),
        Shortcut("twin", "twin", reverse=True, confidence=6 / 7, test=1),
        Shortcut("in", "within", reverse=False, confidence=1.0, test=1),
    }


def test_inspect_reports_each_count(folder_of):
    output = inspect(folder_of("a r a, a r a, b r b", "a r a, c r c", "a r a, b r b, c r c, b r d"))
    assert re.search(r"entities +4 \(2 in train\)", output)
    assert re.search(r"repeated rows +1 ", output)
    assert re.search(r"earlier split too \(dropped\) +1 +3\n", output)
    assert re.search(r"train lacks \(kept\) +1 +1\n", output)


def test_inspect_prints_labels_as_text(write):
    relation = "[bold]{0}\x1b[31m"
    rows = [f"{a},{relation},{b}" for a in range(6) for b in range(6)]
    output = inspect(write("graph.csv", "\n".join(rows)))
    assert f"(y, {relation!r}, x)" in output
    assert "\x1b" not in output


def test_the_guide_shows_what_inspect_prints():
    assert f"$ kgcr inspect demo\n{inspect('demo')}```" in GUIDE


def test_the_guide_states_every_limit():
    table = GUIDE.partition("## Limits\n\n")[2].partition("\n\n")[0]
    stated = {int(number.replace(",", "")) for number in re.findall(r"\d[\d,]+", table)}
    assert stated == {value for name, value in vars(limits).items() if name.isupper()}


def test_the_examples_in_the_guide_run(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("towns.csv", re.search(r"```csv\n(.*?)```", GUIDE, re.DOTALL)[1])
    scope = {}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], scope)
    assert "New York, NY" in scope["graph"].entities
    assert scope["graph"].fingerprint == load_graph("towns.csv").fingerprint
    assert f"# {scope['graph'].size}\n" in GUIDE
