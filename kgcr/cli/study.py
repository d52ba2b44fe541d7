"""Commands for studies."""

from pathlib import Path
from typing import Annotated, Any

import typer

from kgcr.cli.options import with_settings
from kgcr.errors import KgcrError, unknown
from kgcr.settings.schema import Machine
lazy from kgcr.jobs import run_job
lazy from kgcr.report.outputs import FILES, needs
lazy from kgcr.study import Plan, Store, load_plan
lazy from kgcr.study.jobs import Jobs, summary
lazy from kgcr.study.specs import SPEC
lazy from kgcr.study.template import write_workflow

app = typer.Typer()

Study = Annotated[str, typer.Argument(help="A study of the config, such as cpu.")]
ConfigFile = Annotated[Path, typer.Option("--config", help="The config file.")]
Seeds = Annotated[int | None, typer.Option(help="As snakemake --config seeds=N.")]


def planned(study: str, config: Path, seeds: int | None) -> Plan:
    return load_plan(study, config, **({"seeds": seeds} if seeds is not None else {}))


@app.command()
def init(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Write the workflow into a folder, for studies of your own."""
    write_workflow(folder)
    print(f"Wrote the workflow. In {folder}, edit config.yaml or try: snakemake --cores all demo")


@app.command()
def plan(
    study: Study,
    outputs: Annotated[
        list[str] | None, typer.Argument(help="Such as table2, or tune; by default the study.")
    ] = None,
    config: ConfigFile = Path("config.yaml"),
    seeds: Seeds = None,
) -> None:
    """Count the jobs left to run, and estimate their compute and disk."""
    jobs = Jobs(planned(study, config, seeds))
    files = []
    for output in outputs or FILES:
        if output == "tune":
            files += [search.result for search in jobs.plan.searches]
        elif output in FILES:
            files += jobs.record_files(needs(jobs.plan, output))
        else:
            raise KgcrError(unknown("output", output, [*FILES, "tune"]))
    print(summary(jobs.needed_for(files).values()))


@app.command()
def pack(
    study: Study,
    out: Annotated[Path, typer.Option(help="The folder of packs to add to.")],
    config: ConfigFile = Path("config.yaml"),
    seeds: Seeds = None,
) -> None:
    """Pack the records of a study's finished runs, to commit them or merge them elsewhere."""
    whole = planned(study, config, seeds)
    added, held = Store(whole).pack(out)
    print(f"Added {added} records; {out} now holds {held} of the {len(whole.runs())} runs.")


@app.command(hidden=True)
@with_settings(Machine)
def job(spec: str, **machine: Any) -> None:
    """Run one job of the workflow from its JSON spec."""
    run_job(SPEC.validate_json(spec), Machine.checked(machine))
