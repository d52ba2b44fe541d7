"""Every `kgcr` command and Python block in the guides runs, in the order of its page."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from kgcr.cli import main

ROOT = Path(__file__).parents[1]
GUIDES = ["own-graph", "runs", "extending", "reranking", "protocol"]


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in GUIDES)])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYSTOW_HOME", str(tmp_path))
    blocks = re.findall(r"```(csv|sh|python)\n(.*?)```", (ROOT / page).read_text(), re.S)
    ran = 0
    for language, text in blocks:
        if language == "csv":
            Path("towns.csv").write_text(text)
        elif text.startswith("# my_code.py"):
            Path("my_code.py").write_text(text)
        elif language == "python":
            exec(text, {})
            ran += 1
        for command in re.findall(r"^kgcr .*", text, re.M) if language == "sh" else ():
            monkeypatch.setattr(sys, "argv", shlex.split(command, comments=True))
            with pytest.raises(SystemExit) as stopped:
                main()
            assert not stopped.value.code, command
            ran += 1
    assert ran


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=str)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_conda_environment_pins_what_the_lock_pins():
    lock = set((ROOT / "envs/requirements.lock").read_text().lower().split())
    pins = set(re.findall(r"\S+==\S+", (ROOT / "envs/kgcr.yaml").read_text()))
    assert pins
    assert pins <= lock
