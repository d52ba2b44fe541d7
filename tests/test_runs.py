"""Run folders, and what Python and the command line do with them."""

import csv
import inspect
import io
import json
import os
import pty
import shutil
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from safetensors.torch import load_file, save_file

import kgcr
from kgcr import KgcrError
from kgcr.cli import main
from kgcr.run import Run

ODD_LABELS = ["NA", "nan", "007", "7", "7.0", "=1+1", "[b]x", "北京", 'a, "b"', "\x1b[2Jx"]


@pytest.fixture
def kgcr_says(monkeypatch, capsys):
    """Run a command, and return its output, or its error if it is expected to fail."""

    def run(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["kgcr", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        assert bool(stopped.value.code) is fails
        return stopped.value.code if fails else capsys.readouterr().out

    return run


@pytest.fixture(scope="module")
def run(demo_run):
    return kgcr.load(demo_run)


@pytest.fixture(scope="module")
def odd_run(tmp_path_factory):
    rows = [(h, "N/A", t) for h in ODD_LABELS for t in ODD_LABELS if h != t][::2]
    folder = tmp_path_factory.mktemp("odd") / "a run"
    kgcr.train(pd.DataFrame(rows, columns=["head", "relation", "tail"]), folder, dim=8, epochs=2)
    return folder


def labelled(graph, triple):
    head, relation, tail = triple
    return graph.entities[head], graph.relations[relation], graph.entities[tail]


def test_a_moved_run_gives_its_stored_metrics(demo_run, tmp_path, kgcr_says):
    moved = shutil.copytree(demo_run, tmp_path / "elsewhere")
    stored = json.loads((moved / "metrics.json").read_text())
    assert json.loads(kgcr_says("evaluate", moved)) == stored
    assert stored["test"].keys() == {"mrr", "mr", "hits@1", "hits@3", "hits@10", "head", "tail"}
    assert stored["test"]["mrr"] > 0.6
    history = pd.read_csv(moved / "history.csv")
    assert list(history.columns[:3]) == ["epoch", "loss", "seconds"]


def test_scores_in_labels_give_the_stored_ranks(run, demo_run):
    graph = run.graph
    known = {labelled(graph, t) for split in (graph.train, graph.valid, graph.test) for t in split}
    for row in pd.read_csv(demo_run / "ranks.csv")[::20].itertuples():
        head, relation, tail = labelled(graph, (row.head, row.relation, row.tail))
        tails, heads = (
            run.scores(head=head, relation=relation),
            run.scores(relation=relation, tail=tail),
        )
        ahead = tails.index[tails > tails[tail]], heads.index[heads > heads[head]]
        assert row.tail_rank == 1 + sum((head, relation, e) not in known for e in ahead[0])
        assert row.head_rank == 1 + sum((e, relation, tail) not in known for e in ahead[1])


def test_predict_hides_or_flags_known_triples(run):
    head, relation, tail = labelled(run.graph, run.graph.test[0])
    everything = run.predict(head=head, relation=relation, top=10**6, include_known=True)
    scores = run.scores(head=head, relation=relation).sort_values(ascending=False)
    assert [p.tail for p in everything] == list(scores.index)
    assert {p.tail: p.known for p in everything}[tail] == "test"
    new = run.predict(head=head, relation=relation, top=10**6)
    assert [p.tail for p in new] == [p.tail for p in everything if not p.known]
    assert [p.rank for p in new] == list(range(1, len(new) + 1))


def test_a_file_of_queries_is_answered_in_order(run, demo_run, tmp_path, kgcr_says):
    head, relation, tail = labelled(run.graph, run.graph.train[0])
    (tmp_path / "q.tsv").write_text(f"?\t{relation}\t{tail}\n{head}\t{relation}\t?\n")
    text = kgcr_says(
        "predict", demo_run, "--queries", tmp_path / "q.tsv", "--top", 2, "--format", "json"
    )
    expected = run.predict(relation=relation, tail=tail, top=2)
    expected += run.predict(head=head, relation=relation, top=2)
    assert json.loads(text) == [pytest.approx(p._asdict()) for p in expected]


def test_the_missing_triples_of_a_relation_are_its_best_unknown_ones(run, demo_run, kgcr_says):
    graph, relation = run.graph, run.graph.relations[0]
    heads, _, tails = graph.train[graph.train[:, 1] == 0].T
    queries = [(graph.entities[h], relation, None) for h in set(heads)]
    queries += [(None, relation, graph.entities[t]) for t in set(tails)]
    pool = [p for answers in run.predict_many(queries, top=6) for p in answers if p.head != p.tail]
    best = list(dict.fromkeys(p[:3] for p in sorted(pool, key=lambda p: -p.score)))[:5]
    rows = csv.reader(
        io.StringIO(kgcr_says("predict", demo_run, "--relation", relation, "--top", 5))
    )
    assert [tuple(row[:3]) for row in rows][1:] == best


def test_labels_survive_the_folder_and_stay_text(odd_run, kgcr_says):
    assert sorted(kgcr.load(odd_run).scores(head="007", relation="N/A").index) == sorted(ODD_LABELS)
    query = ["predict", odd_run, "--head", "NA", "--relation", "N/A", "--include-known"]
    assert {p["tail"] for p in json.loads(kgcr_says(*query, "--format", "json"))} == set(ODD_LABELS)
    in_csv = {row["tail"] for row in csv.DictReader(io.StringIO(kgcr_says(*query)))}
    assert in_csv == set(ODD_LABELS) - {"=1+1"} | {"'=1+1"}
    table = kgcr_says(*query, "--format", "table")
    assert "[b]x" in table
    assert "\x1b[2J" not in table


def test_export_holds_the_vectors_and_never_overwrites_unasked(odd_run, tmp_path, kgcr_says):
    kgcr_says("export", odd_run, "--out", tmp_path)
    run, archive = kgcr.load(odd_run, device="cpu"), np.load(tmp_path / "embeddings.npz")
    assert archive["entity_labels"].tolist() == run.graph.entities
    assert np.array_equal(archive["entities"], run.model.entities)
    both = np.concatenate([archive["relations"], archive["inverse_relations"]])
    assert np.array_equal(both, run.model.relations)
    table = pd.read_csv(tmp_path / "entities.csv", dtype={"label": str}, keep_default_na=False)
    assert [label.lstrip("'") for label in table.pop("label")] == run.graph.entities
    assert np.array_equal(table.to_numpy(np.float32), archive["entities"])
    assert "--overwrite" in kgcr_says("export", odd_run, "--out", tmp_path, fails=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train demo --model compelx", "did you mean 'complex'"),
        ("train demo --loss margin --tau 1", "unknown hyperparameter 'tau'"),
        ("train demo --lr -1", "lr: Input should be greater than 0"),
        ("train demo --negatives some", "'all'"),
        ("train demo --dim 7", "divides by 2"),
        ("train demo --option norm", "NAME=VALUE"),
        ("train demo --model transe --option norm=3", "norm is 1 or 2"),
        ("train demo --device gpu", "unknown device"),
        ("train demo --model nowhere.py:Mine", "cannot read the model"),
        ("train wn18r", "did you mean 'wn18rr'"),
        ("rerank {run} --method attension", "did you mean 'attention'"),
        ("rerank {run} --method attention --folds 3", "unknown key 'folds'"),
        ("rerank nowhere --method attention", "not a finished run"),
    ],
)
def test_a_mistake_is_one_message_and_leaves_nothing(
    demo_run, tmp_path, kgcr_says, arguments, message
):
    words = [word.format(run=demo_run) for word in arguments.split()]
    assert message in kgcr_says(*words, "--out", tmp_path / "out", fails=True)
    assert not list(tmp_path.iterdir())


def test_a_misspelt_label_gets_suggestions(run):
    entity, relation = run.graph.entities[0], run.graph.relations[0]
    with pytest.raises(KgcrError, match=f"did you mean '{entity}'"):
        run.predict(head=entity[:-1].upper(), relation=relation)
    with pytest.raises(KgcrError, match="a head or a tail"):
        run.scores(head=entity, relation=relation, tail=entity)


def test_options_reach_the_settings(tmp_path, kgcr_says):
    flags = "--model TransE --option norm=2 --no-reciprocal --negatives all --lr 1e-2 --epochs 1"
    kgcr_says("train", "demo", "--out", tmp_path, *flags.split())
    run = kgcr.load(tmp_path)
    settings = run.record.settings
    assert (settings.model, settings.negatives, settings.lr) == ("transe", "all", 0.01)
    assert (run.model.norm, run.model.reciprocal) == (2, False)


def test_leaked_test_triples_are_reported_and_not_scored(demo, tmp_path):
    frames = {
        split: pd.DataFrame(
            [labelled(demo, t) for t in triples], columns=["head", "relation", "tail"]
        )
        for split, triples in [
            ("train", demo.train),
            ("valid", demo.valid),
            ("test", [*demo.test, *demo.train[:3]]),
        ]
    }
    record = kgcr.train(frames, tmp_path, dim=8, epochs=1).record
    assert record.graph.test == len(demo.test)
    assert record.notes == ["3 test triples are in an earlier split too, and were not ranked."]


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("weights.safetensors", lambda data: data[:-9], "damaged"),
        (
            "labels.json",
            lambda data: data.replace(b"Amber", b"Ember"),
            "not those it was trained on",
        ),
        ("record.json", lambda data: data[:50], "damaged"),
        ("record.json", lambda data: data.replace(b'"format":1', b'"format":99'), "upgrade KGCR"),
        ("record.json", lambda data: data.replace(b'"dim":32', b'"dim":16'), "does not fit"),
    ],
)
def test_a_damaged_run_is_named(demo_run, tmp_path, file, damage, message):
    copy = shutil.copytree(demo_run, tmp_path / "copy")
    (copy / file).write_bytes(damage((copy / file).read_bytes()))
    with pytest.raises(KgcrError, match=message):
        kgcr.load(copy)


