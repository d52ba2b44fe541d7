"""The functions behind `kgcr.train`, `kgcr.load` and the commands of the same names."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kgcr.data import BENCHMARKS, Source, load_graph
from kgcr.errors import KgcrError, unknown
from kgcr.records import Record, read_record
from kgcr.rerank import rerank_run
from kgcr.run import Run
from kgcr.settings.components import component
from kgcr.settings.recipes import recipe_rules, resolve
from kgcr.settings.schema import RERANKERS, Machine
from kgcr.training import train_run

Code = str | Path | Sequence[str | Path]


def load(run: str | Path, *, code: Code = (), **machine: Any) -> Run:
    """Open a run folder. `code` names the file of a model that is not built in."""
    return Run(Path(run), Machine.checked(machine), _files(code))


def train(
    data: Source,
    out: str | Path,
    *,
    recipe: str = "tuned",
    overwrite: bool = False,
    **settings: Any,
) -> Run:
    """Train on a benchmark, a folder, a file or a DataFrame, and open the new run folder `out`.

    `settings` are those of `TrainSettings` and `Machine`, and override the `recipe`.
    """
    model = train_folder(data, Path(out), recipe, settings, overwrite).settings.model
    return load(out, code=component("model", model).file, **_split(settings)[0].model_dump())


def train_folder(
    data: Source, out: Path, recipe: str, values: dict[str, Any], overwrite: bool
) -> Record:
    machine, chosen = _split(values)
    benchmark = data if isinstance(data, str) and data in BENCHMARKS else None
    # Resolved without the graph first, to name a mistake before a long load.
    rules = recipe_rules(recipe, benchmark, resolve(benchmark, chosen))
    graph = load_graph(data)
    settings = resolve(benchmark, chosen, rules, graph.size.density)
    return train_run(graph, settings, machine, out, overwrite=overwrite)


def train_reranker(
    run: str | Path,
    out: str | Path,
    *,
    method: str,
    overwrite: bool = False,
    code: Code = (),
    **settings: Any,
) -> Run:
    """Re-rank a run by `attention` or `evidence`, and open the new run folder `out`."""
    rerank_folder(Path(run), Path(out), method, settings, overwrite, code)
    return load(out, code=code, **_split(settings)[0].model_dump())


def rerank_folder(
    run: Path, out: Path, method: str, values: dict[str, Any], overwrite: bool, code: Code
) -> Record:
    if method not in RERANKERS:
        raise KgcrError(unknown("method", method, RERANKERS))
    machine, chosen = _split(values)
    settings = RERANKERS[method].checked({"seed": read_record(run).settings.seed} | chosen)
    return rerank_run(run, settings, machine, out, overwrite=overwrite, code=_files(code))


def _split(values: dict[str, Any]) -> tuple[Machine, dict[str, Any]]:
    rest = {name: value for name, value in values.items() if name not in Machine.model_fields}
    return Machine.checked({name: values[name] for name in values.keys() - rest}), rest


def _files(code: Code) -> list[Path]:
    return [Path(file) for file in ([code] if isinstance(code, str | Path) else code)]
