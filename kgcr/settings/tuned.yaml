# Settings for two benchmarks, on top of defaults.yaml: the size, candidates and epochs that all
# losses of a model share, and the start of each cell's search. searched.yaml holds the winners.
- datasets: [fb15k-237, wn18rr]
  settings: {lr_decay: 1, dropout: 0, valid_triples: 2000}

- datasets: [fb15k-237]
  settings: {epochs: 6, valid_every: 1, mask_known: false}
- datasets: [fb15k-237]
  models: &bilinear [distmult, complex, analogy, simple]
  settings: {dim: 400, lr: 0.2, reg_weight: 0.04, rho: 2}
# The gradient of a plain sum shrinks so far in training that Adagrad's steps die out.
- datasets: [fb15k-237]
  models: *bilinear
  losses: [margin, rank, crr-no-transform]
  settings: {optimizer: adam, lr: 0.007, reg_weight: 0.01, gamma: 3, sum_weight: 30}
- datasets: [fb15k-237]
  models: [distmult, complex, analogy]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.001}
- datasets: [fb15k-237]
  models: *bilinear
  losses: [ll]
  settings: {reg_weight: 0.03, offset: -7, sum_weight: 1000}
- datasets: [fb15k-237]
  models: *bilinear
  losses: [rr]
  settings: {reg_weight: 0.005, sum_weight: 30}
- datasets: [fb15k-237]
  models: &l1 [transe, pairre, compounde]
  # Their entities are normalised, so the regulariser only shortens the stored rows. That keeps
  # Adam's steps large against them.
  settings:
    optimizer: adam
    lr: 0.004
    init_scale: 0.015
    regularizer: l2
    reg_weight: 0.01
    negatives: 512
    mask_known: true
    rho: 3
    gamma: 5
    offset: 9
- datasets: [fb15k-237]
  models: [pairre, compounde]
  settings: {epochs: 12, valid_every: 2}
- datasets: [fb15k-237]
  models: [compounde]
  settings: {lr: 0.003, reg_weight: 0.003, rho: 4, tau: 1.3}
- datasets: [fb15k-237]
  models: *l1
  losses: [ll]
  settings: {sum_weight: 1000}
- datasets: [fb15k-237]
  models: *l1
  losses: [rr]
  settings: {sum_weight: 30}
- datasets: [fb15k-237]
  models: *l1
  losses: [margin, rank, crr-no-transform]
  settings: {lr: 0.0015, reg_weight: 0.02, tau: 1.5, rho: 0}
- datasets: [fb15k-237]
  models: [pairre]
  settings: {init_scale: 0.02, rho: 2, gamma: 2, options: {entity_mean: 0.1, scale_spread: 0.05}}
- datasets: [fb15k-237]
  models: [pairre]
  losses: [ll]
  settings: {offset: 2, sum_weight: 300, reg_weight: 0.001, options: {scale_spread: 0.5}}
- datasets: [fb15k-237]
  models: [pairre]
  losses: [ce]
  settings: {reg_weight: 0.005}
- datasets: [fb15k-237]
  models: [pairre]
  losses: [rr]
  settings: {lr: 0.008, reg_weight: 0.0005, sum_weight: 120}
- datasets: [fb15k-237]
  models: [pairre]
  losses: [margin]
  settings: {lr: 0.012, reg_weight: 0.005, gamma: 0.6}
- datasets: [fb15k-237]
  models: [pairre]
  losses: [rank, crr-no-transform]
  settings: {lr: 0.016, reg_weight: 0.0025, tau: 0.22, rho: 0}
- datasets: [fb15k-237]
  models: [compounde]
  settings: {options: {angle_spread: 0, angle_unit: 3}}
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rank, crr-no-transform]
  settings: {reg_weight: 0.00125}
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rr]
  settings: {reg_weight: 0.0001, tau: 0.87, sum_weight: 60}

- datasets: [wn18rr]
  settings: {epochs: 20, valid_every: 5, by_degree: 0}
