# `--recipe best`: larger and longer than tuned.yaml, on which it builds. Chosen on validation.
- datasets: [fb15k-237]
  models: [complex]
  losses: [crr]
  settings:
    dim: 2000
    negatives: 1024
    batch_size: 2048
    epochs: 30
    valid_every: 10
    lr: 0.1
    reg_weight: 0.05
    # A high ρ keeps badly ranked answers from saturating the sigmoid. A sum about e^ρ times
    # heavier than the plain one keeps the pull on well ranked answers, which ρ alone would shed.
    rho: 4
    sum_weight: 600000
# An answer's rivals are its few neighbours, which a small sample rarely holds.
- datasets: [wn18rr]
  models: [complex]
  losses: [crr]
  settings:
    dim: 800
    negatives: 8192
    epochs: 48
    valid_every: 16
    lr: 0.7
    reg_weight: 0.1
    rho: 2
    dropout: 0.08
