import csv
import gzip
import io
from itertools import permutations

import pytest

from kgcr.data import limits, load_graph, read_queries, text
from kgcr.errors import KgcrError

ENTITIES = ["NA", "nan", "null", "None", "007", "7", "7.0", "1e3"]
ENTITIES += ["New York, NY", '5" disk', "北京", "a; b", "#1", "=1+1", "line\u2028separator"]
TRIPLES = [(head, "N/A", tail) for head, tail in permutations(ENTITIES, 2)]
HEADER = ("head", "relation", "tail")
CLEAN = "".join("\t".join(triple) + "\n" for triple in TRIPLES)


def saved(rows, delimiter=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **options).writerows(rows)
    return file.getvalue()


FORMS = {
    "clean.tsv": CLEAN,
    "crlf.txt": CLEAN.replace("\n", "\r\n"),
    "cr.txt": CLEAN.replace("\n", "\r"),
    "no-final-newline.txt": CLEAN.rstrip(),
    "bom.csv": saved([HEADER, *TRIPLES]).encode("utf-8-sig"),
    "utf16.txt": saved([HEADER, *TRIPLES], "\t").encode("utf-16"),
    "blank-rows.txt": "\n \n" + CLEAN.replace("\n", "\n\n\t\t\n"),
    "padded.txt": CLEAN.replace("\t", " \t ").replace("\n", "\t\n"),
    "header-case.txt": "HEAD\tRelation\ttail\n" + CLEAN,
    "header-letters.txt": "s\tp\to\n" + CLEAN,
    "header-commented.txt": "# head_id\trelation_id\ttail_id\n" + CLEAN,
    "header-repeated.csv": saved([HEADER, *TRIPLES[:50], HEADER, *TRIPLES[50:]]),
    "title.csv": saved([("My graph, 2020", "", ""), (), HEADER, *TRIPLES]),
    "commas.csv": saved(TRIPLES),
    "semicolons.csv": saved(TRIPLES, ";"),
    "bars.txt": saved(TRIPLES, "|"),
    "spaces.txt": saved(TRIPLES, " "),
    "all-quoted.csv": saved([HEADER, *TRIPLES], quoting=csv.QUOTE_ALL),
    "reordered.csv": saved(
        [("Object", "Subject", "Predicate"), *((t, h, r) for h, r, t in TRIPLES)]
    ),
    "more-columns.csv": saved([("", "source", *HEADER), *((1, "web", *row) for row in TRIPLES)]),
    "reversed-rows.csv": saved(TRIPLES[::-1]),
    "compressed.tsv.gz": gzip.compress(CLEAN.encode()),
    "UPPER.TSV.GZ": gzip.compress(CLEAN.encode()),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_graph_of_the_clean_file(write, labelled, name):
    graph = load_graph(write(name, FORMS[name]))
    assert sorted(labelled(graph)) == sorted(TRIPLES)
    assert graph.fingerprint == load_graph(write("reference.txt", CLEAN)).fingerprint
    assert graph.name == name.split(".")[0]


@pytest.mark.parametrize("delimiter", "\t,")
def test_stray_quotes_stay_in_their_labels(write, labelled, delimiter):
    labels = ['"open', 'close"', '"Big" Apple', "plain"]
    pairs = [pair for pair in permutations(labels, 2) if pair != ('"open', 'close"')]
    pairs += [('"open', 'close"')] * (delimiter == "\t")  # between commas, that is one label
    triples = [(head, "near", tail) for head, tail in pairs]
    graph = load_graph(write("graph.txt", "\n".join(map(delimiter.join, triples))))
    assert sorted(labelled(graph)) == sorted(triples)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\tr\tb\nb\tr\tc\nc\tr\n", r"bad.txt, line 3: expected 3 columns .* found 2"),
        ("a\tr\tb\tc\nb\tr\n", r"line 1: expected 3 columns .* found 4.* need a header"),
        ('a,r,b\n"New York, NY",r\n', r"line 2: expected 3 columns .* found 2"),
        ("New York\tUS\nLos Angeles\tUS\n", r"line 1: expected 3 columns .* found 2"),
        ("title\n\nid,head,relation,tail\n1,a,b\n", "line 4: expected 4 columns as in the header"),
        ("a\tr\tb\n\n \tr\tb\n", "line 3: the head is empty"),
        ('a,r,b\na,r,"two\nlines"\n', "line 3: .* cannot span lines"),
        ("source,target,weight\na,b,1\n", "line 1 looks like a header, but names no relation"),
        ("a,r,b\nhead,relation,tail\nb,r,c\n", "line 2 is a header, but line 1 above it"),
        ("head,relation,tail\n", "bad.txt has no triples"),
        ("\n \n", "bad.txt is empty"),
        ("Zürich\tin\tEurope\n".encode("cp1252"), "bad.txt is not UTF-8"),
        (b"PK\x03\x04\x14\x00\x06\x00", "bad.txt has NUL bytes"),
        ("a\tr\t" + "b" * 2_001, "line 1: the tail is over the limit of 2,000 characters"),
        ("a\tr\tb\n" + "b" * 400_000, "line 2 is over the limit of 100,000 characters"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_named_with_its_fault(write, content, message):
    with pytest.raises(KgcrError, match=message):
        load_graph(write("bad.txt", content))


@pytest.mark.parametrize("content", [gzip.compress(CLEAN.encode())[:-40], b"not gzip"])
def test_a_damaged_archive_is_never_half_read(write, content):
    with pytest.raises(KgcrError, match=r"cannot read .*graph\.gz"):
        load_graph(write("graph.gz", content))


def test_blocks_change_neither_the_graph_nor_line_numbers(write, labelled, monkeypatch):
    monkeypatch.setattr(text, "_BLOCK_CHARACTERS", 50)
    content = "\n" * 120 + FORMS["reordered.csv"]
    assert sorted(labelled(load_graph(write("graph.csv", content)))) == sorted(TRIPLES)
    with pytest.raises(KgcrError, match=f"line {len(TRIPLES) + 122}:"):
        load_graph(write("graph.csv", content + "a,b\n"))


@pytest.mark.parametrize("limit", ["FILE_CHARACTERS", "FILE_LINES", "ENTITIES", "RELATIONS"])
def test_reading_stops_at_a_limit(write, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1_000)
    rows = "".join(f"a{n}\tr{n}\tb{n}\n" for n in range(40_000)).encode()
    # A reader that went on to the end would report the damage there instead.
    with pytest.raises(KgcrError, match="over the limit of 1,000"):
        load_graph(write("graph.gz", gzip.compress(rows, 1) + b"damage"))


def test_the_largest_graph_packs_into_int64():
    assert limits.ENTITIES**2 * limits.RELATIONS < 2**63


@pytest.mark.parametrize("twin", ["Zu\u0308rich Hbf", "zürich hbf", "Zürich\xa0Hbf", "Zürich Hbf."])
def test_labels_that_look_alike_stay_apart_with_a_warning(write, caplog, twin):
    graph = load_graph(write("graph.txt", f"{CLEAN}Zürich Hbf\tN/A\t{twin}\n"))
    assert {"Zürich Hbf", twin} <= set(graph.entities)
    assert ascii(twin) in caplog.text


def test_an_unknown_header_draws_a_warning(write, caplog):
    load_graph(write("graph.txt", CLEAN))
    assert not caplog.text
    load_graph(write("graph.txt", "drug\teffect\tprotein\n" + CLEAN))
    assert "('drug', 'effect', 'protein') shares no label" in caplog.text


@pytest.mark.parametrize(
    ("content", "queries"),
    [
        (
            "Head,Relation\nb,r\nNA,r\nb,r\n",
            [("b", "r", None), ("NA", "r", None), ("b", "r", None)],
        ),
        ('tail;relation\r\n"a; b";r\r\n', [(None, "r", "a; b")]),
        ("h\tr\t?\n?\tr\t007\n", [("h", "r", None), (None, "r", "007")]),
        ("relation,tail,head\nr,?,a\n", [("a", "r", None)]),
    ],
)
def test_queries_keep_their_order(write, content, queries):
    assert read_queries(write("queries.csv", content)) == queries


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,r,?\na,r,b\n", "line 2: a query gives a head or a tail"),
        ("?,r,?\n", "line 1: a query gives a head or a tail"),
        ("a,r\n", "line 1: expected 3 columns"),
        ("head,relation\n", "has no queries"),
    ],
)
def test_a_bad_query_is_named(write, content, message):
    with pytest.raises(KgcrError, match=message):
        read_queries(write("queries.csv", content))
