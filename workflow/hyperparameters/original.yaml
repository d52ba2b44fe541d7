# The bases of Tables 4 to 6, in the manner of the re-ranking paper: dimension 100, each model's
# original loss, few uniform negatives and no reciprocal relations. Rates, margins and initial
# scales come from a few trials on the validation splits.
- settings:
    dim: 100
    reciprocal: false
    negatives: 32
    by_degree: 0
    mask_known: false
    sum_weight: 1
    regularizer: l2
    reg_weight: 0
    dropout: 0
    epochs: 30
    valid_every: 10
    valid_triples: 2000
    lr: 0.06
    lr_decay: 1
    init_scale: 0.03
    gamma: 1
    offset: 0
- models: [transe]
  settings: {gamma: 5, init_scale: 0.06}
- models: [distmult]
  settings: {lr: 0.1, reg_weight: 0.002}
- models: [analogy]
  settings: {lr: 0.2, reg_weight: 0.002, init_scale: 0.01}
- datasets: [fb15k-237]
  settings: {epochs: 12, valid_every: 4}
- datasets: [fb15k-237]
  models: [transe]
  settings: {gamma: 3}
- datasets: [fb15k-237]
  models: [transh, transd]
  settings: {gamma: 0.5}
- datasets: [fb15k-237]
  models: [analogy]
  settings: {lr: 0.1, reg_weight: 0.0005}
# With negatives that weigh only as much as the answer, MRR varies twofold between seeds.
- datasets: [wn18rr, wn18]
  models: [analogy]
  settings: {reg_weight: 0.0005, sum_weight: 25}
- datasets: [wn18]
  models: [transe]
  settings: {gamma: 7}
# Here Adam reaches in six epochs what Adagrad does in twelve.
- datasets: [fb15k]
  settings: {optimizer: adam, lr: 0.007, negatives: 64, epochs: 20, valid_every: 5, gamma: 0.25}
- datasets: [fb15k]
  models: [transe]
  settings: {gamma: 2}
- datasets: [fb15k]
  models: [distmult]
  settings: {gamma: 1, reg_weight: 0.0003}
- datasets: [fb15k]
  models: [analogy]
  settings: {lr: 0.01, reg_weight: 0.00002, sum_weight: 10}
