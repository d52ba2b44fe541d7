"""`report.html`: one page that needs no other file, no network and no script."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from kgcr.errors import KgcrError
from kgcr.report import inventory, published
from kgcr.report.beside import beside_published
from kgcr.report.outputs import CURVES, FIGURES, OWN_TABLES, PAPER_TABLES
from kgcr.report.results import Results
from kgcr.report.table import Table
from kgcr.report.tables import measured_table
from kgcr.report.verdicts import Claim, details


def page(
    results: Results, claims: Sequence[Claim], tables: Mapping[str, Table], figures: Path
) -> str:
    """`tables` are those that are written beside the page, and `figures` is their folder."""
    environment = Environment(
        loader=PackageLoader("kgcr.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html").render(
        plan=results.plan,
        finished=len(results.records),
        planned=len(results.plan.runs()),
        papers=[published.CRR_PAPER, published.RERANK_PAPER],
        claims=[(claim, details(claim)) for claim in claims],
        tables=tables,
        paper_tables=[
            (measured_table(results, name), beside_published(results, name))
            for name in PAPER_TABLES
        ],
        own_tables=[measured_table(results, name) for name in OWN_TABLES],
        figures=[_figure(figures / name) for name in (*CURVES, *FIGURES)],
        settings=inventory.settings_tables(results),
        compute=inventory.compute_table(results),
    )


def _figure(stem: Path) -> dict[str, str]:
    try:
        png = stem.with_suffix(".png").read_bytes()
        title, _, caption = stem.with_suffix(".txt").read_text(encoding="utf-8").partition("\n")
    except FileNotFoundError as error:
        raise KgcrError(f"the report embeds {error.filename}: render curves and figures") from None
    return {"title": title, "caption": caption.strip(), "png": base64.b64encode(png).decode()}
