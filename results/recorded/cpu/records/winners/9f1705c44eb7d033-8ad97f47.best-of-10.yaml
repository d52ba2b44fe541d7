
# valid MRR 0.4616, from 10 trials in 311 s
# * 0.4616         reg_weight=0.1 lr=0.5
#   0.3862 pruned  reg_weight=0.2 lr=0.5
#   0.4548         reg_weight=0.05 lr=0.5
#   0.4618         reg_weight=0.1 lr=1.0
#   0.4591         reg_weight=0.1 lr=0.25
#   0.4608         reg_weight=0.141 lr=0.5
#   0.4594         reg_weight=0.0707 lr=0.5
#   0.4624         reg_weight=0.1 lr=0.707
#   0.4583         reg_weight=0.1 lr=0.354
#   0.4610         reg_weight=0.119 lr=0.5
- datasets: [wn18rr]
  models: [complex]
  losses: [ce]
  settings: {reg_weight: 0.1, lr: 0.5}
