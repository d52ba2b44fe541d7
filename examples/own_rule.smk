"""A rule of your own on top of run folders: export the embeddings of Table 2's first seeds.

snakemake --snakefile examples/own_rule.smk --cores all embeddings --config study=demo
"""


include: "../Snakefile"


rule export:
    input:
        # Asking for a run's record trains the run if it is not there yet.
        "results/{study}/runs/{run}/record.json",
    output:
        directory("results/{study}/embeddings/{run}"),
    params:
        folder=subpath(input[0], parent=True),
    shell:
        "kgcr export {params.folder:q} --out {output:q}"


plan = studies.jobs[studies.default].plan


rule embeddings:
    input:
        [
            plan.root / "embeddings" / run.path.relative_to(plan.root / "runs")
            for run in plan.runs("table2")
            if run.seed == 0  # the seed that keeps its weights
        ],
