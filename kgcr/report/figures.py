"""The figures that come from runs: the sweeps of ρ and N, and the learning curves."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from kgcr.records import Record
from kgcr.report.chart import LOSS_LOOKS, Chart, Line, Panel
from kgcr.report.outputs import learning_curves
from kgcr.report.pivot import METRIC_TITLES
from kgcr.report.results import Group, Results, caveats, mean_and_sd
from kgcr.settings.schema import AttentionSettings

Curve = Mapping[int, float]  # epoch → value
_MODEL_LOOKS = range(len(LOSS_LOOKS), len(LOSS_LOOKS) + 3)


def charts(results: Results) -> dict[str, Chart]:
    return {
        "crr-fig5": _pressure(results),
        "crr-fig6": _learning(results),
        "rerank-fig2": _list_length(results),
    }


def split[Key](groups: Iterable[Group], by: Callable[[Group], Key]) -> dict[Key, list[Group]]:
    parts: dict[Key, list[Group]] = {}
    for group in groups:
        parts.setdefault(by(group), []).append(group)
    return parts


def rho_of(group: Group) -> float:
    return group.run.rho or 0.0


def top_of(group: Group) -> int:
    """N, or 0 for the base model."""
    return group.run.rerank.top if isinstance(group.run.rerank, AttentionSettings) else 0


def validation_curve(record: Record) -> Curve:
    return {row.epoch: row.valid_mrr for row in record.history if row.valid_mrr is not None}


def _pressure(results: Results) -> Chart:
    groups = results.of("rho")

    def panel(sweep: list[Group]) -> Panel:
        line = _line("CRR", {rho_of(group): group.values("mrr") for group in _finished(sweep)})
        x_label = "Pressure, ρ / τ" if sweep[0].run.per_tau else "Pressure ρ"
        return Panel(_cell_title(sweep[0]), x_label, "MRR", [line], points=True)

    grid = [
        [panel(sweep) for sweep in split(row, lambda group: group.model).values()]
        for row in split(groups, lambda group: group.dataset).values()
    ]
    caption = "Test MRR as ρ varies, with every other setting kept at its tuned value."
    return _chart("CRR Figure 5: The effect of the pressure ρ", caption, grid, groups, results)


def _list_length(results: Results) -> Chart:
    groups = results.of("top")
    grid = []
    for base, *sweep in split(groups, lambda group: (group.dataset, group.model)).values():
        row = []
        for metric in ("mrr", "mr", "hits@10", "hits@3", "hits@1"):
            points = {top_of(g): g.values(metric, side="tail") for g in _finished(sweep)}
            level = {top: base.values(metric, side="tail") for top in points if not base.missing}
            lines = [_line("Re-ranked", points), _line("Base model", level, look=None)]
            row.append(Panel(_cell_title(base), "N", METRIC_TITLES[metric], lines, points=True))
        grid.append(row)
    title = "Re-ranking Figure 2: The effect of the list length N"
    caption = "Test results on tail queries when the re-ranker reads its base model's top N."
    return _chart(title, caption, grid, groups, results)


def _learning(results: Results) -> Chart:
    models, losses = map(results.group, learning_curves(results.plan))

    def loss(record: Record) -> Curve:
        return {row.epoch: row.loss for row in record.history}

    def relative_loss(record: Record) -> Curve:
        return {row.epoch: row.loss / (record.history[0].loss or 1) for row in record.history}

    grid, models_on = [], split(_finished(models), lambda group: group.dataset)
    for dataset, compared in split(losses, lambda group: group.dataset).items():
        own = [group.loss.name for group in compared if group.loss.name not in LOSS_LOOKS]
        looks = LOSS_LOOKS | {name: _MODEL_LOOKS.stop + n for n, name in enumerate(own)}
        by_model = [
            _epochs(group.model.title, group, loss, look)
            for look, group in zip(_MODEL_LOOKS, models_on.get(dataset, []), strict=False)
        ]
        row = [Panel(f"{dataset.title}, CRR", "Epoch", "Training loss", by_model)] if models else []
        for y_label, curve in (
            ("Loss / first epoch's", relative_loss),
            ("Validation MRR", validation_curve),
        ):
            lines = [
                _epochs(g.loss.title, g, curve, looks[g.loss.name]) for g in _finished(compared)
            ]
            row.append(Panel(_cell_title(compared[0]), "Epoch", y_label, lines))
        grid.append(row)
    caption = (
        "CRR's training loss for several models; one model's training loss under several losses, "
        "relative to its first epoch; and, since those losses share no scale, its validation MRR. "
        "A curve ends where the first of its seeds stopped."
    )
    groups = list({group.run.path: group for group in models + losses}.values())
    return _chart("CRR Figure 6: Stability and convergence", caption, grid, groups, results)


def _epochs(label: str, group: Group, curve: Callable[[Record], Curve], look: int) -> Line:
    curves = [curve(record) for record in group.records]
    shared = set(curves[0]).intersection(*curves)
    return _line(label, {epoch: [values[epoch] for values in curves] for epoch in shared}, look)


def _line[X: float](label: str, points: Mapping[X, Sequence[float]], look: int | None = 0) -> Line:
    """The mean over seeds at each x, in a band of one standard deviation."""
    xs = sorted(points)
    summaries = [mean_and_sd(points[x]) for x in xs]
    sds = [sd for _, sd in summaries if sd is not None]
    seeds = {"seeds": len(points[xs[0]])} if xs else {}
    return Line(label, xs, [mean for mean, _ in summaries], look, sds or None, seeds)


def _finished(groups: Iterable[Group]) -> list[Group]:
    """A figure has no place to mark a point with fewer seeds, so it leaves the point out."""
    return [group for group in groups if not group.missing]


def _cell_title(group: Group) -> str:
    return f"{group.dataset.title}, {group.model.title}"


def _chart(
    title: str, caption: str, grid: list[list[Panel]], groups: list[Group], results: Results
) -> Chart:
    if not _finished(groups):
        return Chart(title, "This study has no finished runs for this figure.", [])
    seeds = results.plan.seeds
    spread = f"Lines are means over {seeds} seeds, and bands one standard deviation either side."
    return Chart(
        title, " ".join([caption, spread if seeds > 1 else "One seed.", *caveats(groups)]), grid
    )
