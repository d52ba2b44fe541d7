import os
import sys
import sysconfig

from kgcr.errors import KgcrError
from kgcr.report.outputs import FILES
from kgcr.study.dag import Studies

try:
    studies = Studies(config, sys.argv)
except KgcrError as error:
    raise WorkflowError(str(error)) from None

# Jobs run the `kgcr` that planned them, also when its environment is not activated.
os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
# With --sdm conda, envs/kgcr.post-deploy.sh finds that `kgcr` here.
os.environ["KGCR_PYTHON"] = sys.executable
ENVIRONMENT = "../../envs/kgcr.yaml"

RUN_JOB = (
    "kgcr job {params.spec:q} {params.machine:q} > {log:q} 2>&1"
    " || (tail -n 5 {log:q} >&2; exit 1)"
)


# Each job takes one `slot`. The Slurm profile gives an allocation one, so the short jobs that
# share it count as running in turn: their times add up, and their GPUs and memory do not.
resource_scopes:
    slot="local",


wildcard_constraints:
    study="|".join(studies.names),


def rendered(study):
    return [f"results/{study}/{file}" for files in FILES.values() for file in files]