- datasets: [wn18rr]
  models: *bilinear
  settings: {epochs: 30, batch_size: 768, mask_known: false, lr: 0.5, reg_weight: 0.1, rho: 2}
- datasets: [wn18rr]
  models: *bilinear
  losses: [margin]
  settings: {lr: 0.2, gamma: 4, sum_weight: 3}
- datasets: [wn18rr]
  models: *bilinear
  losses: [ll]
  settings: {reg_weight: 0.07, offset: -7, sum_weight: 1000}
- datasets: [wn18rr]
  models: *bilinear
  losses: [rank, crr-no-transform]
  settings: {lr: 0.2, reg_weight: 0.02, sum_weight: 3, rho: 0.5}
- datasets: [wn18rr]
  models: *bilinear
  losses: [rank]
  settings: {lr: 0.4, reg_weight: 0.03}
- datasets: [wn18rr]
  models: *bilinear
  losses: [rr]
  settings: {reg_weight: 0.006, sum_weight: 10}
- datasets: [wn18rr]
  models: [complex]
  settings: {batch_size: 1024, negatives: 1024, dropout: 0.05}
- datasets: [wn18rr]
  models: [distmult]
  losses: [crr, ce, ll]
  settings: {lr: 0.25}
# SimplE halves its score, and so the pull that the regulariser works against.
- datasets: [wn18rr]
  models: [simple]
  losses: [crr, ce, ll, margin]
  settings: {reg_weight: 0.045}
- datasets: [fb15k-237]
  models: [simple]
  losses: [crr, ce, ll]
  settings: {reg_weight: 0.02}
- datasets: [fb15k-237]
  models: [simple]
  losses: [margin]
  settings: {reg_weight: 0.0005}
- datasets: [wn18rr]
  models: [simple]
  losses: [rank, crr-no-transform]
  settings: {reg_weight: 0.01}
- datasets: [fb15k-237, wn18rr]
  models: [simple]
  losses: [rr]
  settings: {reg_weight: 0.003}
- datasets: [wn18rr]
  models: [transe, compounde]
  settings: {gamma: 8}
- datasets: [wn18rr]
  models: [transe, compounde]
  losses: [ll]
  settings: {sum_weight: 1000}
- datasets: [wn18rr]
  models: [transe]
  settings: {dim: 100, epochs: 100, valid_every: 20, batch_size: 512, init_scale: 0.05, rho: 0, gamma: 6, offset: 6}
- datasets: [wn18rr]
  models: [transe]
  losses: [rank, rr, crr-no-transform]
  settings: {tau: 2}
- datasets: [wn18rr]
  models: [pairre]
  settings:
    {epochs: 80, valid_every: 16, lr: 0.01, init_scale: 0.005, tau: 1, rho: 0.5, options: {scale_spread: 0.5}}
- datasets: [wn18rr]
  models: [pairre]
  losses: [ll]
  settings: {offset: 3, sum_weight: 100}
- datasets: [wn18rr]
  models: [compounde]
  settings: {epochs: 40, valid_every: 8, lr: 0.01, init_scale: 0.005, rho: 2.5, offset: 7}
- datasets: [wn18rr]
  models: [compounde]
  losses: [margin, ll, rank, rr, ce, crr-no-transform]
  settings: {lr: 0.005}
- datasets: [wn18rr]
  models: [pairre]
  losses: [margin]
  settings: {gamma: 13.5}
- datasets: [wn18rr]
  models: [pairre]
  losses: [crr-no-transform]
  settings: {rho: 0, tau: 3.38}
- datasets: [wn18rr]
  models: [compounde]
  losses: [rank]
  settings: {tau: 2}
- datasets: [wn18rr]
  models: [compounde]
  losses: [crr-no-transform]
  settings: {rho: 0, tau: 3.32}
- datasets: [wn18rr]
  models: [pairre, compounde]
  losses: [rr]
  settings: {tau: 1.5}
