
# valid MRR 0.4608, from 10 trials in 194 s
# * 0.4608         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.3816 pruned  reg_weight=0.09 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4537         reg_weight=0.0225 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4556         reg_weight=0.045 offset=-5.0 sum_weight=1000.0 lr=0.5
#   0.4424         reg_weight=0.045 offset=-9.0 sum_weight=1000.0 lr=0.5
#   0.4537         reg_weight=0.045 offset=-7.0 sum_weight=4000.0 lr=0.5
#   0.4446         reg_weight=0.045 offset=-7.0 sum_weight=250.0 lr=0.5
#   0.4578         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=1.0
#   0.4479         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4488         reg_weight=0.0636 offset=-7.0 sum_weight=1000.0 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [ll]
  settings: {reg_weight: 0.045, offset: -7.0, sum_weight: 1000.0, lr: 0.5}
