"""Write a study's outputs. Each imports only what it uses, so a table starts quickly."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from kgcr.errors import KgcrError, unknown
from kgcr.report.beside import beside_published, impossible_results
from kgcr.report.chart import Chart
from kgcr.report.formats import to_csv, to_latex, to_markdown
from kgcr.report.inventory import dataset_table, run_rows
from kgcr.report.outputs import FILES, OWN_TABLES, PAPER_TABLES, needs
from kgcr.report.results import Results, caveats
from kgcr.report.table import Table
from kgcr.report.tables import measured_table
from kgcr.study import EXPERIMENTS, Plan
lazy from kgcr.report import breakdowns, claims, page, verdicts
lazy from kgcr.report.drawing import draw
lazy from kgcr.report.figures import charts

Files = Iterator[tuple[str, str | bytes]]  # path under the folder, and content


def render(
    plan: Plan,
    outputs: Sequence[str],
    folder: Path,
    *,
    curves: Mapping[str, Chart] | None = None,
    partial: bool = False,
) -> None:
    """Write `outputs` under `folder`. The caller computes `curves`, since that takes torch."""
    for output in outputs:
        if output not in FILES:
            raise KgcrError(unknown("output", output, FILES))
    runs = (run for output in outputs for run in needs(plan, output))
    results = Results(plan, runs, partial=partial)
    for output in (output for output in FILES if output in outputs):
        contents = dict(_files(results, output, folder, curves or {}))
        for name in FILES[output]:
            content = contents[name]
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _files(results: Results, output: str, folder: Path, curves: Mapping[str, Chart]) -> Files:
    match output:
        case "curves":
            yield from _chart_files(curves)
        case "figures":
            yield from _chart_files(charts(results))
        case "runs":
            yield "runs.csv", to_csv(run_rows(results))
        case "report":
            yield from _report_files(results, folder)
        case _:
            yield from _table_files(output, measured_table(results, output))
            if output in PAPER_TABLES:
                yield from _table_files(f"published/{output}", beside_published(results, output))


def _table_files(stem: str, table: Table) -> Files:
    yield f"{stem}.md", to_markdown(table)
    yield f"{stem}.csv", to_csv(table.data)
    yield f"{stem}.tex", to_latex(table)


def _chart_files(charts: Mapping[str, Chart]) -> Files:
    for name, chart in charts.items():
        yield f"figures/{name}.csv", to_csv(chart.data())
        yield f"figures/{name}.txt", f"{chart.title}\n{chart.caption}\n"
        for suffix, image in draw(chart).items():
            yield f"figures/{name}.{suffix}", image


def _report_files(results: Results, folder: Path) -> Files:
    tables = {
        "datasets": dataset_table(results),
        "published/impossible": impossible_results(),
        "breakdowns/sides": breakdowns.by_side(results),
        "breakdowns/categories": breakdowns.by_category(results),
        "breakdowns/relations": breakdowns.by_relation(results),
    }
    for stem, table in tables.items():
        yield from _table_files(stem, table)
    judged = claims.claims(results)
    read = results.of(*(name for name in EXPERIMENTS if name not in OWN_TABLES))
    overview = verdicts.summary(judged, results.plan.name, caveats(read))
    yield "claims.md", verdicts.claims_markdown(overview, judged)
    yield "claims.csv", to_csv(overview.data)
    yield (
        "report.html",
        page.page(results, judged, tables | {"claims": overview}, folder / "figures"),
    )
