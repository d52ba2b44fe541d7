"""Commands about graphs."""

from typing import Annotated

import typer

from kgcr.errors import KgcrError, unknown
lazy from kgcr.data import BENCHMARKS, load_graph
lazy from kgcr.data.benchmarks import benchmark_folder
lazy from kgcr.data.inspection import inspection

app = typer.Typer()


@app.command()
def inspect(
    data: Annotated[
        str, typer.Argument(help="A benchmark, a folder of splits, or a file to split.")
    ],
) -> None:
    """Check a graph: counts, unseen entities, repeats and leaks."""
    print(inspection(load_graph(data)))


@app.command()
def fetch(names: Annotated[list[str], typer.Argument(help="Benchmarks, such as wn18rr.")]) -> None:
    """Download and check benchmarks, for machines that are offline later."""
    for name in names:
        if name not in BENCHMARKS:
            raise KgcrError(unknown("benchmark", name, BENCHMARKS))
    for name in names:
        load_graph(name)
        print(f"{name}: {'built in' if name == 'demo' else benchmark_folder(name)}")
