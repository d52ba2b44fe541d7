import csv
import html
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from kgcr.report.formats import latex_text, to_csv, to_markdown
from kgcr.report.table import Cell, Row, Table

PIECES = ["<b>", "a|b", "50%_x", "$x$", "=1+1", "a; b", "&amp;", "[a](b)", "北京", *"\\`*_~#!<\n "]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
def test_a_markdown_reader_shows_any_name_as_it_is(name):
    table = Table("T", "", ("Name",), [(name, "x")], [Row((name,), [Cell(name)])])

    page = MarkdownIt().enable(["table", "strikethrough"]).render(to_markdown(table))

    cells = re.findall(r"<td>(.*)</td>", page)
    assert [html.unescape(cell) for cell in cells] == [" ".join(name.split())] * 2
    assert not any("<" in cell for cell in cells)


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("<b>", r"\textless{}b\textgreater{}"),
        ("a|b", r"a\textbar{}b"),
        ("50%_x", r"50\%\_x"),
        ("$x$", r"\$x\$"),
        (r"\input{a}", r"\textbackslash{}input\{a\}"),
        ("[a] & b\n\nc--d", r"{[}a] \& b c-{}-d"),
    ],
)
def test_latex(name, escaped):
    assert latex_text(name) == escaped


def test_csv_keeps_text_from_running_and_numbers_as_numbers():
    text = to_csv(
        [{"a": "=1+1", "b": -0.5}, {"a": "a; b", "c": '5" disk'}, {"a": "@x", "b": 0.1 + 0.2}]
    )

    assert '"a; b"' in text  # one cell even where the semicolon separates
    assert list(csv.reader(io.StringIO(text))) == [
        ["a", "b", "c"],
        ["'=1+1", "-0.5", ""],
        ["a; b", "", '5" disk'],
        ["'@x", "0.3", ""],
    ]
