"""The commands that render tables, figures and the report."""

from pathlib import Path
from typing import Annotated

import typer

from kgcr.cli.study import ConfigFile, Seeds, Study, planned
lazy from kgcr.curves import charts
lazy from kgcr.report.outputs import FILES
lazy from kgcr.report.render import render as render_outputs
lazy from kgcr.study.recorded import load_recorded, record_study

app = typer.Typer()
Partial = Annotated[
    bool, typer.Option("--partial", help="Use the runs finished so far, and mark the gaps.")
]


@app.command()
def render(
    study: Study,
    outputs: Annotated[
        list[str] | None,
        typer.Argument(
            help="table1 to table6, evidence, ablation, curves, figures, runs or report."
        ),
    ] = None,
    config: ConfigFile = Path("config.yaml"),
    seeds: Seeds = None,
    out: Annotated[
        Path | None, typer.Option(help="The folder to write to; by default the study's.")
    ] = None,
    partial: Partial = False,
    recorded: Annotated[
        bool, typer.Option("--recorded", help="Render results/recorded/STUDY/ from its records.")
    ] = False,
) -> None:
    """Render some of a study's outputs, or all, from its run records. Nothing is trained."""
    plan = load_recorded(study, seeds) if recorded else planned(study, config, seeds)
    outputs, curves = outputs or list(FILES), None
    if "curves" in outputs:
        curves = charts()
    # Under its usual name, Snakemake would take a partial table for the finished one.
    folder = out or (plan.root / "partial" if partial and not recorded else plan.root)
    render_outputs(plan, outputs, folder, curves=curves, partial=partial or recorded)
    print(f"Wrote {', '.join(outputs)} to {folder}")


@app.command()
def record(
    study: Study,
    config: ConfigFile = Path("config.yaml"),
    seeds: Seeds = None,
    partial: Partial = False,
) -> None:
    """Write a study's records, tables and figures to results/recorded/, to commit."""
    record_study(planned(study, config, seeds), partial=partial)
    render(study, recorded=True)
