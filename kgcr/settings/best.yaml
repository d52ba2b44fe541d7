# `--recipe best`: larger and longer than tuned.yaml, on which it builds. Chosen on validation.
- datasets: [fb15k-237]
  models: [complex]
  losses: [crr]
  settings: {dim: 1000, negatives: 1024, epochs: 8, lr: 0.15, reg_weight: 0.05}
- datasets: [wn18rr]
  models: [complex]
  losses: [crr]
  settings: {dim: 500, negatives: 2048, epochs: 30, dropout: 0}
