searches = studies.stage("search", ".yaml")
runs = studies.stage("train", "/record.json")


rule fetch:
    """Download and check a benchmark on the submit host: compute nodes are often offline."""
    localrule: True
    output:
        temp(touch("results/.{benchmark}.fetched")),
    conda:
        ENVIRONMENT
    shell:
        "kgcr fetch {wildcards.benchmark:q}"


rule search:
    """Search one cell's hyperparameters."""
    input:
        searches.inputs,
    output:
        searches.output,
    log:
        searches.log,
    wildcard_constraints:
        job=searches.unfinished,
    params:
        spec=searches.spec,
        replaces=searches.replaces,
        machine=searches.machine,
    resources:
        slot=1,
        mem_mb=searches.mem_mb,
        runtime=searches.runtime,
    priority: searches.seconds
    conda:
        ENVIRONMENT
    shell:
        RUN_JOB


rule train:
    """Train and rank one run. The longest start first."""
    input:
        runs.inputs,
    output:
        runs.output,
    log:
        runs.log,
    wildcard_constraints:
        job=runs.unfinished,
    params:
        spec=runs.spec,
        replaces=runs.replaces,
        machine=runs.machine,
    resources:
        slot=1,
        mem_mb=runs.mem_mb,
        runtime=runs.runtime,
    priority: runs.seconds
    group:
        runs.group
    conda:
        ENVIRONMENT
    shell:
        RUN_JOB


rule hyperparameters:
    """A study's winners, as one rules file."""
    localrule: True
    input:
        lambda wildcards: studies.winners(wildcards.study),
    output:
        "results/{study}/hyperparameters.yaml",
    shell:
        "cat /dev/null {input:q} > {output:q}"


rule tune:
    """Search every cell of the default study, or of --config study=NAME."""
    input:
        f"results/{studies.default}/hyperparameters.yaml",
