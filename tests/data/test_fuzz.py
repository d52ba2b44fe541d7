import csv
import io
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgcr.data import load_graph, read_queries
from kgcr.data.header import IN_ORDER
from kgcr.data.rows import Layout, read_triples
from kgcr.errors import KgcrError

seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)

PIECES = ["\t", ",", ";", "|", " ", '"', "\n", "\r", "?", "a", "r", "1", "head", "relation", "tail"]
noise = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
characters = st.sampled_from(',;|" #\\') | st.characters(
    codec="utf-8", exclude_characters="\0\t\n\r"
)
labels = st.text(characters, min_size=1, max_size=5).map(str.strip).filter(bool)
delimiters = st.sampled_from("\t,;|")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "graph.txt"


@seeded
@given(st.binary(max_size=60) | noise.map(str.encode), st.sampled_from([load_graph, read_queries]))
def test_any_bytes_are_read_or_refused_by_name(file, content, read):
    file.write_bytes(content)
    try:
        read(file)
    except KgcrError as error:
        assert file.name in str(error)


@seeded
@given(
    st.lists(st.tuples(labels, labels, labels), min_size=1, max_size=6),
    delimiters,
    st.permutations(list(IN_ORDER)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_csv_writer_saves_is_read_back(file, triples, delimiter, header, encoding):
    text = io.StringIO()
    rows = [[triple[IN_ORDER[role]] for role in header] for triple in triples]
    csv.writer(text, delimiter=delimiter).writerows([header, *rows])
    file.write_bytes(text.getvalue().encode(encoding))
    assert [row for block in read_triples(file) for row in zip(*block, strict=True)] == triples


@seeded
@given(
    st.lists(st.tuples(noise, labels, labels), min_size=1, max_size=2), delimiters | st.just(" ")
)
def test_the_fast_reader_agrees_with_the_careful_one(file, rows, delimiter):
    lines = [re.sub("[\r\n]", "", delimiter.join((head[:4], *rest))) for head, *rest in rows]
    layout = Layout(file, delimiter, IN_ORDER)
    careful = None
    with suppress(KgcrError):
        careful = [tuple(row) for _, row in layout.rows(1, lines)]
    if block := layout.plain_block(lines):
        assert list(zip(*block, strict=True)) == careful


@seeded
@given(st.sets(st.tuples(*map(st.sampled_from, ("abcdef", "xyz", "abcdef"))), min_size=12))
def test_a_split_keeps_every_triple_once_and_every_label_in_train(file, labelled, triples):
    file.write_text("\n".join(map(",".join, triples)))
    graph = load_graph(file)
    assert sorted(labelled(graph)) == sorted(triples)
    assert graph.degrees.all()
    assert set(graph.train[:, 1]) == set(range(len(graph.relations)))
    assert len(graph.valid) == len(graph.test) == len(triples) // 10
