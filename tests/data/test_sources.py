import subprocess
import sys
from itertools import permutations

import pandas as pd
import pytest

from kgcr.data import SPLITS, identify, load_graph, relation_categories, size
from kgcr.errors import KgcrError

TRIPLES = [(str(head), "r", str(tail)) for head, tail in permutations(range(11), 2)]
OPENKE = {
    "entity2id.txt": "3\r\nNew York\t2\r\n007\t0\r\nNA\t1\r\n",
    "relation2id.txt": "2\nnear 0\nfar 1\n",
    "train2id.txt": "2\n0 1 0\n2 0 1\n",
    "valid2id.txt": "1\n1 2 0\n",
    "test2id.txt": "1\n0\t2\t1\n\n",
}


def lines(triples):
    return "\n".join(map(" ".join, triples))


def test_repeats_and_leaks_are_dropped_and_counted(folder_of, labelled):
    folder = folder_of("a r b, b r c, a r b", "a r b, c r a", "b r c, c r a, a r new, a r new")
    graph = load_graph(folder)
    assert labelled(graph, "valid") == [("c", "r", "a")]
    assert labelled(graph, "test") == [("a", "r", "new")]
    assert graph.repeated == 2
    assert graph.summary().leaked == {"valid": 1, "test": 2}
    assert graph.summary().unseen == {"valid": 0, "test": 1}
    assert (identify(folder), size(folder)) == (graph.fingerprint, (4, 1, 2, 1, 1))


def test_the_fingerprint_tells_which_split_a_triple_is_in(folder_of):
    before = identify(folder_of("a r b", "b r a", "a r a"))
    assert identify(folder_of("a r b", "a r a", "b r a")) != before


@pytest.mark.parametrize(
    ("valid", "message"),
    [("", r"valid\.txt is empty"), ("a r b", r"every triple of .*valid\.txt is in an earlier")],
)
def test_a_split_with_nothing_to_rank_is_named(folder_of, valid, message):
    with pytest.raises(KgcrError, match=message):
        identify(folder_of("a r b", valid, "b r a"))


def test_a_folder_needs_one_file_for_each_split(folder_of, write, labelled):
    folder = folder_of("a r b", "b r a", "a r a")
    write("graph/Dev.csv", "b,r,b")
    with pytest.raises(KgcrError, match=r"more than one valid file, Dev\.csv and valid\.txt"):
        load_graph(folder)
    (folder / "valid.txt").unlink()
    assert labelled(load_graph(folder), "valid") == [("b", "r", "b")]
    (folder / "test.txt").unlink()
    with pytest.raises(KgcrError, match=r"has no test\.txt"):
        load_graph(folder)


@pytest.mark.parametrize(
    ("source", "message"),
    [("FB15k237", "did you mean 'fb15k-237'"), ("a/b.csv", "no such file"), ("", "no such file")],
)
def test_a_missing_source_is_explained(source, message):
    with pytest.raises(KgcrError, match=message):
        load_graph(source)


@pytest.fixture
def openke(write, tmp_path):
    for name, content in OPENKE.items():
        write(name, content)
    return tmp_path


def test_an_openke_folder_equals_its_labelled_form(openke, write):
    write("labelled/train.txt", "007\tnear\tNA\nNew York\tfar\t007")
    write("labelled/valid.txt", "NA\tnear\tNew York")
    write("labelled/test.txt", "007\tfar\tNew York")
    assert identify(openke) == identify(openke / "labelled")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("train2id.txt", "3\n0 1 0\n", " opens with the count 3, but has 1 rows"),
        ("train2id.txt", "0 1 0\n", ", line 1: expected a count"),
        ("test2id.txt", "1\n0 1 2\n", ", line 2: expected a head, a tail and a relation"),
        ("entity2id.txt", "2\na\t0\na\t1\n", ", line 3: 'a' or its id 1 is listed twice"),
        ("relation2id.txt", "1\nnear\n", ", line 2: expected a label and its id"),
    ],
)
def test_a_bad_openke_file_is_named(openke, write, name, content, message):
    write(name, content)
    with pytest.raises(KgcrError, match=name + message):
        load_graph(openke)


def test_one_file_is_split_without_leaks_or_unseen_labels(write, labelled):
    rare = [("0", "rare", "1"), ("0", "r", "leaf")]
    graph = load_graph(write("graph.txt", lines(TRIPLES + rare + TRIPLES[:1])))
    assert graph.size == (12, 2, 90, 11, 11)
    assert graph.repeated == 1
    assert sorted(labelled(graph)) == sorted(TRIPLES + rare)
    assert set(rare) <= set(labelled(graph, "train"))


def test_a_star_cannot_be_split(write):
    star = write("star.txt", lines(("hub", "r", f"point{n}") for n in range(50)))
    with pytest.raises(KgcrError, match=r"cannot split .*star\.txt: train needs 50 of its 50"):
        load_graph(star)


def test_dataframes_equal_files(write, labelled):
    frame = pd.DataFrame(TRIPLES, columns=["head", "relation", "tail"])
    graph = load_graph(write("graph.txt", lines(TRIPLES)))
    forms = [
        frame,
        frame[["tail", "head", "relation"]].assign(weight=0.5),
        frame.astype({"head": int, "relation": "category"}),
        pd.DataFrame(TRIPLES),
        {split: pd.DataFrame(labelled(graph, split)) for split in SPLITS},
    ]
    assert {identify(form) for form in forms} == {graph.fingerprint}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (pd.DataFrame([("a", "r", "b"), ("a", "r", None)]), "row 1: the tail is missing"),
        (pd.DataFrame([("a", "r", "b"), ("a", " ", "b")]), "row 1: the relation is empty"),
        (pd.DataFrame([(7, "r", 7.0)]), "the tail column holds floats"),
        (pd.DataFrame(TRIPLES, columns=["head", "tail", "link"]), "needs the columns head, rel"),
        (pd.DataFrame([("a", "b")]), "needs the columns head, relation and tail"),
        (pd.DataFrame(columns=["head", "relation", "tail"]), "has no triples"),
        ({"train": pd.DataFrame(TRIPLES)}, "under train, valid and test"),
        (TRIPLES, "must be a DataFrame, not list"),
    ],
)
def test_a_bad_dataframe_is_explained(source, message):
    with pytest.raises(KgcrError, match=message):
        load_graph(source)


def test_the_demo_and_its_split_are_the_same_everywhere():
    graph = load_graph("demo")
    assert graph.fingerprint == "50f0b356cd565c68278fb17dd26e7ac84e19252b5461c02fc59d8284c64fc1ca"
    assert set(relation_categories(graph)) == {"1-1", "1-N", "N-1", "N-N"}


def test_importing_is_light():
    code = "import sys, kgcr.data; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "pooch", "requests", "scipy", "torch"} & set(loaded)
