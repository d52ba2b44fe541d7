"""Whole studies, through the command line."""

import html
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kgcr.cli import app
from kgcr.errors import KgcrError
from kgcr.report.outputs import FILES

OWN_GRAPH = "=1+1 <b> a|b 50%_x $x$ a; b"
OWN_CODE = "class My_Model: ...\nclass _MyLoss: ...\n"
SMALL = {"seeds": 2, "datasets": ["demo"], "models": ["transe"], "losses": ["margin", "crr"]}
DOCS = Path(__file__).parents[2] / "docs" / "results.md"


def kgcr(*arguments: str) -> None:
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0


def test_every_output_for_a_users_own_graph_model_and_loss(finish, read_csv):
    Path(OWN_GRAPH).mkdir()
    for split, text in {
        "train": "a\tr\tb\nb\tr\tc\n",
        "valid": "a\tr\tc\n",
        "test": "c\tr\ta\n",
    }.items():
        Path(OWN_GRAPH, f"{split}.txt").write_text(text)
    Path("own.py").write_text(OWN_CODE)
    study = {
        "seeds": 2,
        "datasets": [OWN_GRAPH],
        "models": ["own.py:My_Model"],
        "losses": ["crr", "own.py:_MyLoss"],
    }
    leak = "2 test triples are in an earlier split too, and were not ranked."
    folder = finish(study, lambda run: {"mrr": 0.3, "notes": [leak]}).plan.root

    kgcr("render", "trial")

    written = {file for file in folder.rglob("*.*") if file.name != "record.json"}
    assert written == {folder / name for names in FILES.values() for name in names}
    markdown = (folder / "table2.md").read_text("utf-8")
    assert r"| =1+1 \<b\> a\|b 50%\_x \$x\$ a; b | My\_Model |" in markdown
    assert r"CRR's gain v. \_MyLoss" in markdown and leak in markdown
    assert "no runs for this table" in (folder / "table5.md").read_text("utf-8")
    assert "It cannot test 14 of the 14" in (folder / "claims.md").read_text("utf-8")
    assert read_csv(folder / "figures/crr-fig6.csv")[0]["panel"] == f"'{OWN_GRAPH}, CRR"
    page = (folder / "report.html").read_text("utf-8")
    assert html.escape(OWN_GRAPH) in page and OWN_GRAPH not in page
    assert re.findall(r'src="([^,"]*)', page) == ["data:image/png;base64"] * 7
    assert not re.search(r'href="[^#]|<script|<link|url\(', page)


def test_partial_results_never_take_the_finished_tables_place(finish):
    folder = finish(
        SMALL, lambda run: 0.3 if run.loss.name == "crr" and run.seed else None
    ).plan.root

    kgcr("render", "trial", "--partial")

    assert not (folder / "table2.md").exists()
    table = (folder / "partial/table2.md").read_text("utf-8")
    assert "| missing " in table and "0.300 (1 of 2 seeds)" in table
    assert "3 of 4 runs are missing" in (folder / "partial/report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("output", "message"),
    [("tabel2", "did you mean 'table2'"), ("report", "render curves and figures")],
)
def test_mistakes_are_explained(finish, output, message):
    finish(SMALL, lambda run: 0.3)

    with pytest.raises(KgcrError, match=message):
        kgcr("render", "trial", output)


def test_a_table_imports_nothing_heavy_and_no_report_module_imports_torch(finish):
    finish(SMALL, lambda run: 0.3)
    script = """
import importlib, pkgutil, sys
import kgcr.cli, kgcr.report
kgcr.cli.app(["render", "trial", "table2", "runs"], standalone_mode=False)
assert not {"matplotlib", "pandas", "scipy"} & set(sys.modules)
for module in pkgutil.iter_modules(kgcr.report.__path__, "kgcr.report."):
    importlib.import_module(module.name)
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_manual_lists_every_output_and_its_commands_run(finish):
    manual = DOCS.read_text("utf-8")
    stems = {name.rpartition(".")[0] for names in FILES.values() for name in names}
    assert {stem for stem in stems if f"`{stem}" not in manual} <= {
        f"published/table{n}" for n in range(1, 7)
    }

    finish(SMALL, lambda run: 0.3)
    commands = re.findall(r"^kgcr (\w+) cpu ([^#\n]+)", manual, re.MULTILINE)
    assert commands
    for command, arguments in commands:
        kgcr(command, "trial", *arguments.split())
