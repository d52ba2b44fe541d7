# What a job needs, for `snakemake --sdm conda`. The versions are those of requirements.lock.
channels: [conda-forge]
dependencies:
  - python=3.15
  - pip
  - pip:
      - filelock==4.7.0
      - jinja2==3.1.6
      - matplotlib==3.11.2
      - numba==0.68.1
      - numpy==2.5.5
      - optuna==5.1.0
      - pandas==3.1.2
      - platformdirs==4.16.0
      - pooch==1.9.0
      - psutil==7.2.2
      - pydantic==2.14.4
      - pyyaml==6.0.5
      - requests==2.34.2
      - rich==15.0.0
      - safetensors==0.8.0
      - scipy==1.18.1
      - tabulate==0.10.0
      - torch==2.16.0
      - typer==0.37.1
