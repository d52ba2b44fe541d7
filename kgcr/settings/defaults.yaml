# Settings for a graph that nobody has tuned for. Later rules win. Training stops early, on
# validation. Those of ComplEx with crr were chosen on the validation splits of UMLS, Kinships,
# CoDEx-S and WN18RR; the others follow what worked on the benchmarks of tuned.yaml.
- settings:
    {epochs: 200, valid_every: 2, patience: 8, lr: 0.1, reg_weight: 0.015, dropout: 0.15, tau: 1, rho: 2}

# With many triples for each entity, a wide model learns slowly and well. With few, it needs large
# steps and a strong regulariser.
- density: dense
  models: &bilinear [distmult, complex, analogy, simple]
  losses: [crr, ce]
  settings: {dim: 400, lr: 0.04, reg_weight: 0.005, dropout: 0.2, rho: 3, mask_known: false}
- density: sparse
  models: *bilinear
  losses: [crr, ce]
  settings: {lr: 0.4, reg_weight: 0.07, dropout: 0.05, by_degree: 0}
- density: sparse
  models: [simple]
  losses: [crr, ce]
  settings: {reg_weight: 0.035}

# A plain sum over n candidates would dwarf the regulariser, and would saturate rr.
- losses: [margin, rank, crr-no-transform]
  settings: {sum_weight: 10, gamma: 3, rho: 1}
- losses: [rr]
  settings: {sum_weight: 10, reg_weight: 0.004}
# The offset starts every triple at about the odds of one answer among the weighted candidates.
- losses: [ll]
  settings: {sum_weight: 100, offset: -4}

# Distance models bound their entities, so they need no regulariser, and smaller steps.
- models: &distance [transe, transh, transd, pairre, compounde]
  settings:
    {lr: 0.05, init_scale: 0.03, reg_weight: 0, dropout: 0, negatives: 256, gamma: 4, offset: 4}
- models: [transh, transd] # squared distances within the unit ball are small
  settings: {tau: 0.1, rho: 0.2, gamma: 0.7, offset: 1}
- models: *distance # their starting odds depend on dim, and a light sum forgives a poor guess
  losses: [ll]
  settings: {sum_weight: 3}
- models: [pairre]
  settings: {tau: 0.5, offset: 2}
