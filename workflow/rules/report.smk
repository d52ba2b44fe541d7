from kgcr.report.outputs import needs
from kgcr.study.dag import rendering_key


rule study_config:
    """The study as Snakemake sees it, --config included, beside its results."""
    localrule: True
    output:
        "results/{study}/study.json",
    params:
        json=lambda wildcards: studies.as_json(wildcards.study),
    shell:
        "echo {params.json:q} > {output:q}"


def runs_of(study, output):
    return needs(studies.jobs[study].plan, output)


# One rule for each output, so that asking for a table runs only its jobs.
for output, files in FILES.items():

    rule:
        name:
            f"render_{output}"
        localrule: True
        input:
            config="results/{study}/study.json",
            records=lambda w, output_=output: studies.records(w.study, runs_of(w.study, output_)),
            embedded=[
                f"results/{{study}}/{file}"
                for file in (FILES["curves"] + FILES["figures"] if output == "report" else ())
            ],
        output:
            [f"results/{{study}}/{file}" for file in files],
        params:
            output=output,
            key=lambda w, output_=output: rendering_key(runs_of(w.study, output_)),
        conda:
            ENVIRONMENT
        shell:
            "kgcr render {wildcards.study:q} {params.output} --config {input.config:q}"


# Each study is a target: snakemake demo.
for name in studies.names:

    rule:
        name:
            name
        input:
            rendered(name),
