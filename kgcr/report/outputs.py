"""What can be rendered: each output's files, and the runs it reads. Light, for the Snakefile."""

from kgcr.study import EXPERIMENTS, Plan, Run

PAPER_TABLES = ("table1", "table2", "table3", "table4", "table5", "table6")
OWN_TABLES = ("evidence", "ablation")
CURVES = ("crr-fig1", "crr-fig2", "crr-fig3", "crr-fig4")
FIGURES = ("crr-fig5", "crr-fig6", "rerank-fig2")
BREAKDOWNS = ("breakdowns/sides", "breakdowns/categories", "breakdowns/relations")


def _tables(*stems: str) -> tuple[str, ...]:
    return tuple(f"{stem}.{suffix}" for stem in stems for suffix in ("md", "csv", "tex"))


def _figures(*stems: str) -> tuple[str, ...]:
    return tuple(f"figures/{stem}.{s}" for stem in stems for s in ("pdf", "png", "csv", "txt"))


# Relative to the study's folder, and in the order of rendering: the report embeds the figures.
FILES: dict[str, tuple[str, ...]] = {
    **{table: _tables(table, f"published/{table}") for table in PAPER_TABLES},
    **{table: _tables(table) for table in OWN_TABLES},
    "curves": _figures(*CURVES),
    "figures": _figures(*FIGURES),
    "runs": ("runs.csv",),
    "report": (
        "report.html",
        "claims.md",
        "claims.csv",
        *_tables("datasets", "published/impossible"),
        # These run to more rows than a LaTeX page holds.
        *(f"{stem}.{suffix}" for stem in BREAKDOWNS for suffix in ("md", "csv")),
    ),
}


def needs(plan: Plan, output: str) -> list[Run]:
    """Exactly the runs that `output` reads."""
    match output:
        case "curves":
            return []
        case "table1":
            bases = [run for run in plan.runs("table4", "table5") if not run.rerank]
            models = _shown_models(bases, "transe", "distmult")
            return [run for run in bases if run.model.name in models]
        case "figures":
            across_models, across_losses = learning_curves(plan)
            runs = (*plan.runs("rho", "top"), *across_models, *across_losses)
            return list({run.path: run for run in runs}.values())
    return plan.runs(output) if output in EXPERIMENTS else plan.runs()


def learning_curves(plan: Plan) -> tuple[list[Run], list[Run]]:
    """The runs of the CRR paper's Figure 6: CRR on several models, and one model with each loss."""
    runs = plan.runs("table2")
    models = _shown_models(runs, "transe", "distmult", "complex")
    return (
        [run for run in runs if run.model.name in models and run.loss.name == "crr"],
        [run for run in runs if run.model.name == models[0]],
    )


def _shown_models(runs: list[Run], *in_paper: str) -> list[str]:
    """The paper's models; a study that has none of them shows as many of its own."""
    own = list(dict.fromkeys(run.model.name for run in runs))
    return [name for name in in_paper if name in own] or own[: len(in_paper)]