def test_a_nan_embedding_gives_no_metric(demo_run, tmp_path, kgcr_says):
    file = shutil.copytree(demo_run, tmp_path / "poisoned") / "weights.safetensors"
    weights = {name: tensor.clone() for name, tensor in load_file(file).items()}
    weights["entities"][5, 0] = np.nan
    save_file(weights, file)
    message = kgcr_says("evaluate", file.parent, fails=True)
    assert "NaN" in message
    assert "poisoned" in message


def test_a_terminal_gets_a_bar_and_a_table_and_a_log_gets_lines(tmp_path):
    command = [
        sys.executable,
        "-m",
        "kgcr",
        "train",
        "demo",
        "--dim",
        "8",
        "--epochs",
        "2",
        "--out",
    ]
    logged = subprocess.run([*command, tmp_path / "a"], capture_output=True, text=True, check=True)
    assert [line[:7] for line in logged.stderr.splitlines()] == ["epoch 1", "epoch 2"]
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [*command, tmp_path / "b"], stdout=theirs, stderr=theirs, env=environment
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
    assert "━" in shown.decode()
    assert "hits@10 " in shown.decode().replace("\x1b", " ")


def test_the_public_signatures_can_be_shown():
    """Annotations are evaluated only when asked for, as `help` and notebooks do."""
    methods = [method for _, method in inspect.getmembers(Run, inspect.isfunction)]
    for function in [kgcr.load, kgcr.train, kgcr.train_reranker, *methods]:
        assert inspect.signature(function).parameters


def test_help_and_planning_need_no_torch():
    code = "import sys, kgcr.cli, kgcr.study, kgcr.report.outputs; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
