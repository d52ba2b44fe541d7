"""Commands about graphs."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def inspect(
    data: Annotated[
        str, typer.Argument(help="A benchmark, a folder of splits, or a file to split.")
    ],
) -> None:
    """Check a graph: counts, unseen entities, repeats and leaks."""
    from kgcr.data import load_graph
    from kgcr.data.inspection import inspection

    print(inspection(load_graph(data)))


@app.command()
def fetch(names: Annotated[list[str], typer.Argument(help="Benchmarks, such as wn18rr.")]) -> None:
    """Download and check benchmarks, for machines that are offline later."""
    from kgcr.data import BENCHMARKS, load_graph
    from kgcr.data.benchmarks import benchmark_folder
    from kgcr.errors import KgcrError, unknown

    for name in names:
        if name not in BENCHMARKS:
            raise KgcrError(unknown("benchmark", name, BENCHMARKS))
    for name in names:
        load_graph(name)
        print(f"{name}: {'built in' if name == 'demo' else benchmark_folder(name)}")
