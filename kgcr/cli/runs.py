"""Commands that make and read run folders."""

from pathlib import Path
from typing import Annotated, Any

import typer

from kgcr.cli.options import Code, Overwrite, RunFolder, with_settings
from kgcr.cli.printing import Format, print_metrics, print_rows
from kgcr.errors import KgcrError
from kgcr.settings.schema import AttentionSettings, EvidenceSettings, Machine, TrainSettings
lazy from kgcr.api import load, rerank_folder, train_folder
lazy from kgcr.data import read_queries
lazy from kgcr.run import Prediction

app = typer.Typer()
Out = Annotated[Path, typer.Option(metavar="FOLDER", help="The folder to write.")]
on_a_machine = with_settings(Machine, only=("device", "threads"))


@app.command()
@with_settings(TrainSettings, Machine)
def train(
    data: Annotated[
        str, typer.Argument(help="A benchmark, a folder of splits, or a file to split.")
    ],
    out: Out,
    recipe: Annotated[
        str, typer.Option(metavar="NAME", help="tuned, or best: larger, longer and more accurate.")
    ] = "tuned",
    overwrite: Overwrite = False,
    **settings: Any,
) -> None:
    """Train a model, rank valid and test, and write a run folder.

    What you do not set is tuned for a benchmark, and has sound defaults for any other graph.
    A job that was stopped resumes when it is started again.
    """
    record = train_folder(data, out, recipe, settings, overwrite)
    print_metrics(record.metrics, record.notes)


@app.command()
@with_settings(AttentionSettings, EvidenceSettings, Machine)
def rerank(
    run: RunFolder,
    method: Annotated[str, typer.Option(metavar="NAME", help="attention or evidence.")],
    out: Out,
    overwrite: Overwrite = False,
    code: Code = None,
    **settings: Any,
) -> None:
    """Train a re-ranker over a run, and write a run folder that holds both."""
    record = rerank_folder(run, out, method, settings, overwrite, code or ())
    print_metrics(record.metrics, record.notes)


@app.command()
@on_a_machine
def evaluate(run: RunFolder, code: Code = None, **machine: Any) -> None:
    """Rank valid and test again. Prints a table on a terminal, and JSON in a pipe."""
    opened = load(run, code=code or (), **machine)
    print_metrics(opened.evaluate(), opened.record.notes)


@app.command()
@on_a_machine
def predict(
    run: RunFolder,
    head: Annotated[str | None, typer.Option(help="Predict this entity's tails.")] = None,
    relation: Annotated[
        str | None, typer.Option(help="Given alone, its likeliest missing triples are listed.")
    ] = None,
    tail: Annotated[str | None, typer.Option(help="Predict this entity's heads.")] = None,
    queries: Annotated[
        Path | None, typer.Option(help="A file of head, relation, tail; ? is the missing end.")
    ] = None,
    top: Annotated[int, typer.Option(min=1, help="Answers for each query.")] = 10,
    include_known: Annotated[
        bool, typer.Option("--include-known", help="Flag known triples rather than hide them.")
    ] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the evidence re-ranker's paths and facts.")
    ] = False,
    format: Annotated[
        Format | None, typer.Option(help="By default a table on a terminal, and CSV in a pipe.")
    ] = None,
    code: Code = None,
    **machine: Any,
) -> None:
    """List the best answers to one query or to a file of them."""
    if (queries is None) == (relation is None) or (queries and (head or tail)):
        raise KgcrError("give --relation with --head or --tail, --relation alone, or --queries")
    whole_relation = relation is not None and head is None and tail is None
    if explain + include_known + whole_relation > 1:
        raise KgcrError("--explain and --include-known need a head or a tail, and not each other")
    opened = load(run, code=code or (), **machine)
    asked = read_queries(queries) if queries else [(head, str(relation), tail)]
    if whole_relation:
        print_rows(Prediction._fields, opened.missing(str(relation), top=top), format)
    elif explain:
        found = (opened.explain(head=h, relation=r, tail=t, top=top) for h, r, t in asked)
        rows = [(*e.prediction[:-1], e.base_rank, e.evidence) for each in found for e in each]
        print_rows([*Prediction._fields[:-1], "base_rank", "evidence"], rows, format)
    else:
        answers = opened.predict_many(asked, top=top, include_known=include_known)
        print_rows(Prediction._fields, [row for answer in answers for row in answer], format)


@app.command()
def export(run: RunFolder, out: Out, overwrite: Overwrite = False, code: Code = None) -> None:
    """Write a run's embeddings with their labels, as CSV and as a NumPy archive."""
    for file in load(run, code=code or (), device="cpu").export(out, overwrite=overwrite):
        print(file)
