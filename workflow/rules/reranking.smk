top_lists = studies.stage("top_lists", ".safetensors")
reranks = studies.stage("rerank", "/record.json")

# Above any training job's, and highest for what frees a top list, so that lists do not pile up.
TOP_LISTS_PRIORITY, RERANK_PRIORITY = 1e6, 2e6


rule top_lists:
    """A base's best answers to every query, shared by its attention re-rankers."""
    input:
        top_lists.inputs,
    output:
        temp(top_lists.output),
    log:
        top_lists.log,
    wildcard_constraints:
        job=top_lists.unfinished,
    params:
        spec=top_lists.spec,
        replaces=top_lists.replaces,
        machine=top_lists.machine,
    resources:
        slot=1,
        mem_mb=top_lists.mem_mb,
        runtime=top_lists.runtime,
    priority: TOP_LISTS_PRIORITY
    group:
        "short"
    conda:
        ENVIRONMENT
    shell:
        RUN_JOB


rule rerank:
    """Train and rank one re-ranker."""
    input:
        reranks.inputs,
    output:
        reranks.output,
    log:
        reranks.log,
    wildcard_constraints:
        job=reranks.unfinished,
    params:
        spec=reranks.spec,
        replaces=reranks.replaces,
        machine=reranks.machine,
    resources:
        slot=1,
        mem_mb=reranks.mem_mb,
        runtime=reranks.runtime,
    priority: RERANK_PRIORITY
    group:
        reranks.group
    conda:
        ENVIRONMENT
    shell:
        RUN_JOB
