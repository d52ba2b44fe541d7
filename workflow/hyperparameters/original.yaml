# The bases of Tables 4 to 6, in the manner of the re-ranking paper: dimension 100, each model's
# original loss, few uniform negatives and no reciprocal relations.
- settings:
    dim: 100
    reciprocal: false
    negatives: 32
    by_degree: 0
    mask_known: false
    sum_weight: 1
    regularizer: l2
    reg_weight: 0
    epochs: 30
    valid_every: 3
    lr: 0.1
    init_scale: 0.05
    gamma: 4
- models: [transh, transd]
  settings: {gamma: 1}
- models: [distmult]
  settings: {gamma: 1, reg_weight: 0.01}
- models: [analogy]
  settings: {reg_weight: 0.001}
