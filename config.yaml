# The studies that `snakemake <name>` builds into results/<name>/. The first is the default.
# docs/configuration.md explains every key.
studies:
  # Both papers at full size, each cell after a search of the CRR paper's grids. For a GPU cluster.
  paper:
    seeds: 5
    datasets: [fb15k-237, wn18rr]
    models: &models [transe, distmult, complex, analogy, simple, pairre, compounde]
    losses: &losses [margin, ll, rank, rr, crr, ce]
    table3: *models
    hyperparameters:
      # The paper's batch of 100 triples is 200 queries.
      - settings:
          {batch_size: 200, negatives: all, optimizer: adagrad, epochs: 50, valid_every: 2, valid_triples: 5000}
      # Their built-in rate is Adam's.
      - {datasets: [fb15k-237], models: &l1 [transe, pairre, compounde], settings: {lr: 0.05}}
      - {datasets: [fb15k-237], losses: [margin, rank, crr-no-transform], settings: {lr: 0.05}}
    search:
      before_training: true
      trials: 30
      space:
        - settings:
            lr: [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1]
            dim: [100, 200, 300, 400, 500]
            rho: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5]
            tau: [0.001, 0.01, 0.1, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0]
            # The paper gives no grid for the rest.
            gamma: {low: 0.1, high: 24, log: true}
            offset: {low: -8, high: 24}
            reg_weight: {low: 0.00001, high: 0.5, log: true}
            sum_weight: [1, 10, 100, 1000, entities]
        # `dim` counts real numbers; these models store two or four for each of the paper's.
        - models: [complex, simple]
          settings: {dim: [200, 400, 600, 800, 1000]}
        - models: [analogy]
          settings: {dim: [400, 800, 1200, 1600, 2000]}
    rho:
      models: [transe, distmult, complex]
      values: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5]
    reranking:
      bases: &bases {transe: margin, transh: margin, transd: margin, distmult: margin, analogy: ll}
      hyperparameters:
        - workflow/hyperparameters/original.yaml
        - settings: {epochs: 500, valid_every: 10}
        - {models: [transd], settings: {dim: 200}}
        - {models: [analogy], settings: {dim: 400}}
      attention: {negatives: all, lr: 0.01, lr_decay: 0, epochs: 40, valid_every: 1, top: 10}
      table4: [wn18, fb15k]
      heads: &heads {models: [transh], values: [0, 2, 4, 6, 8, 10]}
      top: &top
        datasets: [fb15k-237]
        models: [transd, distmult, analogy]
        values: [1, 5, 10, 15, 20]
    evidence: &evidence
      datasets: [fb15k-237, wn18rr, codex-s, umls, kinships]
      models: [complex]
      ablation: [fb15k-237, wn18rr]

  # The same tables on the real graphs, with smaller models and the built-in hyperparameters.
  cpu:
    seeds: 5
    device: cpu
    datasets: [fb15k-237, wn18rr]
    models: *models
    losses: *losses
    table3: *models
    search: &search
      method: climb
      trials: 10
      space:
        - settings: {reg_weight: {times: 2}, rho: {plus: 1.5}, offset: {plus: 2}}
        # A bilinear model sets the scale of its own scores, so there these two would only repeat
        # the regulariser and the rate.
        - models: *l1
          settings: {tau: {times: 1.5}, gamma: {times: 1.5}}
        # For a plain sum, the weight would repeat the regulariser. crr and ce keep the paper's.
        - losses: [ll, rr]
          settings: {sum_weight: {times: 4}}
        - settings: {lr: {times: 2}}
      # Trials are told apart on more triples than a run's epochs are, and less often.
      hyperparameters:
        - {datasets: [fb15k-237], settings: {valid_triples: 5000, valid_every: 3}}
        - {datasets: [fb15k-237], models: *l1, settings: {epochs: 6}}
        - {datasets: [wn18rr], settings: {valid_triples: 5000, valid_every: 15}}
        - {datasets: [wn18rr], models: *l1, settings: {valid_every: 20}}
    rho:
      models: [transe, distmult, complex]
      values: [0, 1, 2, 4, 6, 9]
      per_tau: true
    reranking:
      bases: *bases
      hyperparameters: [workflow/hyperparameters/original.yaml]
      attention: {epochs: 32, valid_every: 4, valid_triples: 2000, negatives: 512}
      # These have three to six times as many triples.
      attention_on: {fb15k-237: &shorter {epochs: 16}, fb15k: *shorter}
      table4: [wn18, fb15k]
      heads: *heads
      top: *top
    evidence: {<<: *evidence, ablation_seeds: 1}

  # Everything in small, on a generated graph: a first run, offline.
  demo:
    seeds: 2
    device: cpu
    datasets: [demo]
    models: [transe, complex]
    losses: [margin, ll, rr, crr, ce]
    table3: [complex]
    hyperparameters:
      - settings: &small {dim: 32, epochs: 20, batch_size: 256, negatives: 64, valid_every: 1}
      - {models: [complex], settings: {lr: 0.1}}
    search: *search
    rho: {models: [complex], values: [0, 2, 6], per_tau: true}
    reranking:
      bases: {transh: margin}
      hyperparameters: [workflow/hyperparameters/original.yaml, {settings: *small}]
      attention: {epochs: 20, batch_size: 128}
      table4: [demo]
      heads: {models: [transh], values: [0, 2]}
      top: {models: [transh], values: [1, 10, 20]}
    evidence: {models: [complex]}
