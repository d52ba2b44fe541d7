"""docs/configuration.md agrees with the schema. Run this file to rewrite its tables."""

import json
import re
from pathlib import Path

import pytest
import yaml
from pydantic import BaseModel

from kgcr.settings.schema import AttentionSettings, EvidenceSettings, TrainSettings
from kgcr.study import config, space

PAGE = Path(__file__).parents[2] / "docs/configuration.md"
MARK = "<!-- From the schema: python tests/workflow/test_docs.py -->\n"
SECTIONS = {
    "Top level": config.Config,
    "A study": config.Study,
    "`search`": space.SearchSettings,
    "A range in `search.space`": space.Range,
    "A range around a cell's own value": space.Near,
    "`rho`": config.RhoSweep,
    "`reranking`": config.Reranking,
    "`reranking.heads`": config.HeadSweep,
    "`reranking.top`": config.TopSweep,
    "`evidence`": config.Evidence,
    "A rule's `settings`": TrainSettings,
    "`reranking.attention`": AttentionSettings,
    "`evidence.settings`": EvidenceSettings,
}
SET_BY_THE_STUDY = {"model", "loss", "seed", "method"}


def tables() -> str:
    lines = []
    for title, model in SECTIONS.items():
        lines += ["", f"### {title}", "", "| Key | Default | Meaning |", "|---|---|---|"]
        for key, field in model.model_fields.items():
            if key not in SET_BY_THE_STUDY or model is space.SearchSettings:
                assert field.description, key
                lines.append(f"| `{key}` | {shown(field)} | {field.description} |")
    return "\n".join(lines) + "\n"


def shown(field) -> str:
    if field.is_required():
        return "required"
    default = field.get_default(call_default_factory=True)
    if isinstance(default, BaseModel) or default in (None, [], (), {}):
        return ""
    return "`" + json.dumps(default).replace('"', "") + "`"


def test_every_setting_is_listed():
    assert PAGE.read_text().partition(MARK)[2] == tables(), f"run python {__file__}"


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", PAGE.read_text(), re.S))
def test_the_example_studies_plan(folder, example):
    Path("data").mkdir()
    rows = (f"n{i}\tr\tn{(i * step + 1) % 20}\n" for i in range(20) for step in (1, 3, 7))
    Path("data/family.tsv").write_text("".join(rows))
    Path("my_code.py").write_text("class Scaled: ...\nclass Hinge:\n    width: float = 1\n")
    folder.study = yaml.safe_load(example)["studies"]["mine"]
    plan = folder.plan()
    hinge = [search for search in plan.searches if search.loss.name == "hinge"]
    assert hinge
    assert all("width" in search.settings.options | search.space for search in hinge)


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text().partition(MARK)[0] + MARK + tables())
