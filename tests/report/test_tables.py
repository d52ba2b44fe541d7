from pathlib import Path

import pytest

from kgcr.errors import KgcrError
from kgcr.report.outputs import needs
from kgcr.report.render import render
from kgcr.report.table import Cell, Table
from kgcr.report.tables import measured_table

LOSSES = {
    "seeds": 3,
    "datasets": ["wn18rr"],
    "models": ["transe", "complex"],
    "losses": ["margin", "rr", "crr", "ce"],
    "table3": ["complex"],
}
RERANKING = {
    "seeds": 2,
    "datasets": ["wn18rr"],
    "reranking": {
        "bases": {"transe": "margin", "transh": "margin"},
        "table4": ["wn18"],
        "heads": {"models": ["transh"], "values": [0, 2]},
    },
    "evidence": {"models": ["complex"], "ablation": ["wn18rr"], "ablation_seeds": 1},
}
MRR = {
    "transe": {"margin": 0.20, "rr": 0.25, "crr": 0.30, "ce": 0.40},
    "complex": {"margin": 0.40, "rr": 0.25, "crr": 0.50, "ce": 0.5002, "crr-no-transform": 0.45},
}


def by_loss(run) -> float:
    return MRR[run.model.name][run.loss.name] + 0.01 * (run.seed - 1)


def by_stage(run) -> float:
    if not run.rerank:
        return 0.3
    if run.rerank.method == "attention":
        return 0.28 + 0.02 * run.rerank.heads
    return 0.35 if run.rerank.without == ("paths",) else 0.4


def cell(table: Table, *labels: str, column: tuple[str, str]) -> Cell:
    [row] = [row for row in table.rows if row.labels == labels]
    return row.cells[table.columns.index(column)]


def test_table2_has_means_deviations_and_the_best_in_bold(finish):
    table = measured_table(finish(LOSSES, by_loss), "table2")

    assert table.groups() == [("Margin", 3), ("RR", 3), ("CRR", 3), ("CE", 3), ("CRR's gain", 2)]
    assert cell(table, "WN18RR", "TransE", column=("CRR", "MRR")) == Cell("0.300", "± 0.010")
    assert cell(table, "WN18RR", "TransE", column=("CE", "H@10")) == Cell("0.550", "± 0.010", True)
    assert "over 3 seeds" in table.caption


def test_means_that_print_alike_share_the_bold(finish):
    table = measured_table(finish(LOSSES, by_loss), "table2")

    bold = {
        g for g, _ in table.groups()[:4] if cell(table, "WN18RR", "ComplEx", column=(g, "MRR")).bold
    }
    assert bold == {"CRR", "CE"}


def test_the_mean_gain_is_the_mean_of_each_models_gain(finish):
    table = measured_table(finish(LOSSES, by_loss), "table2")

    assert [[gain.text for gain in row.cells[-2:]] for row in table.rows] == [
        ["+50.0%", "−25.0%"],
        ["+25.0%", "+0.0%"],
        ["+37.5%", "−12.5%"],
    ]


def test_one_seed_and_one_loss_claim_no_deviation_best_or_gain(finish):
    table = measured_table(finish(LOSSES | {"seeds": 1, "losses": ["ce"]}, by_loss), "table2")

    assert table.rows[0].cells == [Cell("0.390"), Cell("0.540"), Cell("0.340")]
    assert "from 1 seed" in table.caption


def test_table3_in_each_format(finish, read_csv):
    render(finish(LOSSES, by_loss).plan, ["table3"], Path("out"))

    assert Path("out/table3.md").read_text("utf-8").splitlines()[-4:] == [
        "| Dataset   | Variant   | ComplEx MRR       | ComplEx H@1       |",
        "|-----------|-----------|-------------------|-------------------|",
        "| WN18RR    | CRR       | **0.500** ± 0.010 | **0.450** ± 0.010 |",
        "|           | CRR w/o T | 0.450 ± 0.010     | 0.400 ± 0.010     |",
    ]
    latex = Path("out/table3.tex").read_text("utf-8")
    assert " &  & \\multicolumn{2}{c}{ComplEx} \\\\\n\\cmidrule(lr){3-4}\n" in latex
    assert r"WN18RR & CRR & \textbf{0.500}\,{\scriptsize $\pm$ 0.010} & " in latex
    assert [",".join(row.values()) for row in read_csv(Path("out/table3.csv"))] == [
        "wn18rr,complex,crr,mrr,0.5,0.01,3,1,",
        "wn18rr,complex,crr,hits@1,0.45,0.01,3,1,",
        "wn18rr,complex,crr-no-transform,mrr,0.45,0.01,3,0,",
        "wn18rr,complex,crr-no-transform,hits@1,0.4,0.01,3,0,",
    ]


