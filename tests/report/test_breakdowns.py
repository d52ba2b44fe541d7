import pytest

from kgcr.report import breakdowns, inventory


@pytest.fixture
def results(finish):
    study = {"seeds": 2, "datasets": ["umls"], "models": ["transe", "complex"]}
    study["hyperparameters"] = [
        {"settings": {"dim": 16}},
        {"models": ["transe"], "settings": {"dim": 8}},
    ]
    return finish(study, lambda run: 0.39 + 0.02 * run.seed)


def first_row(table) -> dict:
    return {
        column: cell.text for column, cell in zip(table.columns, table.rows[0].cells, strict=True)
    }


def test_by_side(results):
    row = first_row(breakdowns.by_side(results))

    assert [row[side, "MRR"] for side in ("Tail queries", "Head queries", "Both")] == [
        "0.500",
        "0.300",
        "0.400",
    ]


def test_by_category(results):
    table = breakdowns.by_category(results)

    assert first_row(table) == {
        ("Tail queries", "N-1"): "0.560",
        ("Tail queries", "N-N"): "0.480",
        ("Head queries", "N-1"): "0.360",
        ("Head queries", "N-N"): "0.280",
    }
    assert table.notes == ["Test triples of UMLS: 1 in N-1, 3 in N-N."]


def test_by_relation(results):
    table = breakdowns.by_relation(results)

    assert table.rows[0].labels == ("UMLS", "likes (N-N, 3 tested)")
    assert [cell.text for cell in table.rows[0].cells] == ["0.380", "0.380"]
    expected = {"relation": "born in", "mrr": 0.46, "mrr_sd": 0.0141, "mr": 540, "head_mrr": 0.36}
    assert {column: table.data[1][column] for column in expected} == expected


def test_dataset_counts(results):
    [row] = inventory.dataset_table(results).rows

    assert " ".join(cell.text for cell in row.cells) == "1,200 2 9,000 5 4 1 0 0 0"


def test_only_settings_that_differ_get_a_column(results):
    [table] = inventory.settings_tables(results)

    assert first_row(table)["", "dim"] == "8"
    assert ("", "patience") not in table.columns and "patience" in table.caption


def test_compute_adds_time_and_takes_the_peak_of_memory(results):
    total = inventory.compute_table(results).rows[-1]

    assert [cell.text for cell in total.cells] == ["4", "6.0 min", "300 MB"]