@pytest.mark.parametrize(("name", "dataset"), [("table4", "WN18"), ("table5", "WN18RR")])
def test_the_lower_mean_rank_is_best_even_when_reranking_hurts(finish, name, dataset):
    table = measured_table(finish(RERANKING, by_stage), name)

    assert cell(table, dataset, "TransH", column=("MR", "Original")) == Cell("700", "± 0", True)
    assert cell(table, dataset, "TransH", column=("MR", "Re-ranked")) == Cell("720", "± 0")
    assert cell(table, dataset, "TransH", column=("MRR", "Original")).bold


def test_table6_has_a_column_for_each_number_of_heads(finish):
    table = measured_table(finish(RERANKING, by_stage), "table6")

    assert [heading for _, heading in table.columns] == ["Original", "0 heads", "2 heads"]
    assert table.rows[0].labels == ("WN18RR", "TransH", "MRR")
    assert [c.text for c in table.rows[0].cells] == ["0.300", "0.280", "0.320"]


def test_table1_is_the_hits_at_10_of_its_bases(finish):
    table = measured_table(finish(RERANKING, by_stage), "table1")

    assert [(*row.labels, row.cells[0].text) for row in table.rows] == [
        ("WN18", "TransE", "0.450"),
        ("WN18RR", "TransE", "0.450"),
    ]


def test_table1_falls_back_on_a_studys_own_bases(finish):
    study = RERANKING | {"reranking": {"bases": {"transh": "margin"}}}

    [row] = measured_table(finish(study, by_stage), "table1").rows

    assert row.labels == ("WN18RR", "TransH")


def test_the_evidence_table_prints_the_runs_notes(finish):
    def outcome(run):
        fitted = ["Fitted on valid."] if run.variant == "evidence" else []
        kept = ["Base kept."] if fitted and run.seed == 1 else []
        return {"mrr": by_stage(run), "notes": fitted + kept}

    table = measured_table(finish(RERANKING, outcome), "evidence")

    assert table.title.startswith("Beyond the papers")
    assert table.columns[:3] == [("MRR", "Base"), ("MRR", "Attention"), ("MRR", "Evidence")]
    assert [c.text for c in table.rows[0].cells[:3]] == ["0.300", "0.280", "0.400"]
    assert table.notes == [
        "Every run of CRR + evidence: Fitted on valid.",
        "WN18RR, ComplEx, CRR + evidence (1 of 2 seeds): Base kept.",
    ]
    assert "Fitted on valid." in table.data[-1]["notes"]


def test_the_ablation_states_its_own_seed_count(finish):
    table = measured_table(finish(RERANKING, by_stage), "ablation")

    assert "from 1 seed" in table.caption
    assert [(row.labels[-1], row.cells[0].text) for row in table.rows[:3]] == [
        ("Base", "0.300"),
        ("Evidence", "0.400"),
        ("Evidence without paths", "0.350"),
    ]


def test_a_table_needs_only_its_own_runs(finish):
    plan = finish(LOSSES, lambda run: by_loss(run) if "crr" in run.loss.name else None).plan

    render(plan, ["table3"], Path("out"))

    assert len(needs(plan, "table3")) == 6
    assert Path("out/table3.md").exists()


def without_one_run(run) -> float | None:
    return (
        None if (run.model.name, run.loss.name, run.seed) == ("transe", "crr", 2) else by_loss(run)
    )


def test_a_missing_run_is_named_and_nothing_is_written(finish):
    plan = finish(LOSSES, without_one_run).plan

    with pytest.raises(KgcrError, match="wn18rr/transe/crr/tuned/seed2"):
        render(plan, ["table2", "table3"], Path("out"))
    assert not Path("out").exists()


def test_a_partial_table_marks_the_short_cell_and_draws_no_conclusion_from_it(finish):
    table = measured_table(finish(LOSSES, without_one_run), "table2")

    transe, complex_ = table.rows  # and no row of mean gains
    assert cell(table, *transe.labels, column=("CRR", "MRR")) == Cell(
        "0.295", "± 0.007 (2 of 3 seeds)"
    )
    assert not any(c.bold for c in transe.cells)
    assert [transe.cells[-2].text, complex_.cells[-2].text] == ["", "+25.0%"]
    assert table.notes == ["Missing or stale: results/trial/runs/wn18rr/transe/crr/tuned/: seed2"]


def test_runs_csv_has_a_row_for_each_run(finish, read_csv):
    plan = finish(RERANKING, by_stage).plan
    render(plan, ["runs"], Path("out"))

    rows = {row["path"]: row for row in read_csv(Path("out/runs.csv"))}
    assert len(rows) == len(plan.runs())
    row = rows["reranks/wn18rr/transh/margin/original/attention-top10-heads2/seed1"]
    expected = {"seed": "1", "test_mrr": "0.32", "test_head_hits@1": "0.17", "rerank_heads": "2"}
    assert {column: row[column] for column in expected} == expected
